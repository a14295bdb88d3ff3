/** Draws a fish's wanderings, and proves that an angler can follow them. */
import { type Random, REACTION_MS, type Task } from "../../console/index.js";
import { LANDED, type Level, MARK, Pond, STEP_MS, type Swim } from "./pond.js";

const SWIMS = 16;
/** In marks. The fish keeps clear of both ends, where a net can lie with no skill. */
const SHALLOWEST = 12;
const DEEPEST_SWIM = 54;
const SHORTEST_SWIM = 10;
const FIRST_REST_STEPS = 20;

function drawDepth(random: Random, from: number, longest: number): number {
  for (;;) {
    const depth = SHALLOWEST + random.below(DEEPEST_SWIM - SHALLOWEST + 1);
    const distance = Math.abs(depth - from);
    if (distance >= SHORTEST_SWIM && distance <= longest) return depth;
  }
}

/** A harder level has a smaller net and a quicker fish, and every fish gets livelier as it goes. */
export function drawLevel(random: Random, difficulty: number): Level {
  const swims: Swim[] = [];
  // The first swim is a long one towards the surface: it shows what the button is for.
  let depth = 20 + random.below(12);
  for (let swim = 0; swim < SWIMS; swim++) {
    const speed = 95 + 9 * difficulty + 3 * swim + random.below(30 + 8 * difficulty);
    const longestRest = Math.max(6, 36 - difficulty - swim);
    const restSteps = swim === 0 ? FIRST_REST_STEPS : 4 + random.below(longestRest);
    swims.push({ restSteps, depth: depth * MARK, speed });
    depth = drawDepth(random, depth, 22 + difficulty);
  }
  const reach = Math.floor(((35 - difficulty) * MARK) / 3);
  return { difficulty, reach, loss: 5 + (difficulty >> 3), swims };
}

/**
 * The angler judges well where a swim will end, but learns of it a reaction time late, and
 * moves a finger every 100 ms at most.
 */
const DELAY_STEPS: number = REACTION_MS / STEP_MS;
const FINGER_STEPS = 2;
/** How far ahead the angler looks, to brake in time. */
const LEAD_STEPS = 6;
/** Half a minute: a round is to be short, and so is the wait for its proof. */
const MOST_STEPS = 600;
const STEPS_A_SLICE = 8;

/** Plays the level by its own rules, with a person's delay. */
export function* proveLevel(level: Level): Task<boolean> {
  const pond = new Pond(level);
  const aims = new Int32Array(DELAY_STEPS).fill(pond.fishDepth);
  while (!pond.isOver && pond.steps < MOST_STEPS) {
    const oldest = pond.steps % DELAY_STEPS;
    if (pond.steps % FINGER_STEPS === 0)
      pond.isPulled = pond.netDepth + LEAD_STEPS * pond.netSpeed > aims[oldest];
    aims[oldest] = pond.fishDepthAfter(DELAY_STEPS + LEAD_STEPS);
    pond.step();
    if (pond.steps % STEPS_A_SLICE === 0) yield;
  }
  return pond.catch === LANDED;
}
