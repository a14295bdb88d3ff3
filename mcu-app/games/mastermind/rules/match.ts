import type { Random } from "../../../lib/random.js";
import { drawSecret } from "./code.js";
import { type Duel, newDuel, sideToGuess, sideToHide, withRound } from "./duel.js";
import { endsInWin, isRoundOver, newRound, type Round } from "./round.js";
import type { Rules } from "./rules.js";
import { type Clue, findWrongClue } from "./score.js";

export interface Classic {
  readonly mode: "classic";
  readonly round: Round;
  /** Set if somebody chose the secret, in a link or an option. No new rules replace such a game. */
  readonly isGiven?: true;
}

/** A round whose history starts with the clues, and that has one try beyond them. */
export interface Puzzle {
  readonly mode: "puzzle";
  readonly number: number;
  readonly round: Round;
}

/** The board guesses, and the player scores. */
export interface Reverse {
  readonly mode: "reverse";
  readonly rules: Rules;
  readonly seed: number;
  readonly history: readonly Clue[];
}

/** All that it takes to go on with a game of any mode. */
export type Match = Classic | Puzzle | Reverse | Duel;

export function newClassic(rules: Rules, random: Random): Classic {
  return { mode: "classic", round: newRound(rules, drawSecret(rules, random)) };
}

export function givenClassic(rules: Rules, secret: string): Classic {
  return { mode: "classic", round: newRound(rules, secret), isGiven: true };
}

/** The same kind of match under other rules, if nothing has happened in this one. Otherwise this one. */
export function withRules(match: Match, rules: Rules, random: Random): Match {
  if (isUnderWay(match) || isMatchOver(match)) return match;
  if (match.mode === "reverse") return { ...match, rules };
  if (match.mode === "duel")
    return sideToHide(match) === 0 ? newDuel(rules, match.opponent, random) : match;
  return match.mode === "classic" && !match.isGiven ? newClassic(rules, random) : match;
}

export function rulesOfMatch(match: Match): Rules {
  if (match.mode === "reverse") return match.rules;
  return (match.mode === "duel" ? match.rounds[0] : match.round).rules;
}

/** Whether the game opens with this match. A duel is over one screen before its result. */
export function goesOn(match: Match): boolean {
  return match.mode === "duel" || !isMatchOver(match);
}

export function isMatchOver(match: Match): boolean {
  if (match.mode === "reverse") {
    const { history } = match;
    return endsInWin(history) && findWrongClue(history[history.length - 1].guess, history) < 0;
  }
  if (match.mode === "duel") return sideToGuess(match) < 0;
  return isRoundOver(match.round);
}

/** Whether starting another game would throw away some of the player's work. */
export function isUnderWay(match: Match): boolean {
  if (isMatchOver(match)) return false;
  if (match.mode === "reverse") return match.history.length > 0;
  if (match.mode === "duel") return sideToHide(match) < 0;
  return match.round.history.length > 0;
}

/** The match once the person who is guessing has given up, or nothing if no person is. */
export function giveUp(match: Match): Match | undefined {
  if (match.mode === "reverse" || isMatchOver(match)) return undefined;
  if (match.mode !== "duel") return { ...match, round: { ...match.round, gaveUp: true } };
  const side = sideToGuess(match);
  // Until the second player's clock has run, the board may still be in the first one's hands.
  const isGuessing = side === 0 || (match.opponent === "human" && match.thinkingMs[1] > 0);
  if (sideToHide(match) >= 0 || !isGuessing) return undefined;
  return withRound(match, side, { ...match.rounds[side], gaveUp: true });
}
