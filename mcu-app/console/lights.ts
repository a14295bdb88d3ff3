/** Patterns for the four LEDs: three bits for each, so that patterns combine with `|`. */
import { freeze } from "../lib/freeze.js";

export const LED_COUNT = 4;
export const RED = 1;
export const GREEN = 2;
export const BLUE = 4;

/** The pattern with one LED, counted from 0 on the left, in one colour. */
export function lit(led: number, colour: number): number {
  return colour << (3 * led);
}

export function allLit(colour: number): number {
  return colour * 0b001_001_001_001;
}

/** For a board with no green wired: an LED that would be dark for that is magenta instead. */
export function withoutGreen(pattern: number): number {
  let shown = pattern;
  for (let led = 0; led < LED_COUNT; led++) {
    if ((pattern & lit(led, RED | GREEN | BLUE)) === lit(led, GREEN)) shown |= lit(led, RED | BLUE);
  }
  return shown;
}

export const SHOW_STEP_MS = 130;
const SHOW_COLOURS: readonly number[] = freeze([
  RED,
  RED | GREEN,
  GREEN,
  GREEN | BLUE,
  BLUE,
  RED | BLUE,
]);

/** Colours that run along the LEDs, a step every `SHOW_STEP_MS`. */
export function rainbow(elapsedMs: number): number {
  const step = (elapsedMs / SHOW_STEP_MS) | 0;
  let pattern = 0;
  for (let led = 0; led < LED_COUNT; led++) {
    pattern |= lit(led, SHOW_COLOURS[(step + led) % SHOW_COLOURS.length]);
  }
  return pattern;
}

/** One sweep at power-on: it tells a running board with the contrast turned down from a dead one. */
export function signOfLife(elapsedMs: number): number {
  const led = elapsedMs >> 7;
  return led < LED_COUNT ? lit(led, BLUE) : 0;
}

export const BLINK_CYCLE_MS = 2048;

/** Two red blinks and a pause for no LCD, three blue ones for a held bus. */
export function blinkCode(isBusHeld: boolean, cycleMs: number): number {
  const step = cycleMs >> 8;
  if (step & 1 || step >= (isBusHeld ? 6 : 4)) return 0;
  return allLit(isBusHeld ? BLUE : RED);
}
