import type { Match } from "../../../mcu-app/games/mastermind/rules/match.js";
import {
  newRound,
  type Round,
  submitGuess,
} from "../../../mcu-app/games/mastermind/rules/round.js";
import {
  DEFAULT_RULES,
  MAX_TRIES,
  type Rules,
} from "../../../mcu-app/games/mastermind/rules/rules.js";

/** Every kind of secret that the menu offers. */
export const RULE_SETS: readonly Rules[] = [10, 6].flatMap((digits) =>
  [false, true].map((repeat) => ({ digits, repeat, tries: MAX_TRIES, length: 4 })),
);

export function roundAfter(rules: Rules, secret: string, guesses: readonly string[]): Round {
  return guesses.reduce(submitGuess, newRound(rules, secret));
}

export function classic(
  secret: string,
  guesses: readonly string[] = [],
  rules: Rules = DEFAULT_RULES,
): Match {
  return { mode: "classic", round: roundAfter(rules, secret, guesses) };
}
