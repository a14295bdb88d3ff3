import type { Clock } from "../drivers/io.js";

/** Rounds of loops in one run. On the virtual board code takes no time, so they are counted. */
export const MOST_STEPS = 1_000_000;
/** A chip would need a minute for that many, so it goes by its clock. */
const LONGEST_RUN_MS = 5000;
const STEPS_PER_LOOK = 256;
/** More than a program would start on purpose, and fewer than fill a chip's memory. */
const MOST_DROPPED = 16;

/** Stops a user's code that would never give the board its turn back, and blames the right line. */
export class Guard {
  readonly #clock: Pick<Clock, "ticks">;
  #steps = 0;
  #nextLook = 0;
  #startSteps = 0;
  #startTicks = 0;
  #mostSteps = MOST_STEPS;
  #dropped = 0;
  /** It is thrown again and again, so that no `catch` can keep the run going. */
  #fault: Error | undefined;

  constructor(clock: Pick<Clock, "ticks">) {
    this.#clock = clock;
  }

  /** Call this each time that the user's code is given a turn. */
  startRun(): void {
    this.#startSteps = this.#steps;
    this.#nextLook = this.#steps + STEPS_PER_LOOK;
    this.#startTicks = this.#clock.ticks();
    this.#mostSteps = MOST_STEPS;
    this.#dropped = 0;
    this.#fault = undefined;
  }

  /**
   * A loop calls this before it starts, and hands the result back in each round. So the loop that
   * has gone on for too long is stopped, and not some short one that it calls.
   */
  readonly step = (since?: number, canAwait?: boolean): number => {
    if (++this.#steps >= this.#nextLook) this.#look(since, canAwait);
    return this.#steps;
  };

  /** A statement has thrown away a promise that is still pending. */
  countDropped(): void {
    if (++this.#dropped > MOST_DROPPED) this.#stop("await is missing before this call");
  }

  #look(since: number | undefined, canAwait: boolean | undefined): void {
    if (this.#fault) throw this.#fault;
    const runSteps = this.#steps - this.#startSteps;
    if (runSteps <= this.#mostSteps) {
      const isLate = ((this.#clock.ticks() - this.#startTicks) | 0) > LONGEST_RUN_MS;
      if (isLate) this.#mostSteps = runSteps / 2;
      else this.#nextLook = this.#steps + STEPS_PER_LOOK;
    } else if (since !== undefined && this.#steps - since > this.#mostSteps) {
      this.#stop(canAwait ? "endless loop: it never does await wait()" : "endless loop");
    }
  }

  #stop(reason: string): never {
    this.#nextLook = 0;
    this.#fault ??= new Error(reason);
    throw this.#fault;
  }
}
