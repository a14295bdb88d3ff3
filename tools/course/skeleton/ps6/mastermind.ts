import { isPressed, random, setLed, wait } from "board";
import { lcdClear, lcdPrintAt } from "./lcd-wrapper.js";

export interface Score {
  /** Right digits in the right place. */
  a: number;
  /** Right digits in a wrong place. */
  b: number;
}

/** Task 1: `length` random digits, or null if there is no such code. */
export function generateCode(repeat: boolean, length: number): string | null {
  throw new Error("generateCode is not written yet");
}

/** Task 2: the score of a guess. The two codes have the same length, which may be any. */
export function getScore(secret: string, guess: string): Score {
  throw new Error("getScore is not written yet");
}

/** Task 3: all four LEDs off. */
export function turnOffLeds(): void {
  // Your code.
}

/** Task 3: from the left, `a` red LEDs, then `b` blue ones, and the rest off. */
export function renderLeds(a: number, b: number): void {
  // Your code.
}

/** Task 4: shows the guess `history[entry]` with its score, on the top row and the LEDs. */
export function renderHistory(secret: string, history: string[], entry: number): void {
  // Your code.
}

/** Task 5: one whole game. It returns when ENTER is pressed on the end screen. */
export async function playGame(secret: string): Promise<void> {
  // Your code.
}
