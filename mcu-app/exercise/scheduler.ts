import type { Clock } from "../drivers/io.js";
import { Guard, MOST_STEPS } from "./guard.js";
import { definePromise, Jobs } from "./promise.js";

const LONGEST_POLL_MS = 20;

interface Sleeper {
  readonly durationMs: number;
  readonly untilMs: number;
  readonly wake: () => void;
}

/** Runs a student's code from wait to wait. */
export class Scheduler {
  readonly #jobs = new Jobs();
  readonly Promise = definePromise(this.#jobs);
  /** Since power-on. */
  nowMs = 0;
  readonly guard: Guard;
  /** Soonest first. */
  readonly #sleepers: Sleeper[] = [];

  constructor(clock: Pick<Clock, "ticks">) {
    this.guard = new Guard(clock);
  }

  /** Infinite if nothing waits. */
  get dueInMs(): number {
    return (this.#sleepers[0]?.untilMs ?? Number.POSITIVE_INFINITY) - this.nowMs;
  }

  /** Whether the program is in a wait so short that it is promised every tap. */
  get isPolling(): boolean {
    return this.#sleepers.length > 0 && this.#sleepers[0].durationMs <= LONGEST_POLL_MS;
  }

  wait(durationMs: number): Promise<void> {
    const untilMs = this.nowMs + Math.max(1, Math.ceil(durationMs));
    return new this.Promise<void>((wake) => {
      let index = this.#sleepers.length;
      while (index > 0 && this.#sleepers[index - 1].untilMs > untilMs) index--;
      this.#sleepers.splice(index, 0, { durationMs, untilMs, wake });
    });
  }

  isPending(value: unknown): boolean {
    return value instanceof this.Promise && this.Promise.isPending(value);
  }

  /** Runs `code`, and all that follows from it at once. Throws what nothing has caught. */
  run<Result>(code: () => Result): Result {
    const { queue, unhandled } = this.#jobs;
    this.guard.startRun();
    const result = code();
    // Twice the limit, so that a loop that has run into it is the one to be blamed.
    for (let count = 0; queue.length > 0; count++) {
      if (count > 2 * MOST_STEPS) throw new Error("endless chain of promises");
      queue.shift()?.();
    }
    if (unhandled.size === 0) return result;
    const [reason] = unhandled.values();
    unhandled.clear();
    throw reason;
  }

  wakeThoseDue(): void {
    while (this.dueInMs <= 0) this.#sleepers.shift()?.wake();
  }
}
