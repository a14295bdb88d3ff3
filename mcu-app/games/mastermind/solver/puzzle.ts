import { Random } from "../../../lib/random.js";
import { freezeTasks, type Task } from "../../../lib/task.js";
import { drawSecret } from "../rules/code.js";
import { newRound, type Round } from "../rules/round.js";
import type { Rules } from "../rules/rules.js";
import { type Clue, getClue } from "../rules/score.js";
import { CODE_COUNT, type CodeSet, firstCodeFrom, SET_LENGTH } from "./code-set.js";
import { allSecrets, narrow } from "./filter.js";
import { findRival } from "./rival/rival.js";

/** A draft with more is thrown away. Each new draft may have one more, so that the search ends soon. */
const MOST_CLUES = 6;
/** At five and six places a draft costs too much to be thrown away lightly. */
const MOST_LONG_CLUES = 11;
/** The first guesses are any codes. Later ones are possible secrets, which close in faster. */
const FREE_GUESSES = 3;

/** A clue, with the wrong secrets that it fails to rule out. */
interface Evidence {
  readonly clue: Clue;
  readonly rivals: CodeSet;
}

function* gatherEvidence(
  rules: Rules,
  secret: string,
  random: Random,
  mostClues: number,
): Task<Evidence[] | undefined> {
  const everyRival = allSecrets(rules) ^ (1n << BigInt(Number(secret)));
  const evidence: Evidence[] = [];
  for (let left = everyRival; left !== 0n; ) {
    if (evidence.length === mostClues) return undefined;
    const guess =
      evidence.length < FREE_GUESSES
        ? drawSecret(rules, random)
        : firstCodeFrom(left, random.below(CODE_COUNT));
    if (guess === secret) continue;
    const clue = getClue(secret, guess);
    const rivals = yield* narrow(everyRival, clue);
    evidence.push({ clue, rivals });
    left &= rivals;
    yield Math.floor((80 * evidence.length) / mostClues);
  }
  return evidence;
}

function leavesNoRival(evidence: readonly Evidence[]): boolean {
  return (
    evidence.length > 0 &&
    evidence.reduce((left, { rivals }) => left & rivals, evidence[0].rivals) === 0n
  );
}

function* dropSpareClues(evidence: readonly Evidence[]): Task<Clue[]> {
  let needed = evidence;
  for (const item of evidence) {
    const others = needed.filter((other) => other !== item);
    if (leavesNoRival(others)) needed = others;
    yield;
  }
  return needed.map(({ clue }) => clue);
}

/** Checks a puzzle from scratch: its secret, and no other, fits the clues. */
function* hasOneSolution(rules: Rules, clues: readonly Clue[], secret: string): Task<boolean> {
  let left = allSecrets(rules);
  for (const clue of clues) left = yield* narrow(left, clue);
  return left === 1n << BigInt(Number(secret));
}

/** Clues that leave only this secret, and none to spare. Nothing, if the draft gets too long. */
function* draftFromSets(
  rules: Rules,
  secret: string,
  random: Random,
  mostClues: number,
): Task<Clue[] | undefined> {
  const evidence = yield* gatherEvidence(rules, secret, random, mostClues);
  const clues = evidence && (yield* dropSpareClues(evidence));
  return clues && (yield* hasOneSolution(rules, clues, secret)) ? clues : undefined;
}

/** The same at other lengths. The clues are kept only once a whole search has found no rival. */
function* draftBySearch(
  rules: Rules,
  secret: string,
  random: Random,
  mostClues: number,
): Task<Clue[] | undefined> {
  let clues: Clue[] = [];
  for (;;) {
    let guess = clues.length < rules.length - 1 ? drawSecret(rules, random) : secret;
    if (guess === secret) guess = (yield* findRival(rules, clues, random, secret)) ?? secret;
    if (guess === secret) break;
    if (clues.length === mostClues) return undefined;
    clues.push(getClue(secret, guess));
    yield Math.floor((40 * clues.length) / mostClues);
  }
  const drafted = clues;
  for (let entry = 0; entry < drafted.length; entry++) {
    const others = clues.filter((other) => other !== drafted[entry]);
    if ((yield* findRival(rules, others, random, secret)) === undefined) clues = others;
    yield 40 + Math.floor((60 * (entry + 1)) / drafted.length);
  }
  return clues;
}

/** A board dials a puzzle's number like a code, so there are as many numbers as codes. */
export function countPuzzles(rules: Rules): number {
  return (10 ** rules.length) | 0;
}

/** The puzzle with this number: a round with its clues already played, and one try left. */
export function* makePuzzle(rules: Rules, number: number): Task<Round> {
  const random = new Random(number);
  const { length } = rules;
  const draft = length === SET_LENGTH ? draftFromSets : draftBySearch;
  for (let mostClues = length > SET_LENGTH ? MOST_LONG_CLUES : MOST_CLUES; ; mostClues++) {
    const secret = drawSecret(rules, random);
    const history = yield* draft(rules, secret, random, mostClues);
    if (history) return { ...newRound({ ...rules, tries: history.length + 1 }, secret), history };
  }
}

freezeTasks(gatherEvidence, dropSpareClues, hasOneSolution);
freezeTasks(draftFromSets, draftBySearch, makePuzzle);
