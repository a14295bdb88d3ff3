/**
 * How hard the board thinks. Work is counted in steps of about 0.01 ms on an RP2040: unlike time,
 * that comes to the same answer on every host. `npm run bench` shows what the steps really take.
 */
import { freeze } from "../../../lib/freeze.js";

export interface Effort {
  /** For all the work of a hint or a move. The search for a guess gets what the rest has left. */
  readonly steps: number;
  /** Guesses are rated against this many secrets at most. */
  readonly sampleSize: number;
}

/** By length. */
export const BOARD_EFFORTS: Readonly<Record<number, Effort>> = freeze({
  3: { steps: 46_000, sampleSize: 144 },
  4: { steps: 65_000, sampleSize: 144 },
  5: { steps: 86_000, sampleSize: 96 },
  6: { steps: 295_000, sampleSize: 120 },
});

/** So much work is a slice, after which the buttons get their turn. */
const STEPS_A_SLICE = 250;

/** Adds up the work of a task. */
export class Meter {
  steps = 0;
  #pauseAt = STEPS_A_SLICE;

  /** Says whether the task should pause now. */
  spend(steps: number): boolean {
    this.steps += steps;
    if (this.steps < this.#pauseAt) return false;
    this.#pauseAt = this.steps + STEPS_A_SLICE;
    return true;
  }
}
