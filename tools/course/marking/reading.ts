/** Reads the numbers off a board whose words are the student's own. */
import type { Score } from "../../../mcu-app/games/mastermind/rules/score.js";

export interface Entry extends Score {
  readonly tryNumber: number;
  readonly guess: string;
}

export function numbersIn(row: string): number[] {
  return (row.match(/\d+/g) ?? []).map(Number);
}

/** Its digits may be spaced out. */
function patternOf(code: string): RegExp {
  return new RegExp(`(?<!\\d)${[...code].join("[^\\da-z]{0,3}")}(?!\\d)`, "i");
}

export function showsCode(row: string, code: string): boolean {
  return patternOf(code).test(row);
}

/** Beside the guess stand the try, perhaps out of all `tries`, and A and B. Letters can put B first. */
export function showsEntry(row: string, { tryNumber, guess, a, b }: Entry, tries: number): boolean {
  if (!showsCode(row, guess)) return false;
  const shown = numbersIn(row.replace(row.includes(guess) ? guess : patternOf(guess), " ")).join();
  const score = /(?<![a-z])b[^a-z]+a(?![a-z])/i.test(row) ? [b, a] : [a, b];
  return [[tryNumber], [tryNumber, tries]].some(
    (count) => shown === [...count, ...score].join() || shown === [...score, ...count].join(),
  );
}

export function describeEntry({ tryNumber, guess, a, b }: Entry): string {
  return `the numbers of "${`${tryNumber}`.padStart(2, "0")}: ${guess} ${a}A${b}B" on the top row`;
}

export function describeLeds(colours: readonly string[]): string {
  return `the LEDs ${colours.join(" ")}`;
}

export function describeScoreLeds({ a, b }: Score): string {
  return describeLeds([0, 1, 2, 3].map((led) => (led < a ? "red" : led < a + b ? "blue" : "off")));
}

export function hasRepeats(code: string): boolean {
  return /(.).*\1/.test(code);
}
