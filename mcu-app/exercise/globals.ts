/** Stand-ins for the globals that would differ from host to host, or go by the wrong clock. */
import { describe } from "./loader.js";

/** Takes the lines of `console.log`. */
export type Log = (line: string) => void;

export function createConsole(log: Log | undefined): object {
  const write = (...values: unknown[]): void => log?.(values.map(describe).join(" "));
  return { log: write, info: write, debug: write, warn: write, error: write };
}

/** The board has no calendar: its `Date` only counts from power-on. */
export function defineDate(nowMs: () => number): object {
  return class BoardDate {
    readonly #atMs = nowMs();
    static now(): number {
      return nowMs();
    }
    getTime(): number {
      return this.#atMs;
    }
    valueOf(): number {
      return this.#atMs;
    }
  };
}
