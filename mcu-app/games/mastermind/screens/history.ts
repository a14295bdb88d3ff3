import { BLUE, type Frame, type Key, LED_COUNT, lit, RED } from "../../../console/index.js";
import { type Clue, formatScore } from "../rules/score.js";

export function turnOffLeds(frame: Frame): void {
  frame.leds = 0;
  frame.blinking = 0;
}

/**
 * A red LEDs from the left, then B blue ones: counts, never positions. Where that would take more
 * than the four that there are, a blinking LED counts as two.
 */
export function renderLeds(frame: Frame, a: number, b: number): void {
  turnOffLeds(frame);
  let pairsWanted = a + b - LED_COUNT;
  for (let led = 0, reds = a, blues = b; led < LED_COUNT && reds + blues > 0; led++) {
    const light = lit(led, reds > 0 ? RED : BLUE);
    const isPair = pairsWanted > 0 && (reds > 0 ? reds : blues) >= 2;
    frame.leds |= light;
    if (isPair) {
      frame.blinking |= light;
      pairsWanted--;
    }
    if (reds > 0) reds -= isPair ? 2 : 1;
    else blues -= isPair ? 2 : 1;
  }
}

export function formatEntryNumber(entry: number): string {
  return `${entry < 9 ? "0" : ""}${entry + 1}`;
}

export function formatEntry(clue: Clue, entry: number): string {
  return `${formatEntryNumber(entry)}: ${clue.guess} ${formatScore(clue)}`;
}

/** Shows an entry, from index 0, on the top row and the LEDs. A 20x4 adds the two before it. */
export function renderHistory(
  frame: Frame,
  history: readonly Clue[],
  entry: number,
  isMarked?: (entry: number) => boolean,
): void {
  let text = "";
  for (let shown = entry; shown >= 0 && shown > entry - (frame.rows - 1); shown--) {
    const line = formatEntry(history[shown], shown) + (isMarked?.(shown) ? "!" : "");
    text = text ? `${text}\n${line}` : line;
  }
  frame.top = text;
  const { guess, a, b } = history[entry];
  // A score that the player is still dialling may be more than a code can get.
  renderLeds(frame, a, Math.min(b, guess.length - a));
}

/** The entry to show after a key. Browsing stops at both ends. */
export function browse(entry: number, key: Key, entryCount: number): number {
  if (key === "older" && entry > 0) return entry - 1;
  if (key === "newer" && entry < entryCount - 1) return entry + 1;
  return entry;
}
