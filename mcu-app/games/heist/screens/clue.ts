import { BLUE, lit, RED } from "../../../console/index.js";
import type { Clue } from "../rules/safe.js";

export function formatClue({ guess, a, b }: Clue): string {
  return `${guess} ${a}A${b}B`;
}

/** As in Mastermind: red for each A, and then blue for each B. */
export function lightsOf({ a, b }: Clue): number {
  let pattern = 0;
  for (let led = 0; led < a + b; led++) pattern |= lit(led, led < a ? RED : BLUE);
  return pattern;
}
