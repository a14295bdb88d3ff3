import type { Random } from "../../../lib/random.js";
import { freezeTasks, type Task } from "../../../lib/task.js";
import { digitAt } from "../rules/code.js";
import { MAX_DIGITS, type Rules } from "../rules/rules.js";
import type { Meter } from "./effort.js";

/** For each guess of a history, what it costs to describe its places, and to try one place. */
const STEPS_TO_DESCRIBE = 100;
const STEPS_TO_EXTEND = 20;

/** Other names for the digits and places. Relabel secret and guess alike, and the score stays. */
interface Labelling {
  /** Place `p` of the new code takes the digit from place `places[p]`. */
  readonly places: readonly number[];
  /** Digit `d` becomes `digits[d]`. */
  readonly digits: readonly number[];
}

export function countOrders(itemCount: number): number {
  return itemCount <= 1 ? 1 : itemCount * countOrders(itemCount - 1);
}

/** Of all orders of the numbers below `itemCount`, sorted, the one with this index. */
export function orderAt(itemCount: number, index: number): number[] {
  const left = Array.from({ length: itemCount }, (_, item) => item);
  const order: number[] = [];
  while (left.length > 0) {
    const pick = Math.floor(index / countOrders(left.length - 1)) % left.length;
    order.push(left.splice(pick, 1)[0]);
  }
  return order;
}

/** The numbers below `count`, in a random order. */
export function shuffled(count: number, random: Random): number[] {
  const numbers: number[] = [];
  for (let number = 0; number < count; number++) {
    const swap = random.below(number + 1);
    numbers[number] = numbers[swap];
    numbers[swap] = number;
  }
  return numbers;
}

export function relabel(code: string, { places, digits }: Labelling): string {
  let relabelled = "";
  for (const place of places) relabelled += digits[digitAt(code, place)];
  return relabelled;
}

export function drawLabelling(rules: Rules, random: Random): Labelling {
  const digits = shuffled(rules.digits, random);
  const { length } = rules;
  return { places: orderAt(length, random.below(countOrders(length))), digits };
}

/** The labelling with its next place taken from place `source`, unless the digits there disagree. */
function extend(
  start: Labelling,
  source: number,
  from: readonly string[],
  to: readonly string[],
): Labelling | undefined {
  const digits = start.digits.slice();
  for (let entry = 0; entry < from.length; entry++) {
    const old = digitAt(from[entry], source);
    const label = digitAt(to[entry], start.places.length);
    if (digits[old] === label) continue;
    if (digits[old] >= 0 || digits.includes(label)) return undefined;
    digits[old] = label;
  }
  return { places: start.places.concat(source), digits };
}

function withSpareLabels({ places, digits: known }: Labelling): Labelling {
  const digits = known.slice();
  for (let digit = 0, spare = 0; digit < digits.length; digit++) {
    while (digits.includes(spare)) spare++;
    if (digits[digit] < 0) digits[digit] = spare;
  }
  return { places, digits };
}

/** For each place, how common its digits are among all the codes. No labelling changes that. */
function* describePlaces(codes: readonly string[]): Task<string[]> {
  const uses: number[] = new Array(MAX_DIGITS).fill(0);
  for (const code of codes) {
    for (let place = 0; place < code.length; place++) uses[digitAt(code, place)]++;
  }
  const descriptions: string[] = [];
  for (const code of codes) {
    yield;
    for (let place = 0; place < code.length; place++)
      descriptions[place] = `${descriptions[place] ?? ""} ${uses[digitAt(code, place)]}`;
  }
  return descriptions;
}

/** A labelling that turns each code of `from` into its partner in `to`, if there is one. */
export function* findLabelling(
  rules: Rules,
  from: readonly string[],
  to: readonly string[],
  meter: Meter,
): Task<Labelling | undefined> {
  const { length } = rules;
  const sources = yield* describePlaces(from);
  const targets = yield* describePlaces(to);
  meter.spend(STEPS_TO_DESCRIBE * from.length);
  // This spares the search below from finding out the long way, through all orders of the places.
  if (sources.slice().sort().join() !== targets.slice().sort().join()) return undefined;
  const open: Labelling[] = [{ places: [], digits: new Array(rules.digits).fill(-1) }];
  for (let start = open.pop(); start; start = open.pop()) {
    const place = start.places.length;
    if (place === length) return withSpareLabels(start);
    for (let source = length - 1; source >= 0; source--) {
      if (sources[source] !== targets[place] || start.places.includes(source)) continue;
      const longer = extend(start, source, from, to);
      if (longer) open.push(longer);
      if (meter.spend(STEPS_TO_EXTEND * (1 + from.length))) yield;
    }
  }
  return undefined;
}

freezeTasks(describePlaces, findLabelling);
