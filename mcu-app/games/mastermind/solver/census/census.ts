/**
 * Counts the secrets that fit some clues, exactly, without looking at each code. A code is cut into
 * a head and a tail. For every head, an index gives the tails with the right A, and a sieve says
 * which of those have the right A + B. So the work follows the halves, a thousand of each at most,
 * and hardly depends on the number of clues.
 */
import { Random } from "../../../../lib/random.js";
import { freezeTasks, type Task } from "../../../../lib/task.js";
import { codeOf } from "../../rules/code.js";
import type { Rules } from "../../rules/rules.js";
import type { Clue } from "../../rules/score.js";
import { type Effort, Meter } from "../effort.js";
import type { Secrets } from "../secrets.js";
import { BagSieve } from "./bag-sieve.js";
import { BITS_A_DIGIT, CODE_TABLES, type CodeTables } from "./halves.js";
import { NONE, TailIndex } from "./tail-index.js";
import { Tally } from "./tally.js";

const STEPS_A_HEAD = 8;
const STEPS_TO_SPELL = 45;
const SMALLEST_SAMPLE = 16;
const ALL_CODES = 1_000_000;
/** Where the progress bar stands once the tails are filed, and once the heads are counted. */
const TAILS_PERCENT = 20;
const HEADS_PERCENT = 85;

class Census {
  static {
    freezeTasks(Census.prototype.count, Census.prototype.sample);
  }

  readonly meter = new Meter();
  readonly #clues: readonly Clue[];
  readonly #tables: CodeTables;
  readonly #sieve: BagSieve;
  readonly #index: TailIndex;
  readonly #tally: Tally;
  /** By head: how many secrets begin with it, or with an earlier one. */
  readonly #totals: Int32Array;

  constructor(rules: Rules, clues: readonly Clue[]) {
    this.#clues = clues;
    this.#tables = CODE_TABLES[rules.length];
    this.#sieve = new BagSieve(rules, clues, this.meter);
    this.#index = new TailIndex(this.#tables, this.meter);
    this.#tally = new Tally(this.#tables, this.#sieve, this.#index, this.meter);
    this.#totals = new Int32Array(this.#tables.heads.codes.length);
  }

  *count(): Task<number> {
    const { bannedBits } = this.#sieve;
    const { bags, bagOf } = this.#tables.heads;
    const { meter } = this;
    const tally = this.#tally;
    const totals = this.#totals;
    const headCount = totals.length;
    yield* this.#sieve.sift(this.#clues);
    yield* this.#index.fill(this.#clues, bannedBits, TAILS_PERCENT);
    // Heads with the same bag and the same tails have as many secrets, so those are counted once.
    const groups: number[] = [];
    const counts: number[] = [];
    let total = 0;
    for (let head = 0, known = 0, lastBag = NONE; head < headCount; totals[head++] = total) {
      if (meter.spend(STEPS_A_HEAD))
        yield TAILS_PERCENT + ((((HEADS_PERCENT - TAILS_PERCENT) * head) / headCount) | 0);
      const bag = bagOf[head];
      const group = bags[bag] & bannedBits ? NONE : this.#index.firstGroupFor(head);
      if (group === NONE) continue;
      if (bag !== lastBag) known = 0;
      lastBag = bag;
      let at = 0;
      while (at < known && groups[at] !== group) at++;
      if (at === known) {
        tally.start(bag, group);
        while (tally.goOn(ALL_CODES)) yield;
        groups[known] = group;
        counts[known++] = tally.count;
      }
      total += counts[at];
    }
    return total;
  }

  /** Cuts the secrets into `size` equal runs, and draws one from each. */
  *sample(count: number, size: number): Task<Int32Array> {
    const { bagOf } = this.#tables.heads;
    const tally = this.#tally;
    const totals = this.#totals;
    const random = new Random(count);
    const sample = new Int32Array(size);
    for (let taken = 0, head = 0, start = 0; taken < size; taken++) {
      const end = (((taken + 1) * count) / size) | 0;
      const rank = start + random.below(end - start);
      start = end;
      while (totals[head] <= rank) head++;
      const rankInHead = totals[head] - 1 - rank;
      tally.start(bagOf[head], this.#index.firstGroupFor(head));
      while (tally.goOn(rankInHead)) yield;
      sample[taken] = this.#spell(head, tally.group, rankInHead - tally.count);
      if (this.meter.spend(STEPS_TO_SPELL))
        yield HEADS_PERCENT + ((((100 - HEADS_PERCENT) * taken) / size) | 0);
    }
    return sample;
  }

  /** Of the secrets that a head makes with a group of tails, the number of the one with this rank. */
  #spell(head: number, group: number, rank: number): number {
    const { heads, tails } = this.#tables;
    const size = this.#index.sizeOf(group);
    const tail = this.#index.tailOf(group, rank % size);
    const code = (heads.codes[head] << (BITS_A_DIGIT * tails.places)) | tails.codes[tail];
    return this.#sieve.fillBlanks(code, (rank / size) | 0);
  }
}

/** What is kept of a census, whose tables take too much memory to keep. */
class SampledSecrets implements Secrets {
  static {
    freezeTasks(SampledSecrets.prototype.sample, SampledSecrets.prototype.pick);
  }

  readonly count: number;
  readonly steps: number;
  readonly #sample: Int32Array;
  readonly #length: number;

  constructor(count: number, steps: number, sample: Int32Array, length: number) {
    this.count = count;
    this.steps = steps;
    this.#sample = sample;
    this.#length = length;
  }

  *sample(): Task<Int32Array> {
    yield;
    return this.#sample;
  }

  *pick(random?: Random): Task<string> {
    yield;
    return codeOf(this.#sample[random?.below(this.#sample.length) ?? 0], this.#length);
  }
}

/** Once a count has used half of the budget, the sample shrinks with what is left of it. */
function sampleSizeAfter(countSteps: number, { steps, sampleSize }: Effort): number {
  const shrunk = Math.floor((2 * sampleSize * (steps - countSteps)) / steps) | 0;
  return Math.min(sampleSize, Math.max(SMALLEST_SAMPLE, shrunk));
}

/** For three, five or six places. Four have a quicker way. */
export function* takeCensus(rules: Rules, clues: readonly Clue[], effort: Effort): Task<Secrets> {
  const census = new Census(rules, clues);
  const count = yield* census.count();
  const size = Math.min(count, sampleSizeAfter(census.meter.steps, effort));
  const sample = yield* census.sample(count, size);
  return new SampledSecrets(count, census.meter.steps, sample, rules.length);
}

/** The same, for the number alone. */
export function countSecrets(rules: Rules, clues: readonly Clue[]): Task<number> {
  return new Census(rules, clues).count();
}

freezeTasks(takeCensus);
