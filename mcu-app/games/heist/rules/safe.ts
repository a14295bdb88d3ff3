import type { Task } from "../../../lib/task.js";

export const CODE_LENGTH = 4;

/** A guess with no digit twice, and how many of its digits the code has in place and elsewhere. */
export interface Clue {
  readonly guess: string;
  readonly a: number;
  readonly b: number;
}

/** For a heist's number: a code, and so many clues that fit no other. */
export type ClueMaker = (number: number, count: number) => Task<{ code: string; clues: Clue[] }>;

export function hasDigitTwice(code: string): boolean {
  return code.split("").some((digit, place) => code.indexOf(digit) < place);
}

/** Whether the clue would be true if this were the code. */
export function fits(code: string, { guess, a, b }: Clue): boolean {
  let inPlace = 0;
  let elsewhere = 0;
  for (let place = 0; place < CODE_LENGTH; place++) {
    const digit = guess[place];
    if (digit === code[place]) inPlace++;
    else if (code.includes(digit)) elsewhere++;
  }
  return inPlace === a && elsewhere === b;
}
