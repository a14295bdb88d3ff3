/**
 * A bag is the digits of a code in no order, and it alone decides A + B. A million codes of six
 * places are only 5005 bags. Digits that no guess has had are all alike, so one symbol stands for them.
 */
import { freezeTasks } from "../../../../lib/task.js";
import { ALL_DIGITS } from "../../rules/code.js";
import type { Rules } from "../../rules/rules.js";
import type { Clue } from "../../rules/score.js";
import { untriedDigits } from "../census/bag-sieve.js";
import { Ledger } from "./ledger.js";

/** Its symbols at four bits each, with equal ones side by side. */
export type Bag = number;
export const SYMBOL_BITS = 4;
export const SYMBOL_MASK = 15;
/** The symbol for any digit that has not been guessed. */
export const UNTRIED = 10;
export const SYMBOL_COUNT = 11;

/** Among the bags that `findBags` gives: the time for a pause. */
export const PAUSE = -1;
const TRIES_A_PAUSE = 8;

/**
 * Every bag with the right A + B for every clue, found depth first: a level for each symbol, and a
 * branch for each number of its copies. `digits` says in which order to take the digits.
 */
export function* findBags(
  rules: Rules,
  clues: readonly Clue[],
  digits: readonly number[],
): Generator<Bag, void, undefined> {
  const { length } = rules;
  const ledger = new Ledger(length, SYMBOL_COUNT, clues.length);
  for (const clue of clues) {
    if (clue.a + clue.b > length) return;
    yield PAUSE;
    ledger.add(clue);
  }
  const { costs, guards, upperGuards } = ledger;
  const untried = untriedDigits(rules, clues);
  const symbols = digits.filter((digit) => !untried.includes(ALL_DIGITS[digit]));
  const mostCopies: number[] = symbols.map(() => (rules.repeat ? length : 1));
  if (untried.length > 0) {
    symbols.push(UNTRIED);
    mostCopies.push(rules.repeat ? length : untried.length);
  }

  // By level: the copies taken, and what that leaves of the counters, the bag and its places.
  const taken = [-1];
  const counters = [ledger.start];
  const bags = [0];
  const rooms = [length];
  for (let level = 0, tries = 1; level >= 0; tries++) {
    if (tries % TRIES_A_PAUSE === 0) yield PAUSE;
    const symbol = symbols[level];
    const copies = ++taken[level];
    const left = counters[level] - costs[symbol][copies];
    const kept = left & guards;
    const bag = copies > 0 ? (bags[level] << SYMBOL_BITS) | symbol : bags[level];
    const room = copies > 0 ? rooms[level] - 1 : rooms[level];
    counters[level] = left;
    bags[level] = bag;
    rooms[level] = room;
    if (kept === guards && room > 0 && level + 1 < symbols.length) {
      taken[++level] = -1;
      counters[level] = left;
      bags[level] = bag;
      rooms[level] = room;
      continue;
    }
    if (room === 0 && kept === guards) yield bag;
    // With a lower guard alone gone, the guess's copies are not matched yet, and one more may do it.
    if (room === 0 || kept < upperGuards) level--;
    while (level >= 0 && taken[level] === mostCopies[level]) level--;
  }
}

freezeTasks(findBags);
