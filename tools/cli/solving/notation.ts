/** Clues as people write them: 1234=1A2B, 01: 1234 1A2B, 6,8,2: 1 bull 2 cows, 1234=+1-2, 1234,1,2. */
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
/** A and B with no units, as in a table. */
const BARE_SCORE = String.raw`(?<a>\d)[\s,;]+(?<b>\d)`;
/** Such as "6,8,2" or "9 4 0", with the same gap all through. */
const SPACED_DIGITS = String.raw`\d(?<gap>\s*[,;-]\s*|\s+)\d(?:\k<gap>\d){1,4}`;
/** Such as "01:", "1." or "1)", or a table's first column. */
const ENTRY_NUMBER = String.raw`\d{1,2}(?:[:.)]\s*(?=\d{3}|\d\W+\d\W+\d)|[\s,;]+(?=\d{2}))`;
const WORD = String.raw`[^\s=:,;>→-]+`;
const BEFORE_SCORE = String.raw`(?:[\s=:,;>→]|->)+`;
/** "!" is the mark of the board's review. */
const AFTER_SCORE = String.raw`[!.]?(?:[\s,;]+|$)`;
const WORDED = `(?<guess>${SPACED_DIGITS}|${WORD})${BEFORE_SCORE}(?<score>${SCORE})`;
/** In "6 8 2 1 0" nothing shows where the guess ends, so a bare score needs a guess in one piece. */
const BARE = String.raw`(?<code>\d{2,})${BEFORE_SCORE}${BARE_SCORE}`;
const CLUE = `(?:${ENTRY_NUMBER})?(?:${WORDED}|${BARE})${AFTER_SCORE}`;

/** Whether a word names a part of a score, as "B" and "cows" do. */
export function isUnit(word: string): boolean {
  return new RegExp(`^${UNIT}$`, "i").test(word);
}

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
  // A Chinese or Japanese keyboard types digits and signs of double width.
  const whole = line.normalize("NFKC").trim();
  const pattern = new RegExp(CLUE, "iy");
  const clues: WrittenClue[] = [];
  while (pattern.lastIndex < whole.length) {
    const start = pattern.lastIndex;
    const found = pattern.exec(whole);
    if (!found?.groups) {
      const rest = JSON.stringify(shorten(whole.slice(start)));
      throw new UsageError(`${rest} is not a scored guess; write it as 1234=0A2B`);
    }
    const text = found[0].trim();
    const { guess: written, gap = "", score, code, a, b } = found.groups;
    const guess = code ?? written.replaceAll(gap, "");
    const counts = code ? { a: Number(a), b: Number(b) } : readScore(score, guess, text);
    clues.push({ guess, ...counts, text });
  }
  return clues;
}
