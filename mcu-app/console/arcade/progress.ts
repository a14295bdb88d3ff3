/** What an arcade game saves, between rounds. */
import { demand, type Reader, type Writer } from "../../lib/bytes.js";
import { freeze } from "../../lib/freeze.js";
import { LEVEL_NUMBERS, type LevelName, type Outcome } from "../game.js";
import { HARDEST } from "./definition.js";

const LAST_LEVEL = 99;
const MOST_SCORE = 99_999;

export interface Progress {
  /** The level to go on from, from 1. */
  readonly level: number;
  /** Names the next round's layout. It counts rounds, so that no second try can be learnt by heart. */
  readonly number: number;
  /** The sum over the rounds won since the last loss. */
  readonly score: number;
  readonly best: number;
}

export const NO_PROGRESS: Progress = freeze({ level: 1, number: 1, score: 0, best: 0 });

export function levelOf({ level, number }: Progress): LevelName {
  return { difficulty: Math.min(level, HARDEST), number };
}

/** A seed is the number of the next layout. */
export function withSeed(progress: Progress, seed: number): Progress {
  return { ...progress, number: seed % LEVEL_NUMBERS };
}

/** What a round adds to the total: a whole number, whatever a game has made of its score. */
export function pointsOf({ score }: Outcome): number {
  return Math.min(MOST_SCORE, Math.max(0, Math.floor(score) || 0));
}

/** A win leads to the next level. A loss ends the score, and leaves the level to try again. */
export function afterRound(
  before: Progress,
  outcome: Outcome,
): { progress: Progress; score: number } {
  const score = Math.min(MOST_SCORE, before.score + pointsOf(outcome));
  const progress = {
    level: Math.min(LAST_LEVEL, before.level + (outcome.isWon ? 1 : 0)),
    number: (before.number + 1) % LEVEL_NUMBERS,
    score: outcome.isWon ? score : 0,
    best: Math.max(before.best, score),
  };
  return { progress, score };
}

export function writeProgress({ level, number, score, best }: Progress, out: Writer): void {
  out.number(level);
  out.number(number, 2);
  out.number(score, 3);
  out.number(best, 3);
}

export function readProgress(input: Reader): Progress {
  const level = input.number();
  const number = input.number(2);
  const score = input.number(3);
  const best = input.number(3);
  demand(level >= 1 && level <= LAST_LEVEL, "level");
  demand(score <= best && best <= MOST_SCORE, "score");
  return { level, number, score, best };
}
