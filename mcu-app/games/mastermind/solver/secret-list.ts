/**
 * Many guesses of the same few digits say little about the bag, and much about the places. Then nearly
 * every bag would be arranged in vain, and it is quicker to spell the secrets out place by place.
 */
import type { Random } from "../../../lib/random.js";
import { freezeTasks, type Task } from "../../../lib/task.js";
import { codeOf } from "../rules/code.js";
import { MAX_DIGITS, type Rules } from "../rules/rules.js";
import type { Clue } from "../rules/score.js";
import { STEPS_A_SLICE, STEPS_TO_SPELL } from "./effort.js";
import { Ledger, PlaceLedger } from "./ledger.js";
import type { Count, Secrets } from "./secrets.js";

/** More would take too much memory, and make no better guess. */
const MOST_KEPT = 40;

export class SecretList implements Secrets {
  static {
    freezeTasks(SecretList.prototype.fill, SecretList.prototype.sample, SecretList.prototype.pick);
  }

  count = 0;
  precision: Count["precision"] = "atLeast";
  steps: number;
  readonly #rules: Rules;
  readonly #codes: number[] = [];

  /** `steps` have been spent already. */
  constructor(rules: Rules, steps: number) {
    this.#rules = rules;
    this.steps = steps;
  }

  /** After `mostSteps` it stops as soon as it has some secret. */
  *fill(clues: readonly Clue[], mostSteps: number): Task {
    const { digits, repeat } = this.#rules;
    const length = this.#rules.length;
    const bag = new Ledger(length, MAX_DIGITS, clues.length);
    const places = new PlaceLedger(length, clues.length);
    for (const clue of clues) {
      bag.add(clue);
      places.add(clue);
      this.steps += 2 * STEPS_A_SLICE;
      yield;
    }
    const { upperGuards } = bag;
    const { guards } = places;
    const copies = new Uint8Array(MAX_DIGITS);
    // By place: its digit, and the counters before that.
    const code = [-1];
    const bagCounters = [bag.start];
    const placeCounters = [places.start];
    for (let place = 0, pauseAt = 0; place >= 0; ) {
      const digit = ++code[place];
      if (digit === digits) {
        if (--place >= 0) copies[code[place]]--;
        continue;
      }
      if (++this.steps >= pauseAt) {
        pauseAt = this.steps + STEPS_A_SLICE;
        if (this.steps > mostSteps && this.count > 0) return;
        yield ((100 * code[0]) / digits) | 0;
      }
      const placesLeft = placeCounters[place] - places.costs[place][digit];
      if ((placesLeft & guards) !== guards || (copies[digit] > 0 && !repeat)) continue;
      this.steps++;
      const bagLeft = bagCounters[place] - bag.costs[digit][copies[digit] + 1];
      if ((bagLeft & upperGuards) !== upperGuards) continue;
      if (place === length - 1) {
        if (this.count++ < MOST_KEPT) this.#codes.push(Number(code.join("")));
        continue;
      }
      copies[digit]++;
      code[++place] = -1;
      bagCounters[place] = bagLeft;
      placeCounters[place] = placesLeft;
    }
    this.precision = "exact";
  }

  *sample(most: number): Task<Int32Array> {
    const sample = new Int32Array(this.#codes.slice(0, most));
    this.steps += STEPS_TO_SPELL * sample.length;
    yield;
    return sample;
  }

  *pick(random?: Random): Task<string> {
    yield;
    return codeOf(this.#codes[random?.below(this.#codes.length) ?? 0], this.#rules.length);
  }
}
