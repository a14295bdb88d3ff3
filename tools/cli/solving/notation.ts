/** Clues as people write them: 1234=1A2B, 01: 1234 1A2B, 1234=1B2C, 1234: 1 bull 2 cows, 1234=+1-2. */
import {
  type Clue,
  formatScore,
  type Score,
} from "../../../mcu-app/games/mastermind/rules/score.js";
import { COUNT_WORDS } from "../../../sim/script/keys.js";
import { shorten, UsageError } from "../../errors.js";
import { counted } from "./spelling.js";

export interface WrittenClue extends Clue {
  /** As it was typed. */
  readonly text: string;
}

const UNIT = "(?:bulls?|cows?|blacks?|whites?|[abcw])(?![a-z])";
/** One part of a score, such as "2B", "2 cows", "no bulls" or "-2". */
const TERM = String.raw`(?:(\d|${COUNT_WORDS.join("|")})\s*(${UNIT})|([+-])(\d)(?!\d))`;
const SCORE = String.raw`${TERM}(?:(?:[\s,]|and\b)*${TERM})*`;
/** Such as "01:", "1." or "1)". */
const ENTRY_NUMBER = String.raw`\d{1,2}[:.)]\s*(?=\d{3})`;
const GUESS = String.raw`[^\s=:,>→-]+`;
const BEFORE_SCORE = String.raw`(?:[\s=:,>→]|->)+`;
/** "!" is the mark of the board's review. */
const AFTER_SCORE = String.raw`[!.]?(?:[\s,;]+|$)`;
const CLUE = `(?:${ENTRY_NUMBER})?(${GUESS})${BEFORE_SCORE}(${SCORE})${AFTER_SCORE}`;

/** What a unit counts. A lone "b" is a bull to some, and the B of 1A2B to others. */
function sideOf(unit: string, others: readonly string[]): keyof Score | undefined {
  if (unit !== "b") return /^(a|bu|bl|\+)/.test(unit) ? "a" : "b";
  const other = others.find((found) => found !== "b");
  if (other === undefined) return undefined;
  return sideOf(other, []) === "a" ? "b" : "a";
}

function readCount(written: string): number {
  return /\d/.test(written) ? Number(written) : COUNT_WORDS.indexOf(written);
}

function readScore(written: string, guess: string, text: string): Score {
  const terms = [...written.toLowerCase().matchAll(new RegExp(TERM, "g"))].map(
    ([, count, unit, sign, signed]) => ({ count: readCount(count ?? signed), unit: unit ?? sign }),
  );
  const units = terms.map(({ unit }) => unit);
  const sides = units.map((unit) => sideOf(unit, units));
  if (new Set(sides).size < sides.length)
    throw new UsageError(`${shorten(text)}: the score counts the same thing twice`);
  const [{ count }] = terms;
  // A count above the length is wrong whichever is meant, and the rules say so.
  if (sides[0] === undefined && count > guess.length) return { a: 0, b: count };
  if (sides[0] === undefined && count > 0) {
    const [wrongPlace, rightPlace] = [
      { a: 0, b: count },
      { a: count, b: 0 },
    ].map(formatScore);
    throw new UsageError(
      `${text} could mean ${count} in a wrong place (${guess}=${wrongPlace}) or ${counted(count, "bull", "bulls")} (${guess}=${rightPlace}); write one of those`,
    );
  }
  const countOf = (side: keyof Score): number => terms[sides.indexOf(side)]?.count ?? 0;
  return { a: countOf("a"), b: countOf("b") };
}

/** The clues of one line. Their codes and counts have yet to be held against the rules. */
export function parseClues(line: string): WrittenClue[] {
  const whole = line.trim();
  const pattern = new RegExp(CLUE, "iy");
  const clues: WrittenClue[] = [];
  while (pattern.lastIndex < whole.length) {
    const start = pattern.lastIndex;
    const [found, guess, score] = pattern.exec(whole) ?? [];
    if (found === undefined) {
      const rest = JSON.stringify(shorten(whole.slice(start)));
      throw new UsageError(`${rest} is not a scored guess; write it as 1234=0A2B`);
    }
    const text = found.trim();
    clues.push({ guess, ...readScore(score, guess, text), text });
  }
  return clues;
}
