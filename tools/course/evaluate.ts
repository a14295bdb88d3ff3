import { createContext, runInContext } from "node:vm";
import type { Exercise } from "../../mcu-app/exercise/runtime.js";

/**
 * Gives the text from `joinFiles` built-ins of its own. Like a board, they have nothing of Node:
 * no `process`, no `fetch`, no timers. `random` takes the place of `Math.random`.
 */
export function evaluate(files: string, random?: () => number): Exercise["files"] {
  const context = createContext();
  if (random) runInContext("Math", context).random = random;
  return runInContext(`"use strict"; (${files})`, context);
}
