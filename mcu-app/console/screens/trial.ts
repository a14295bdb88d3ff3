/** Tries a setting that could make the board unreadable. Only ENTER, in time, keeps and saves it. */
import type { Frame } from "../frame.js";
import { lit, RED } from "../lights.js";
import { type Key, READING_MS, type Screen, type Screens } from "../screen.js";
import type { Choices, Settings } from "../settings.js";
import { fill, lines } from "../text.js";
import { TEXTS } from "../texts.js";

const TRIAL_MS = 5000;

export function trialScreen(
  screens: Screens,
  settings: Settings,
  change: Partial<Choices>,
): Screen {
  const isOfLeds = "ledPolarity" in change;
  let ageMs = 0;

  function secondsLeft(): number {
    return Math.ceil((TRIAL_MS - ageMs) / 1000);
  }

  function end(isKept: boolean): void {
    if (isKept) settings.change(change);
    else settings.tryOut({});
    screens.pop();
  }

  settings.tryOut(change);
  return {
    takesMenuKey: true,
    draw(frame: Frame): void {
      frame.top = fill(TEXTS.keepSetting, secondsLeft());
      frame.bottom = lines(isOfLeds ? TEXTS.oneLedLit : undefined, TEXTS.confirmKeys);
      if (isOfLeds) frame.leds = lit(0, RED);
    },
    press(key: Key): void {
      if (key !== "enter" || ageMs >= READING_MS) end(key === "enter");
    },
    advance(elapsedMs: number): boolean {
      const shown = secondsLeft();
      ageMs += elapsedMs;
      if (ageMs >= TRIAL_MS) end(false);
      return secondsLeft() !== shown;
    },
  };
}
