import { Random } from "../../../lib/random.js";
import { freezeTasks, type Task } from "../../../lib/task.js";
import type { Level } from "../rules/duel.js";
import type { Rules } from "../rules/rules.js";
import type { Clue } from "../rules/score.js";
import { SET_LENGTH } from "./code-set.js";
import type { Deduction } from "./deduction.js";
import { Meter } from "./effort.js";
import { asPart } from "./forethought.js";
import { drawLabelling, relabel } from "./labelling.js";
import { searchGuess } from "./search.js";
import { hasWholeTree, lookUp, strategyFor } from "./strategy.js";

/** How much of the progress bar a count may fill, before a search. */
const COUNT_PERCENT = 40;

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
  meter: Meter = new Meter(),
): Task<string | undefined> {
  const { rules, level, seed } = codebreaker;
  const known = level === "perfect" ? guessFromTable(codebreaker, history) : undefined;
  // A table has no entry for scores that contradict each other. Sets are still narrowed at each
  // move, so that no later move has to catch up.
  if (known && rules.length !== SET_LENGTH) return known;

  const searches = level === "perfect" && !hasWholeTree(rules);
  const clues = rememberedClues(level, history);
  // No variable holds this task: on XS it keeps its tables when it is done, and the search needs the room.
  const secrets = yield* asPart(deduction.follow(rules, clues), 0, searches ? COUNT_PERCENT : 100);
  meter.spend(secrets.steps);
  if (secrets.count === 0) return undefined;
  if (searches) return yield* asPart(searchGuess(rules, secrets, meter), COUNT_PERCENT, 100);
  return known ?? (yield* secrets.pick(new Random((seed ?? 0) + history.length)));
}

freezeTasks(nextGuess);
