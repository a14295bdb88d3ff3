import { describe, type Globals } from "./loader.js";
import type { Scheduler } from "./scheduler.js";

export const BOARD_MODULE = "board";
export const MAIN_FILE = "ps6/main.ts";
export const GAME_FILE = "ps6/mastermind.ts";
export const LCD_FILE = "ps6/lcd-wrapper.ts";

/** What stands in for the globals that would differ from host to host, or go by the wrong clock. */
export function createGlobals(
  scheduler: Scheduler,
  log: ((line: string) => void) | undefined,
): Globals {
  const write = (...values: unknown[]): void => log?.(values.map(describe).join(" "));
  function refuseTimer(): never {
    throw new Error("the board has no timers: use await wait()");
  }
  /** The board has no calendar: this only counts from power-on. */
  class BoardDate {
    readonly #atMs = scheduler.nowMs;
    static now(): number {
      return scheduler.nowMs;
    }
    getTime(): number {
      return this.#atMs;
    }
    valueOf(): number {
      return this.#atMs;
    }
  }
  const globals = {
    Promise: scheduler.Promise,
    Date: BoardDate,
    console: { log: write, info: write, debug: write, warn: write, error: write },
    setTimeout: refuseTimer,
    setInterval: refuseTimer,
    $step: scheduler.guard.step,
    $drop(result: unknown): void {
      if (result !== undefined && scheduler.isPending(result)) scheduler.guard.countDropped();
    },
  };
  return globals;
}
