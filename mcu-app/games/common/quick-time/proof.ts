import { REACTION_MS, type Task } from "../../../console/index.js";
import { HOLD, type QuickEvent } from "./events.js";
import { QuickQueue, STEP_MS } from "./queue.js";

/** Eight taps a second. */
const TAP_MS = 125;
const STEPS_A_SLICE = 16;

/** Plays a queue by its own rules, with a quick person's reactions, and allows no miss. */
export function* proveEvents(events: readonly QuickEvent[]): Task<boolean> {
  const queue = new QuickQueue(events, 1);
  let pressAtMs = 0;
  for (let steps = 1; !queue.isOver; steps++) {
    const { kind, button } = events[queue.at];
    if (!queue.isAsking) {
      pressAtMs = queue.timeMs + STEP_MS + REACTION_MS;
    } else if (pressAtMs < queue.timeMs + STEP_MS) {
      queue.button(button, true, pressAtMs);
      pressAtMs += kind === HOLD ? Number.POSITIVE_INFINITY : TAP_MS;
    }
    if (!queue.isOver) queue.step();
    if (steps % STEPS_A_SLICE === 0) yield;
  }
  return queue.lives > 0;
}
