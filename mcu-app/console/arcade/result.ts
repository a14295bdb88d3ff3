import type { Frame } from "../frame.js";
import { allLit, GREEN, RED, rainbow } from "../lights.js";
import { type Key, READING_MS, type Screen } from "../screen.js";
import { fill, lines, type Text } from "../text.js";
import { type Tune, TunePlayer, tune } from "../tune.js";
import type { Play } from "./definition.js";
import { ARCADE_TEXTS } from "./texts.js";

/** The field stays for this long, so that the player sees what has happened. */
const LAST_LOOK_MS = 900;
const WIN_JINGLE: Tune = tune(80, "- C5 E5 G5 C6:2 A5 C6:3");
const LOSS_JINGLE: Tune = tune(80, "- G4:2 F#4:2 F4:2 E4:4");

interface Summary {
  readonly score: number;
  readonly remark?: Text;
  /** What ENTER does. */
  readonly prompt: Text;
}

/** The end of a round. It takes ENTER, and says so, only once the buttons have been left alone. */
export function resultScreen(play: Play, summary: Summary, onEnter: () => void): Screen {
  const { isWon, verdict } = play;
  const heading = fill(isWon ? ARCADE_TEXTS.won : ARCADE_TEXTS.lost, summary.score);
  const text = lines(heading, verdict, summary.remark);
  let shownMs = 0;
  let readyAtMs = LAST_LOOK_MS + READING_MS;
  let leds = allLit(isWon ? GREEN : RED);
  const jingle = new TunePlayer();
  jingle.play(isWon ? WIN_JINGLE : LOSS_JINGLE);

  function phase(): number {
    return shownMs < LAST_LOOK_MS ? 0 : shownMs < readyAtMs ? 1 : 2;
  }

  return {
    /** Mashing fingers make chords, too. */
    get takesMenuKey(): boolean {
      return shownMs < readyAtMs;
    },
    draw(frame: Frame): void {
      if (shownMs < LAST_LOOK_MS) play.draw(frame);
      else frame.top = text;
      if (shownMs >= readyAtMs) frame.bottom = summary.prompt;
      frame.leds = leds;
      frame.tone = jingle.tone;
    },
    advance(elapsedMs: number): boolean {
      const phaseBefore = phase();
      const ledsBefore = leds;
      shownMs += elapsedMs;
      if (shownMs >= readyAtMs) leds = allLit(isWon ? GREEN : RED);
      else if (isWon) leds = rainbow(shownMs);
      return jingle.advance(elapsedMs) || phase() !== phaseBefore || leds !== ledsBefore;
    },
    press(key: Key): void {
      if (shownMs < readyAtMs) readyAtMs = Math.max(readyAtMs, shownMs + READING_MS);
      else if (key === "enter") onEnter();
    },
  };
}
