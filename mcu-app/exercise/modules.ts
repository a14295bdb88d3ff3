import type * as Board from "./board.js";
import type { Scheduler } from "./scheduler.js";

export const BOARD_MODULE = "board";
export const MAIN_FILE = "ps6/main.ts";
export const GAME_FILE = "ps6/mastermind.ts";
export const LCD_FILE = "ps6/lcd-wrapper.ts";

type Exports = Record<string, unknown>;

/**
 * One of a student's files, as tools/course/compile.ts leaves it. It runs anew at each power-on,
 * so XS preloads none of its variables, and they may all be written to.
 */
export type Module = (
  module: { exports: Exports },
  require: (name: string) => Exports,
  globals: object,
) => void;

/** An exception in a student's program. Its message begins with the file and line, if known. */
export class ProgramError extends Error {
  readonly place: string | undefined;
  readonly reason: string;

  constructor(place: string | undefined, reason: string) {
    super(place ? `${place}: ${reason}` : reason);
    this.place = place;
    this.reason = reason;
  }
}

function describe(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value);
  // Not instanceof: under Node, the program has built-ins of its own.
  const { name, message } = value as Error;
  if (typeof message === "string") return name === "Error" ? message : `${name}: ${message}`;
  try {
    return JSON.stringify(value);
  } catch {
    return "[object]";
  }
}

/** What stands in for the globals that would differ from host to host, or go by the wrong clock. */
function createGlobals(scheduler: Scheduler, log: ((line: string) => void) | undefined): object {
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
  return {
    Promise: scheduler.Promise,
    Date: BoardDate,
    console: { log: write, info: write, debug: write, warn: write, error: write },
    setTimeout: refuseTimer,
    setInterval: refuseTimer,
    $step: (): void => scheduler.step(),
  };
}

/** Loads a student's files, and knows which line threw the last exception. */
export class Modules {
  readonly #files: Readonly<Record<string, Module>>;
  readonly #loaded = new Map<string, { exports: Exports }>();
  readonly #globals: object;
  #blamed: unknown;
  #place: string | undefined;

  constructor(
    files: Readonly<Record<string, Module>>,
    board: typeof Board,
    scheduler: Scheduler,
    log: ((line: string) => void) | undefined,
  ) {
    this.#files = files;
    this.#loaded.set(BOARD_MODULE, { exports: board });
    this.#globals = {
      ...createGlobals(scheduler, log),
      // Each function that an exception leaves calls this. The first has the line that threw.
      $blame: (error: unknown, place: string): unknown => {
        if (error !== this.#blamed || this.#place === undefined) this.#place = place;
        this.#blamed = error;
        return error;
      },
    };
  }

  load(name: string): Exports {
    const known = this.#loaded.get(name);
    if (known) return known.exports;
    if (!Object.hasOwn(this.#files, name)) throw new Error(`there is no module "${name}"`);
    const module = { exports: {} };
    this.#loaded.set(name, module);
    try {
      this.#files[name](module, (other) => this.load(other), this.#globals);
    } catch (error) {
      this.#loaded.delete(name);
      throw error;
    }
    return module.exports;
  }

  /** Changes what the files that have yet to be loaded get from this one. */
  replace(name: string, replacements: Exports): void {
    // An export is a getter, so that it follows its variable.
    const properties = {
      ...Object.getOwnPropertyDescriptors(this.load(name)),
      ...Object.getOwnPropertyDescriptors(replacements),
    };
    this.#loaded.set(name, { exports: Object.defineProperties({}, properties) });
  }

  findFunction(file: string, name: string): (...values: unknown[]) => unknown {
    const found = this.load(file)[name];
    if (typeof found !== "function") throw new Error(`${file} exports no function ${name}`);
    return found as (...values: unknown[]) => unknown;
  }

  explain(error: unknown): ProgramError {
    return new ProgramError(error === this.#blamed ? this.#place : undefined, describe(error));
  }
}
