/**
 * The secrets that fit some clues, at three, five or six places, with no set of all codes: first the
 * bags of digits that give every A + B, and then the orders of each bag that give every A.
 */
import { Random } from "../../../lib/random.js";
import { freezeTasks, type Task } from "../../../lib/task.js";
import { codeOf } from "../rules/code.js";
import type { Rules } from "../rules/rules.js";
import { type Clue, formatScore } from "../rules/score.js";
import { Arranger } from "./arranger.js";
import { findBags, PAUSE } from "./bags.js";
import { STEPS_A_SLICE, STEPS_TO_SPELL } from "./effort.js";
import { shuffled } from "./labelling.js";
import { firstOrderFrom, sizeOf } from "./orders.js";
import { SecretList } from "./secret-list.js";
import type { Count, Secrets } from "./secrets.js";

const STEPS_TO_SIZE = 8;
/** With so many clues, and no secret in so many bags, it gives up what it cannot finish in time. */
const MANY_CLUES = 11;
const BARREN_BAGS = 12;
/** From fewer bags with secrets in them, an estimate would be wild. */
const BAGS_TO_ESTIMATE = 10;
/** To reach that many, a count may take so many times its steps. The search after it gets the fewer. */
const OVERTIME = 1.3;
const SMALLEST_SAMPLE = 8;
/** A prime above any number of bags: strides of this size reach each once, and spread over them all. */
const STRIDE = 7919;
/** How much of the progress bar the search for bags may fill. */
const BAGS_PERCENT = 25;

/** A guess that is made again says nothing new, and would cost as much. */
export function distinctClues(clues: readonly Clue[]): Clue[] {
  const names = clues.map((clue) => clue.guess + formatScore(clue));
  return clues.filter((_, entry) => names.indexOf(names[entry]) === entry);
}

/** An estimate should not look exact. */
function roundOff(count: number): number {
  let unit = 1;
  while (count >= 100 * unit) unit *= 10;
  return unit * Math.round(count / unit);
}

class Census implements Secrets {
  static {
    freezeTasks(Census.prototype.take, Census.prototype.pick, Census.prototype.spread);
  }

  count = 0;
  precision: Count["precision"] = "exact";
  readonly #length: number;
  readonly #arranger: Arranger;
  /** The bags, how many secrets have been found in each, and the sum of that. */
  #bags = new Int32Array(0);
  #sizes = new Int32Array(0);
  #found = 0;
  /** How many bags hold a secret, and what it took to arrange them. */
  #fullBags = 0;
  #fullBagSteps = 0;

  constructor(rules: Rules, clues: readonly Clue[]) {
    this.#length = rules.length;
    this.#arranger = new Arranger(rules, clues);
  }

