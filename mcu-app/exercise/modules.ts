import { createConsole, defineDate, type Log } from "./globals.js";
import type { Globals } from "./loader.js";
import type { Scheduler } from "./scheduler.js";

export const BOARD_MODULE = "board";
export const MAIN_FILE = "ps6/main.ts";
export const GAME_FILE = "ps6/mastermind.ts";
export const LCD_FILE = "ps6/lcd-wrapper.ts";

/** What a student's program gets in the place of the engine's own globals. */
export function createGlobals(scheduler: Scheduler, log: Log | undefined): Globals {
  function refuseTimer(): never {
    throw new Error("the board has no timers: use await wait()");
  }
  const globals = {
    Promise: scheduler.Promise,
    Date: defineDate(() => scheduler.nowMs),
    console: createConsole(log),
    setTimeout: refuseTimer,
    setInterval: refuseTimer,
    $step: scheduler.guard.step,
    $drop(result: unknown): void {
      if (result !== undefined && scheduler.isPending(result)) scheduler.guard.countDropped();
    },
  };
  return globals;
}
