/** The screen at power-on. Any key goes on, and does nothing else. */
import type { Frame } from "../frame.js";
import type { Loaded } from "../library.js";
import { signOfLife } from "../lights.js";
import type { Screen } from "../screen.js";
import { fill, paragraphs } from "../text.js";
import { TEXTS } from "../texts.js";

const SETTLED_MS = 1000;

export function welcomeScreen(
  { game, shell }: Loaded,
  takesMenuKey: boolean,
  onKey: () => void,
): Screen {
  let ageMs = 0;
  let isUnderWay: boolean | undefined;
  let isNews = false;
  return {
    takesMenuKey,
    guardsEnter: true,
    draw(frame: Frame): void {
      frame.whole = paragraphs(
        game.welcome?.greeting ?? fill(TEXTS.welcome, game.title),
        isUnderWay ? TEXTS.savedGameWaits : undefined,
        game.welcome?.goal,
        TEXTS.welcomeTips,
      );
      frame.leds = signOfLife(ageMs);
      isNews = false;
    },
    press: onKey,
    advance(elapsedMs: number): boolean {
      const shown = signOfLife(ageMs);
      ageMs = Math.min(ageMs + elapsedMs, SETTLED_MS);
      return isNews || signOfLife(ageMs) !== shown;
    },
    prepare(): boolean {
      if (isUnderWay !== undefined) return false;
      isUnderWay = game.isUnderWay(shell.state);
      isNews = isUnderWay;
      return true;
    },
  };
}
