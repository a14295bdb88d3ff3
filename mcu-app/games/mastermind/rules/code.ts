import type { Random } from "../../../lib/random.js";
import { CHARACTER_ZERO, DEFAULT_RULES, MAX_DIGITS, type Rules } from "./rules.js";

export const ALL_DIGITS = "0123456789";

/** A random code, every allowed one equally likely, or `null` if no such code exists. */
export function generateCode(
  repeat: boolean,
  length: number,
  random: Random,
  digits: number = MAX_DIGITS,
): string | null {
  if (!Number.isInteger(length) || length < 1 || (!repeat && length > digits)) return null;
  let pool = ALL_DIGITS.slice(0, digits);
  let code = "";
  for (let place = 0; place < length; place++) {
    const pick = random.below(pool.length);
    code += pool[pick];
    if (!repeat) pool = pool.slice(0, pick) + pool.slice(pick + 1);
  }
  return code;
}

export function drawSecret(rules: Rules, random: Random): string {
  const secret = generateCode(rules.repeat, rules.length, random, rules.digits);
  if (secret === null) throw new RangeError("these rules allow no secret");
  return secret;
}

export function digitAt(code: string, place: number): number {
  return code.charCodeAt(place) - CHARACTER_ZERO;
}

function withDigit(code: string, place: number, digit: number): string {
  return code.slice(0, place) + ALL_DIGITS[digit] + code.slice(place + 1);
}

/** The code with one digit raised by one, or lowered with a step of -1. The digits go round. */
export function stepDigit(code: string, place: number, digits: number, step = 1): string {
  return withDigit(code, place, (digitAt(code, place) + step + digits) % digits);
}

/** 42 is the code "0042". */
export function codeOf(number: number, length: number = DEFAULT_RULES.length): string {
  return String(number).padStart(length, "0");
}

export function blankCode(rules: Rules): string {
  return codeOf(0, rules.length);
}
