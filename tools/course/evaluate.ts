import { runInNewContext } from "node:vm";
import type { Exercise } from "../../mcu-app/exercise/runtime.js";

/**
 * Gives the text from `joinFiles` built-ins of its own. Like a board, they have nothing of Node:
 * no `process`, no `fetch`, no timers.
 */
export function evaluate(files: string): Exercise["files"] {
  return runInNewContext(`"use strict"; (${files})`);
}
