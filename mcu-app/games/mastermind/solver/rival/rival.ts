/**
 * A puzzle's search for a second secret: first the bags that give every A + B, and then their orders
 * that give every A. Which secret it finds first decides which puzzle a number stands for.
 */
import type { Random } from "../../../../lib/random.js";
import { freezeTasks, type Task } from "../../../../lib/task.js";
import { codeOf } from "../../rules/code.js";
import type { Rules } from "../../rules/rules.js";
import type { Clue } from "../../rules/score.js";
import { shuffled } from "../labelling.js";
import { Arranger } from "./arranger.js";
import { findBags, PAUSE } from "./bags.js";
import { firstOrderFrom } from "./orders.js";

/** Some secret that fits the clues, other than `secret`. Nothing comes back only after a whole search. */
export function* findRival(
  rules: Rules,
  clues: readonly Clue[],
  random: Random,
  secret: string,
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
      if (code !== secret) return code;
    }
  }
  return undefined;
}

freezeTasks(findRival);
