import type { Rules } from "../../../mcu-app/games/mastermind/rules/rules.js";
import { type Clue, formatScore } from "../../../mcu-app/games/mastermind/rules/score.js";
import { Deduction } from "../../../mcu-app/games/mastermind/solver/deduction.js";
import { Advice } from "../../../mcu-app/games/mastermind/solver/hint.js";
import { finish } from "../../../mcu-app/lib/task.js";
import { listed, shiftCode } from "./spelling.js";

export interface Hint {
  /** How many secrets are still possible. */
  readonly left: number;
  readonly guess: string;
}

/** No secret fits the clues. The message names those that are at odds. */
export class Contradiction extends RangeError {}

export function formatClue(clue: Clue, from = 0): string {
  return `${shiftCode(clue.guess, from)}=${formatScore(clue)}`;
}

function countSecrets(rules: Rules, clues: readonly Clue[]): number {
  return finish(new Deduction().count(rules, clues));
}

/** A guess that is made again says nothing new, and would cost as much. */
export function distinctClues(clues: readonly Clue[]): Clue[] {
  return [...new Map(clues.map((clue) => [formatClue(clue), clue])).values()];
}

/** Adds to `known` those of `clues` that rule something out. Halving spares a count for each clue. */
function addTellingClues(rules: Rules, known: readonly Clue[], clues: readonly Clue[]): Clue[] {
  const all = [...known, ...clues];
  if (countSecrets(rules, all) === countSecrets(rules, known)) return [...known];
  if (clues.length === 1) return all;
  const half = clues.length >> 1;
  const more = addTellingClues(rules, known, clues.slice(0, half));
  return addTellingClues(rules, more, clues.slice(half));
}

/** Leaves out every clue that the contradiction does not need. */
function describeContradiction(rules: Rules, clues: readonly Clue[], from: number): string {
  const distinct = distinctClues(clues);
  // Each trial below is a whole deduction, so the many clues that ruled nothing out go first.
  let guilty = addTellingClues(rules, [], distinct);
  for (const clue of guilty) {
    const others = guilty.filter((other) => other !== clue);
    if (countSecrets(rules, others) === 0) guilty = others;
  }
  const names = guilty.map((clue) => formatClue(clue, from));
  const fault =
    names.length === 1
      ? `no secret gives ${names[0]}`
      : `the scores ${listed(names)} contradict each other`;
  // The boxed game allows repeats, so its players meet this first.
  const needsRepeats = !rules.repeat && countSecrets({ ...rules, repeat: true }, distinct) > 0;
  return needsRepeats ? `${fault}, unless a secret may repeat a digit` : fault;
}

/** What the board would say after these clues. `from` is for the codes in a `Contradiction`. */
export function findHint(rules: Rules, clues: readonly Clue[], from = 0): Hint {
  const advice = new Advice(new Deduction(), rules, clues);
  const { count } = finish(advice.secrets.wait());
  if (count === 0) throw new Contradiction(describeContradiction(rules, clues, from));
  return { left: count, guess: finish(advice.guess.wait()) };
}
