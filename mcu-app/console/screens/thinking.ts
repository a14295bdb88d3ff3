/** Runs long work between button scans. Keys pressed meanwhile act as soon as it is done. */
import type { Task } from "../../lib/task.js";
import type { Frame } from "../frame.js";
import { BUSY, type BusyScreen } from "../screen.js";
import { TEXTS } from "../texts.js";

/**
 * Until then, the display keeps what the last screen drew: a flash of text would only distract.
 * The bar then rests for as long after each change, since drawing it holds the work up.
 */
const QUIET_MS = 150;
/** About a cell of the bar. */
const PERCENT_A_STEP = 5;

/** Shows a bar until the task is done. `onDone` has to take this screen away. */
export function thinking<Result>(task: Task<Result>, onDone: (result: Result) => void): BusyScreen {
  let thoughtMs = 0;
  let percent = 0;
  let shownPercent = -1;
  return {
    kind: BUSY,
    draw(frame: Frame): void {
      if (shownPercent < 0) return;
      frame.whole = undefined;
      frame.top = TEXTS.thinking;
      frame.bottom = "#".repeat(1 + Math.floor(((frame.columns - 1) * shownPercent) / 100));
    },
    advance(elapsedMs: number): boolean {
      thoughtMs += elapsedMs;
      const rounded = percent - (percent % PERCENT_A_STEP);
      if (thoughtMs < QUIET_MS || rounded <= shownPercent) return false;
      shownPercent = rounded;
      thoughtMs = 0;
      return true;
    },
    think(): void {
      const step = task.next();
      if (step.done) onDone(step.value);
      else percent = step.value ?? percent;
    },
  };
}
