import type { Random } from "../../../lib/random.js";
import type { Task } from "../../../lib/task.js";

/** The secrets that fit some clues, however they are kept. */
export interface Secrets {
  readonly count: number;
  /** What counting and sampling them cost, in the steps of effort.ts. */
  readonly steps: number;
  /** The numbers of some of them, evenly spread, and no two alike; of all, if there are few. */
  sample(): Task<Int32Array>;
  /** One of them; without `random`, always the same. There has to be one. */
  pick(random?: Random): Task<string>;
}
