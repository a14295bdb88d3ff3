import type { Frame } from "../frame.js";
import { allLit, GREEN, RED, rainbow } from "../lights.js";
import { type Key, READING_MS, type Screen } from "../screen.js";
import { fill, lines, paragraphs, type Text } from "../text.js";
import { type Tune, TunePlayer, tune } from "../tune.js";
import type { Play } from "./definition.js";
import { pointsOf } from "./progress.js";
import { ARCADE_TEXTS } from "./texts.js";

/** The field stays for this long, so that the player sees what has happened. */
const LAST_LOOK_MS = 900;
const READY_MS: number = LAST_LOOK_MS + READING_MS;
const WIN_JINGLE: Tune = tune(80, "- C5 E5 G5 C6:2 A5 C6:3");
const LOSS_JINGLE: Tune = tune(80, "- G4:2 F#4:2 F4:2 E4:4");

interface Summary {
  /** Every round's points since the last loss, this one's included, and how they compare. */
  readonly standing?: { readonly total: number; readonly remark: Text };
  /** What ENTER does. */
  readonly prompt: Text;
}

/** The end of a round. Fingers are still busy then, so for a moment it takes no key. */
export function resultScreen(
  play: Play,
  { standing, prompt }: Summary,
  onEnter: () => void,
): Screen {
  const { isWon, verdict } = play;
  const heading = lines(
    fill(isWon ? ARCADE_TEXTS.won : ARCADE_TEXTS.lost, pointsOf(play)),
    verdict,
  );
  const total = standing && fill(ARCADE_TEXTS.total, standing.total);
  const lineByLine = lines(heading, total, standing?.remark);
  // With a verdict there is a line too many for a 20x4, and the last two take turns.
  const wholePages =
    standing && verdict
      ? paragraphs(lines(heading, total), lines(heading, standing.remark))
      : lineByLine;
  let shownMs = 0;
  let leds = allLit(isWon ? GREEN : RED);
  const jingle = new TunePlayer();
  jingle.play(isWon ? WIN_JINGLE : LOSS_JINGLE);

  function phase(): number {
    return shownMs < LAST_LOOK_MS ? 0 : shownMs < READY_MS ? 1 : 2;
  }

  return {
    /** Mashing fingers make chords, too. */
    get takesMenuKey(): boolean {
      return shownMs < READY_MS;
    },
    draw(frame: Frame): void {
      const isLarge = frame.rows > 2;
      if (shownMs < LAST_LOOK_MS) play.draw(frame);
      else {
        frame.top = isLarge ? wholePages : lineByLine;
        if (shownMs >= READY_MS) frame.bottom = prompt;
        else if (!isLarge) frame.bottom = total;
      }
      frame.leds = leds;
      frame.tone = jingle.tone;
    },
    advance(elapsedMs: number): boolean {
      const phaseBefore = phase();
      const ledsBefore = leds;
      shownMs += elapsedMs;
      if (shownMs >= READY_MS) leds = allLit(isWon ? GREEN : RED);
      else if (isWon) leds = rainbow(shownMs);
      return jingle.advance(elapsedMs) || phase() !== phaseBefore || leds !== ledsBefore;
    },
    press(key: Key): void {
      if (key === "enter" && shownMs >= READY_MS) onEnter();
    },
  };
}
