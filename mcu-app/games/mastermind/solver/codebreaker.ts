import { Random } from "../../../lib/random.js";
import { freezeTasks, type Task } from "../../../lib/task.js";
import type { Level } from "../rules/duel.js";
import { DEFAULT_RULES, type Rules } from "../rules/rules.js";
import type { Clue } from "../rules/score.js";
import type { Deduction } from "./deduction.js";
import { asPart } from "./forethought.js";
import { drawLabelling, relabel } from "./labelling.js";
import { searchGuess } from "./search.js";
import { lookUp, strategyFor } from "./strategy.js";

/** How much of the progress bar a count may fill, before a search. */
const COUNT_PERCENT = 30;

export interface Codebreaker {
  readonly rules: Rules;
  readonly level: Level;
  /** Varies the play. Without one, perfect play uses the table's own labels. */
  readonly seed: number | undefined;
}

/** An easy opponent forgets its first and third scores. */
function rememberedClues(level: Level, history: readonly Clue[]): readonly Clue[] {
  return level === "easy" ? history.filter((_, entry) => entry !== 0 && entry !== 2) : history;
}

function guessFromTable(
  { rules, seed }: Codebreaker,
  history: readonly Clue[],
): string | undefined {
  const strategy = strategyFor(rules);
  const guess = strategy && lookUp(strategy, history, history.length);
  if (!guess || seed === undefined) return guess;
  return relabel(guess, drawLabelling(rules, new Random(seed)));
}

/**
 * The board's next guess in a game that it has played from the start, or nothing if the scores
 * contradict each other. It is never shown the secret.
 *
 * Perfect play follows the strategy table, and searches where there is none. The other levels guess
 * some secret that fits the scores which they remember.
 */
export function* nextGuess(
  deduction: Deduction,
  codebreaker: Codebreaker,
  history: readonly Clue[],
): Task<string | undefined> {
  const { rules, level, seed } = codebreaker;
  const isLong = rules.length > DEFAULT_RULES.length;
  const known = level === "perfect" ? guessFromTable(codebreaker, history) : undefined;
  // A book has no entry for scores that contradict each other, so the slow count can be spared.
  if (known && isLong) return known;

  const searches = level === "perfect" && (isLong || !strategyFor(rules));
  const counting = deduction.follow(rules, rememberedClues(level, history));
  const secrets = yield* searches ? asPart(counting, 0, COUNT_PERCENT) : counting;
  if (secrets.count === 0) return undefined;
  if (searches) return yield* asPart(searchGuess(rules, secrets), COUNT_PERCENT, 100);
  return known ?? (yield* secrets.pick(new Random((seed ?? 0) + history.length)));
}

freezeTasks(nextGuess);
