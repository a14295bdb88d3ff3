import { freeze } from "../../../lib/freeze.js";
import type { Random } from "../../../lib/random.js";
import { drawSecret } from "./code.js";
import { endsInWin, isRoundOver, newRound, type Round } from "./round.js";
import type { Rules } from "./rules.js";

/** A saved record holds positions in this list: add to its end only. */
export const OPPONENTS = freeze(["easy", "normal", "perfect", "human"] as const);
export type Opponent = (typeof OPPONENTS)[number];
export type Level = Exclude<Opponent, "human">;

/** The secret of a round until its owner has entered it. */
export const NO_SECRET = "";

/** Some 24 days: what a saved record holds. */
const LONGEST_THOUGHT_MS = 2 ** 31 - 1;
const MOST_POWER_CUTS = 255;

/** Side 0 is the first player; side 1 is the board or the second player. */
export interface Duel {
  readonly mode: "duel";
  readonly opponent: Opponent;
  /** Fixes the board's choices, so that a resumed duel goes on as it would have. */
  readonly seed: number;
  /** The round in which each side guesses. */
  readonly rounds: readonly Round[];
  readonly thinkingMs: readonly number[];
  /** Only once a clock has run. */
  readonly clock?: Clock;
}

interface Clock {
  /** Whether it was running when the duel was saved. */
  readonly isRunning: boolean;
  /** For each side, how often the power has gone while it ran. */
  readonly powerCuts: readonly number[];
}

export function newDuel(rules: Rules, opponent: Opponent, random: Random): Duel {
  const secret = opponent === "human" ? NO_SECRET : drawSecret(rules, random);
  const rounds = [newRound(rules, secret), newRound(rules, NO_SECRET)];
  return { mode: "duel", opponent, seed: random.seed(), rounds, thinkingMs: [0, 0] };
}

export function withRound(duel: Duel, side: number, round: Round, thoughtMs = 0): Duel {
  return {
    ...duel,
    rounds: duel.rounds.map((old, index) => (index === side ? round : old)),
    thinkingMs: duel.thinkingMs.map((ms, index) =>
      index === side ? Math.min(ms + thoughtMs, LONGEST_THOUGHT_MS) : ms,
    ),
  };
}

export function withClock(duel: Duel, isRunning: boolean): Duel {
  return { ...duel, clock: { isRunning, powerCuts: duel.clock?.powerCuts ?? [0, 0] } };
}

/** A duel as it is opened from a save. A clock that was running then has lost some time. */
export function afterRestart(duel: Duel): Duel {
  if (!duel.clock?.isRunning) return duel;
  const powerCuts = duel.clock.powerCuts.map((cuts, side) =>
    side === sideToGuess(duel) ? Math.min(cuts + 1, MOST_POWER_CUTS) : cuts,
  );
  return { ...duel, clock: { isRunning: false, powerCuts } };
}

/** The side that has yet to enter its secret, or -1. */
export function sideToHide(duel: Duel): number {
  if (duel.rounds[1].secret === NO_SECRET) return 0;
  return duel.rounds[0].secret === NO_SECRET ? 1 : -1;
}

/** The side whose turn it is to guess, or -1 once the duel is over. */
export function sideToGuess(duel: Duel): number {
  return duel.rounds.findIndex((round) => !isRoundOver(round));
}

interface DuelResult {
  /** A side, or -1 for a draw. */
  readonly winner: number;
  readonly onTime: boolean;
}

/** A lead that the power cuts could explain, at `lostPerCutMs` each, is no lead. */
export function judgeDuel(duel: Duel, lostPerCutMs: number): DuelResult {
  const [first, second] = duel.rounds.map((round) =>
    endsInWin(round.history) ? round.history.length : round.rules.tries + 1,
  );
  if (first !== second) return { winner: first < second ? 0 : 1, onTime: false };
  const [firstMs, secondMs] = duel.thinkingMs;
  const bothFailed = !endsInWin(duel.rounds[0].history);
  const quicker = firstMs < secondMs ? 0 : 1;
  const isClear =
    Math.abs(firstMs - secondMs) > (duel.clock?.powerCuts[quicker] ?? 0) * lostPerCutMs;
  if (duel.opponent !== "human" || bothFailed || !isClear) return { winner: -1, onTime: false };
  return { winner: quicker, onTime: true };
}
