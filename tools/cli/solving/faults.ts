/** Turns the game's fault codes into sentences, for hosts that have room for one. */
import {
  DEFAULT_RULES,
  findGuessFault,
  findRulesFault,
  findSecretFault,
  MAX_DIGITS,
  MAX_LENGTH,
  MAX_TRIES,
  MIN_LENGTH,
  type Rules,
} from "../../../mcu-app/games/mastermind/rules/rules.js";
import { findScoreFault, type Score } from "../../../mcu-app/games/mastermind/rules/score.js";
import { COUNT_WORDS } from "../../../sim/script/keys.js";
import { shorten } from "../../errors.js";
import { shiftCode } from "./spelling.js";

const MOST_CLUES = 10_000;
const ORDINALS = "- first second third fourth fifth sixth".split(" ");

/** The length of a game with this code in it. One that no game has is left for `explainCode`. */
export function lengthFor(code: string | undefined): number {
  const length = code?.length ?? DEFAULT_RULES.length;
  return length >= MIN_LENGTH && length <= MAX_LENGTH ? length : DEFAULT_RULES.length;
}

export function explainClueCount(count: number): string | undefined {
  return count > MOST_CLUES ? `${count} clues are too many: the limit is ${MOST_CLUES}` : undefined;
}

export function explainRules(rules: Rules): string | undefined {
  const fault = findRulesFault(rules);
  if (fault === "length")
    return `the length must be from ${MIN_LENGTH} to ${MAX_LENGTH}, not ${rules.length}`;
  if (fault === "digits") return `digits must be from 1 to ${MAX_DIGITS}, not ${rules.digits}`;
  if (fault === "tries") return `tries must be from 1 to ${MAX_TRIES}, not ${rules.tries}`;
  return (
    fault &&
    `${rules.digits} digits cannot fill ${COUNT_WORDS[rules.length]} places without repeats`
  );
}

/** `from` is the lowest digit, as the code is written. */
export function explainCode(
  rules: Rules,
  code: string,
  kind: "guess" | "secret",
  from = 0,
): string | undefined {
  const subject = `the ${kind} ${shorten(JSON.stringify(code))}`;
  if (from > 0 && code.includes("0")) return `${subject} has a 0, and the digits start at ${from}`;
  const fault = (kind === "guess" ? findGuessFault : findSecretFault)(
    rules,
    shiftCode(code, -from),
  );
  if (fault === "format") {
    const fitsNoGame = /^\d+$/.test(code) && lengthFor(code) !== code.length;
    const lengths = fitsNoGame ? `; a game can have ${MIN_LENGTH} to ${MAX_LENGTH} places` : "";
    return `${subject} is not ${COUNT_WORDS[rules.length]} digits${lengths}`;
  }
  if (fault === "range") return `${subject} has a digit above ${from + rules.digits - 1}`;
  return fault && `${subject} repeats a digit, and the rules allow no repeats`;
}

export function explainScore(score: Score, length: number): string | undefined {
  if (![score.a, score.b].every((count) => Number.isInteger(count) && count >= 0)) {
    return `A and B must be whole numbers from 0 to ${length}`;
  }
  const fault = findScoreFault(score, length);
  if (fault === "tooHigh") return `A and B cannot add up to more than ${length}`;
  return (
    fault &&
    `with ${COUNT_WORDS[length - 1]} digits in place, the ${ORDINALS[length]} cannot be in a wrong one`
  );
}
