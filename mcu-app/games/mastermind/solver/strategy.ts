import { freeze } from "../../../lib/freeze.js";
import type { Rules } from "../rules/rules.js";
import type { Clue } from "../rules/score.js";
import { keyLetter, scoreKey } from "./score-key.js";
import { SIX_DISTINCT } from "./tables/six-distinct.js";
import { SIX_DISTINCT_3 } from "./tables/six-distinct-3.js";
import { SIX_DISTINCT_5 } from "./tables/six-distinct-5.js";
import { SIX_DISTINCT_6 } from "./tables/six-distinct-6.js";
import { SIX_REPEATS } from "./tables/six-repeats.js";
import { SIX_REPEATS_3 } from "./tables/six-repeats-3.js";
import { SIX_REPEATS_5 } from "./tables/six-repeats-5.js";
import { SIX_REPEATS_6 } from "./tables/six-repeats-6.js";
import { TEN_DISTINCT } from "./tables/ten-distinct.js";
import { TEN_DISTINCT_3 } from "./tables/ten-distinct-3.js";
import { TEN_DISTINCT_5 } from "./tables/ten-distinct-5.js";
import { TEN_DISTINCT_6 } from "./tables/ten-distinct-6.js";
import { TEN_REPEATS } from "./tables/ten-repeats.js";
import { TEN_REPEATS_3 } from "./tables/ten-repeats-3.js";
import { TEN_REPEATS_5 } from "./tables/ten-repeats-5.js";
import { TEN_REPEATS_6 } from "./tables/ten-repeats-6.js";

/**
 * What to guess after each run of scores. `reply` gives a line for each score of the opening, by
 * score key. A line lists entries such as " bf1456": after further scores b and f, guess 1456. An
 * entry comes before those that continue it, and is left out where any possible secret will do.
 * For five and six places it is only an opening book, and ends where few secrets are left.
 */
export interface Strategy {
  readonly opening: string;
  /** A function, because the XS linker would put the strings of a plain list into flash twice. */
  reply(key: number): string;
}

/** In places. The trees of longer codes would take too long to find, and too much flash. */
export const LONGEST_TREE = 4;

/** By length: six digits without repeats and with, then ten. */
const STRATEGIES: Readonly<Record<number, readonly Strategy[]>> = freeze({
  3: [SIX_DISTINCT_3, SIX_REPEATS_3, TEN_DISTINCT_3, TEN_REPEATS_3],
  4: [SIX_DISTINCT, SIX_REPEATS, TEN_DISTINCT, TEN_REPEATS],
  5: [SIX_DISTINCT_5, SIX_REPEATS_5, TEN_DISTINCT_5, TEN_REPEATS_5],
  6: [SIX_DISTINCT_6, SIX_REPEATS_6, TEN_DISTINCT_6, TEN_REPEATS_6],
});

export function strategyFor(rules: Rules): Strategy | undefined {
  if (rules.digits !== 6 && rules.digits !== 10) return undefined;
  return STRATEGIES[rules.length][(rules.digits === 10 ? 2 : 0) + (rules.repeat ? 1 : 0)];
}

/** Whether the rules have a table that plans every game to its end, and not only an opening book. */
export function hasWholeTree(rules: Rules): boolean {
  return rules.length <= LONGEST_TREE && strategyFor(rules) !== undefined;
}

/** The strategy's guess after the scores of the first `count` clues. */
export function lookUp(
  strategy: Strategy,
  history: readonly Clue[],
  count: number,
): string | undefined {
  if (count === 0) return strategy.opening;
  const { length } = strategy.opening;
  const line = strategy.reply(scoreKey(history[0], length));
  let path = " ";
  for (let entry = 1; entry < count; entry++) path += keyLetter(scoreKey(history[entry], length));
  const found = line.indexOf(path);
  if (found < 0) return undefined;
  return line.slice(found + path.length, found + path.length + length);
}
