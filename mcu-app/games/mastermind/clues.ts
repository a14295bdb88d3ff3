/** All that another game may have of Mastermind. */
import { freezeTasks, Random, type Task } from "../../console/index.js";
import { drawSecret } from "./rules/code.js";
import { DEFAULT_RULES } from "./rules/rules.js";
import { type Clue, getClue } from "./rules/score.js";
import { makePuzzle } from "./solver/puzzle.js";

const FEWEST_CLUES = 5;

/**
 * A code of four different digits, and `count` scored guesses that fit no other such code. No guess
 * has a digit twice.
 */
export function* makeClues(number: number, count: number): Task<{ code: string; clues: Clue[] }> {
  if (count < FEWEST_CLUES) throw new RangeError(`${count} clues seldom leave one code`);
  const random = new Random(number);
  let puzzle = yield* makePuzzle(DEFAULT_RULES, number);
  while (puzzle.history.length > count) puzzle = yield* makePuzzle(DEFAULT_RULES, random.seed());
  const code = puzzle.secret;
  const clues = puzzle.history.slice();
  while (clues.length < count) {
    const guess = drawSecret(DEFAULT_RULES, random);
    if (guess !== code && clues.every((clue) => clue.guess !== guess))
      clues.push(getClue(code, guess));
  }
  return { code, clues };
}

freezeTasks(makeClues);