  *take(source: Iterable<number>, mostSteps: number, mayGiveUp: boolean): Task {
    const arranger = this.#arranger;
    let bags = new Int32Array(64);
    let bagCount = 0;
    for (const bag of source) {
      if (bag === PAUSE) {
        arranger.steps += STEPS_A_SLICE;
        yield Math.min(BAGS_PERCENT, ((100 * arranger.steps) / mostSteps) | 0);
        continue;
      }
      if (bagCount === bags.length) {
        const longer = new Int32Array(2 * bagCount);
        longer.set(bags);
        bags = longer;
      }
      bags[bagCount++] = bag;
    }

    const sizes = new Int32Array(bagCount);
    const stepsBefore = arranger.steps;
    let seen = 0;
    for (let pauseAt = 0; seen < bagCount; seen++) {
      if (arranger.steps > mostSteps && this.#found > 0) {
        if (this.#fullBags >= BAGS_TO_ESTIMATE || arranger.steps > OVERTIME * mostSteps) break;
      }
      if (mayGiveUp && this.#found === 0 && seen >= BARREN_BAGS) {
        const stepsToGo = ((arranger.steps - stepsBefore) * (bagCount - seen)) / seen;
        if (arranger.steps + stepsToGo > mostSteps) break;
      }
      const at = (seen * STRIDE) % bagCount;
      const { steps } = arranger;
      const set = arranger.arrange(bags[at]);
      if (set !== 0n) {
        this.#fullBags++;
        this.#fullBagSteps += arranger.steps - steps;
        sizes[at] = sizeOf(set, arranger.orders) * arranger.countFillings(bags[at]);
        this.#found += sizes[at];
        arranger.steps += STEPS_TO_SIZE;
      }
      if (arranger.steps < pauseAt) continue;
      pauseAt = arranger.steps + STEPS_A_SLICE;
      yield BAGS_PERCENT + ((((100 - BAGS_PERCENT) * seen) / bagCount) | 0);
    }
    this.#bags = bags;
    this.#sizes = sizes;
    this.count = this.#found;
    if (seen === bagCount) return;
    this.precision = this.#fullBags < BAGS_TO_ESTIMATE ? "atLeast" : "about";
    if (this.precision === "about") this.count = roundOff((this.#found * bagCount) / seen);
  }

  get steps(): number {
    return this.#arranger.steps;
  }

  sample(most: number, mostSteps: number = Number.POSITIVE_INFINITY): Task<Int32Array> {
    // Each bag that gives a secret is arranged again: all of them, or one for each secret.
    const affordable = Math.max(
      (mostSteps - this.#fullBagSteps) / STEPS_TO_SPELL,
      mostSteps / (STEPS_TO_SPELL + this.#fullBagSteps / this.#fullBags),
      SMALLEST_SAMPLE,
    );
    const wanted = Math.floor(Math.min(most, this.#found, affordable));
    return this.spread(wanted, new Random(this.#found));
  }

  *pick(random: Random = new Random(0)): Task<string> {
    return codeOf((yield* this.spread(1, random))[0], this.#length);
  }

  /** Each bag gives its share of `wanted` secrets. */
  private *spread(wanted: number, random: Random): Task<Int32Array> {
    const arranger = this.#arranger;
    const sizes = this.#sizes;
    const found = this.#found;
    const sample = new Int32Array(wanted);
    for (let at = 0, taken = 0, credit = random.below(found); taken < wanted; at++) {
      if (at % 64 === 0) yield;
      credit += sizes[at] * wanted;
      if (credit < found) continue;
      const share = Math.floor(credit / found);
      credit %= found;
      const bag = this.#bags[at];
      const set = arranger.arrange(bag);
      const fillings = arranger.countFillings(bag);
      const shift = random.below(fillings);
      let order = random.below(arranger.orders.count);
      for (let index = 0; index < share; index++) {
        order = firstOrderFrom(set, order + 1);
        // Each time round the orders, every one of them gets its next filling.
        const round = ((index * fillings) / sizes[at]) | 0;
        sample[taken++] = arranger.spell(bag, order, (shift + order * STRIDE + round) % fillings);
        arranger.steps += STEPS_TO_SPELL;
        yield;
      }
    }
    return sample;
  }
}

/** Soon after `mostSteps` it stops, though never before it has some secret, and estimates the rest. */
export function* takeCensus(
  rules: Rules,
  clues: readonly Clue[],
  mostSteps: number,
): Task<Secrets> {
  const distinct = distinctClues(clues);
  const census = new Census(rules, distinct);
  const digits = Array.from({ length: rules.digits }, (_, digit) => digit);
  yield* census.take(findBags(rules, distinct, digits), mostSteps, distinct.length >= MANY_CLUES);
  if (census.precision === "exact" || census.count > 0) return census;
  const list = new SecretList(rules, census.steps);
  yield* list.fill(distinct, mostSteps);
  return list;
}

/** Some secret that fits the clues, other than `except`. Nothing comes back only after a whole search. */
export function* findSecret(
  rules: Rules,
  clues: readonly Clue[],
  random: Random = new Random(0),
  except?: string,
): Task<string | undefined> {
  const arranger = new Arranger(rules, clues);
  for (const bag of findBags(rules, clues, shuffled(rules.digits, random))) {
    yield;
    const set = bag === PAUSE ? 0n : arranger.arrange(bag);
    if (set === 0n) continue;
    const fillings = arranger.countFillings(bag);
    let order = random.below(arranger.orders.count);
    // If the bag holds two secrets, its next order with its next filling is another one.
    for (let tried = 0, filling = random.below(fillings); tried < 2; tried++, filling++) {
      order = firstOrderFrom(set, order + 1);
      const code = codeOf(arranger.spell(bag, order, filling % fillings), rules.length);
      if (code !== except) return code;
    }
  }
  return undefined;
}

freezeTasks(takeCensus, findSecret);
