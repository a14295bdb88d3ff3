import { JITTER_MS, REACTION_MS, type Task } from "../../console/index.js";
import { type Chart, LANE_COUNT } from "./chart.js";

/** A 16x2 shows a star for this long before it lands. */
export const SIGHT_STEPS = 14;
/** A practised player takes in one star after another at this rate, and one finger taps at this. */
const GLANCE_MS = 220;
const FINGER_MS = 250;
const STARS_PER_SLICE = 8;

/** Plays the chart at sight on the smaller display. True if every star can be hit, jitter and all. */
export function* proveChart({ stepMs, goodMs, landings, lanes }: Chart): Task<boolean> {
  const fingerFreeAtMs: number[] = new Array(LANE_COUNT).fill(0);
  let eyeFreeAtMs = 0;
  for (let star = 0; star < landings.length; star++) {
    const landsAtMs = landings[star] * stepMs;
    const seenAtMs = Math.max(eyeFreeAtMs, landsAtMs - SIGHT_STEPS * stepMs);
    const pressAtMs = Math.max(landsAtMs, seenAtMs + REACTION_MS, fingerFreeAtMs[lanes[star]]);
    if (pressAtMs + JITTER_MS > landsAtMs + goodMs) return false;
    eyeFreeAtMs = seenAtMs + GLANCE_MS;
    fingerFreeAtMs[lanes[star]] = pressAtMs + FINGER_MS;
    if (star % STARS_PER_SLICE === 0) yield;
  }
  return true;
}
