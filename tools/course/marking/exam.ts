/** What the checks that run a student's code share. */
import { inspect } from "node:util";
import { ProgramError } from "../../../mcu-app/exercise/loader.js";
import type { Exercise } from "../../../mcu-app/exercise/runtime.js";
import { shorten } from "../../errors.js";
import { Bench } from "../bench.js";
import type { CheckName } from "./checks.js";

const LONGEST_MESSAGE = 200;

export interface Exam {
  readonly exercise: Exercise;
  /** A fault costs points once, so a check leaves alone what an earlier one has found. */
  readonly failed: ReadonlySet<CheckName>;
}

class Failure extends Error {}

export function show(value: unknown): string {
  if (typeof value === "string") return shorten(JSON.stringify(value));
  return shorten(inspect(value, { breakLength: Number.POSITIVE_INFINITY, customInspect: false }));
}

export function showCall(name: string, values: readonly unknown[]): string {
  return `${name}(${values.map((value) => JSON.stringify(value)).join(", ")})`;
}

export function fail(input: string, expected: string, got: string): never {
  throw new Failure(`${input}: expected ${expected}, got ${got}`);
}

/** Makes an exception in the student's code a failure. The text is only put together then. */
export function attempt<Result>(action: () => Result, describe: () => [string, string]): Result {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof ProgramError)) throw error;
    return fail(...describe(), `an exception: ${shorten(error.message, LONGEST_MESSAGE)}`);
  }
}

/** The reason why a check fails, if it does. */
export function reasonsOf(check: () => void): string[] {
  try {
    check();
    return [];
  } catch (error) {
    if (error instanceof Failure) return [error.message];
    throw error;
  }
}

export function idleBench({ exercise }: Exam): Bench {
  return new Bench({ exercise, launch: { seed: 0 } });
}
