/** The game's logic, for other programs. It is the code that the board runs, with its input checked. */

import { generateCode as drawCode } from "./mcu-app/games/mastermind/rules/code.js";
import { DEFAULT_RULES, type Rules } from "./mcu-app/games/mastermind/rules/rules.js";
import {
  type Clue,
  type Score,
  getScore as scoreGuess,
} from "./mcu-app/games/mastermind/rules/score.js";
import { Random } from "./mcu-app/lib/random.js";
import {
  demand,
  demandBoolean,
  demandCode,
  demandNumber,
  demandObject,
} from "./tools/cli/solving/arguments.js";
import {
  explainClueCount,
  explainCode,
  explainRules,
  explainScore,
  lengthFor,
} from "./tools/cli/solving/faults.js";
import { findHint, type Hint } from "./tools/cli/solving/hint.js";

export type { Clue, Hint, Score };

const LONGEST_CODE = 100_000;

function demandLength(length: number): void {
  if (length > LONGEST_CODE)
    throw new RangeError(`a code of ${length} digits is too long: the limit is ${LONGEST_CODE}`);
}

/**
 * A string of random digits, or `null` if the length is below 1, or above 10 without repeats. One
 * seed always gives the same code.
 */
export function generateCode(
  repeat: boolean,
  length: number,
  seed: number = Math.floor(Math.random() * 2 ** 32),
): string | null {
  demandBoolean(repeat, "repeat");
  demandNumber(length, "the length");
  if (repeat) demandLength(length);
  demand(Number.isInteger(seed), "the seed", "a whole number", seed);
  return drawCode(repeat, length, new Random(seed));
}

/** Scores a guess against a secret of the same length. A number cannot hold a code such as 0123. */
export function getScore(secret: string, guess: string): Score {
  demandCode(secret, "the secret");
  demandCode(guess, "the guess");
  demandLength(Math.max(secret.length, guess.length));
  return scoreGuess(secret, guess);
}

function explainClue(rules: Rules, clue: Clue, name: string): string | undefined {
  demandObject(clue, name, '{ guess: "0123", a: 1, b: 2 }');
  demandCode(clue.guess, `${name}.guess`);
  demandNumber(clue.a, `${name}.a`);
  demandNumber(clue.b, `${name}.b`);
  return explainCode(rules, clue.guess, "guess") ?? explainScore(clue, rules.length);
}

/**
 * How many secrets fit the clues, and the guess to try next. Throws a RangeError if none fits. Codes
 * are as long as the first guess, unless the rules give a length.
 */
export function getHint(
  clues: readonly Clue[],
  rules: Partial<Pick<Rules, "digits" | "repeat" | "length">> = {},
): Hint {
  demand(Array.isArray(clues), "the clues", "an array", clues);
  demandObject(rules, "the rules", "{ digits: 6, repeat: true }");
  const { digits = DEFAULT_RULES.digits, repeat = DEFAULT_RULES.repeat } = rules;
  demandNumber(digits, "digits");
  demandBoolean(repeat, "repeat");
  const { length = lengthFor(clues[0]?.guess) } = rules;
  demandNumber(length, "the length");
  const fullRules = { ...DEFAULT_RULES, digits, repeat, length };
  let fault = explainRules(fullRules) ?? explainClueCount(clues.length);
  for (let at = 0; !fault && at < clues.length; at++)
    fault = explainClue(fullRules, clues[at], `clues[${at}]`);
  if (fault) throw new RangeError(fault);
  return findHint(fullRules, clues);
}
