import { freeze } from "../../../lib/freeze.js";

export const MIN_LENGTH = 3;
export const MAX_LENGTH = 6;
export const MAX_DIGITS = 10;
export const MAX_TRIES = 20;
export const CHARACTER_ZERO = 48;

export interface Rules {
  /** Codes are made of the digits from 0 to one less than this. */
  readonly digits: number;
  /** Whether a secret may hold a digit twice. A guess always may. */
  readonly repeat: boolean;
  readonly tries: number;
  /** The places of a code. */
  readonly length: number;
}

export const DEFAULT_RULES: Rules = freeze({ digits: 10, repeat: false, tries: 10, length: 4 });

type RulesFault = "length" | "digits" | "tries" | "tooFewDigits";
export type CodeFault = "format" | "range" | "repeat";

export function isSameRules(one: Rules, other: Rules): boolean {
  const isSameCode = one.length === other.length && one.digits === other.digits;
  return isSameCode && one.repeat === other.repeat && one.tries === other.tries;
}

function isBetween(value: number, lowest: number, highest: number): boolean {
  return Number.isInteger(value) && value >= lowest && value <= highest;
}

export function findRulesFault(rules: Rules): RulesFault | undefined {
  if (!isBetween(rules.length, MIN_LENGTH, MAX_LENGTH)) return "length";
  if (!isBetween(rules.digits, 1, MAX_DIGITS)) return "digits";
  if (!isBetween(rules.tries, 1, MAX_TRIES)) return "tries";
  if (!rules.repeat && rules.digits < rules.length) return "tooFewDigits";
  return undefined;
}

export function findGuessFault(rules: Rules, guess: string): CodeFault | undefined {
  if (guess.length !== rules.length) return "format";
  for (let place = 0; place < guess.length; place++) {
    const digit = guess.charCodeAt(place) - CHARACTER_ZERO;
    if (digit < 0 || digit >= MAX_DIGITS) return "format";
    if (digit >= rules.digits) return "range";
  }
  return undefined;
}

export function findSecretFault(rules: Rules, secret: string): CodeFault | undefined {
  const fault = findGuessFault(rules, secret);
  if (fault || rules.repeat) return fault;
  for (let place = 1; place < secret.length; place++) {
    if (secret.indexOf(secret[place]) < place) return "repeat";
  }
  return undefined;
}
