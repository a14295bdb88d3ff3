import type { Random } from "../../../lib/random.js";
import { freezeTasks, type Task } from "../../../lib/task.js";
import { digitAt } from "../rules/code.js";
import type { Rules } from "../rules/rules.js";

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

/** Codes that no labelling can turn into each other mostly differ in this already. */
function countEqualPairs(code: string): number {
  let pairs = 0;
  for (let place = 1; place < code.length; place++) {
    for (let other = 0; other < place; other++) if (code[place] === code[other]) pairs++;
  }
  return pairs;
}

/** A labelling that turns each code of `from` into its partner in `to`, if there is one. */
export function* findLabelling(
  rules: Rules,
  from: readonly string[],
  to: readonly string[],
): Task<Labelling | undefined> {
  for (let entry = 0; entry < from.length; entry++) {
    yield;
    if (countEqualPairs(from[entry]) !== countEqualPairs(to[entry])) return undefined;
  }
  const { length } = rules;
  const open: Labelling[] = [{ places: [], digits: new Array(rules.digits).fill(-1) }];
  for (let start = open.pop(); start; start = open.pop()) {
    if (start.places.length === length) return withSpareLabels(start);
    for (let source = length - 1; source >= 0; source--) {
      const longer = !start.places.includes(source) && extend(start, source, from, to);
      if (longer) open.push(longer);
    }
    yield;
  }
  return undefined;
}

freezeTasks(findLabelling);
