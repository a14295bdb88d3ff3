/** Each test of evenness is so wide that a fair generator fails it about once in ten million times. */
import { DEFAULT_WEIGHTS } from "../../course.js";
import { callEach, type Exam, fail, type Part, showCall, switchOn } from "../exam.js";
import { hasRepeats } from "../reading.js";

export const FAIR_CODES = "every code is equally likely";

const DIGITS: readonly string[] = [..."0123456789"];
const LENGTHS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 50];
/** By length. The game's own length gets the closest look. */
const DRAWS: Readonly<Record<number, number>> = { 2: 1500, 3: 500, 4: 3000, 50: 20 };
const USUAL_DRAWS = 150;
const FIRST_DRAWS = 10;
/** A student may draw whole codes until one has no repeat. For ten digits that is slow, and right. */
const WORK_PER_LENGTH = 200;

function countCodes(repeat: boolean, length: number): number {
  return Array.from({ length }, (_, at) => (repeat ? 10 : Math.max(0, 10 - at))).reduce(
    (product, choices) => product * choices,
  );
}

function draw(exam: Exam, repeat: boolean, length: number, count: number): string[] {
  const calls = Array.from({ length: count }, () => [repeat, length]);
  return callEach(exam, "generateCode", calls).map((result) => {
    const code = result.slice(1, -1);
    const isCode = /^"\d+"$/.test(result) && code.length === length;
    if (isCode && (repeat || !hasRepeats(code))) return code;
    const kind = `${repeat || length === 1 ? "" : "different "}digit${length === 1 ? "" : "s"}`;
    return fail(showCall("generateCode", calls[0]), `a string of ${length} ${kind}`, result);
  });
}

function tally(drawn: readonly string[], all: readonly string[] = []): [string, number][] {
  const counts = new Map(all.map((each) => [each, 0]));
  for (const each of drawn) counts.set(each, (counts.get(each) ?? 0) + 1);
  return [...counts].sort((one, other) => one[1] - other[1]);
}

/** Pearson's test. */
function expectEven(input: string, kind: string, all: readonly string[], drawn: string[]): void {
  const mean = drawn.length / all.length;
  if (mean < 5) return;
  const counts = tally(drawn, all);
  const [[rarest, fewest], [commonest, most]] = [counts[0], counts[counts.length - 1]];
  if (fewest === 0 && (1 - 1 / all.length) ** drawn.length * all.length < 1e-7)
    fail(input, `every ${kind}`, `"${rarest}" not once`);
  const spread = counts.reduce((sum, [, count]) => sum + (count - mean) ** 2 / mean, 0);
  if (spread < all.length + 5.5 * Math.sqrt(2 * all.length) + 20) return;
  const got = `"${rarest}" ${fewest} times and "${commonest}" ${most} times`;
  fail(input, `every ${kind} about ${Math.round(mean)} times`, got);
}

/** Where the codes are too many to wait for each, a few that come too often give it away. */
function expectVaried(input: string, codeCount: number, drawn: string[]): void {
  const counts = tally(drawn);
  const pairs = counts.reduce((sum, [, count]) => sum + (count * (count - 1)) / 2, 0);
  const usualPairs = (drawn.length * (drawn.length - 1)) / 2 / codeCount;
  if (pairs <= usualPairs + 6 * Math.sqrt(usualPairs) + 6) return;
  const usual = Math.round(-codeCount * Math.expm1(drawn.length * Math.log1p(-1 / codeCount)));
  fail(input, `about ${usual} different codes`, `${counts.length}`);
}

function expectSomeRepeats(input: string, length: number, drawn: string[]): void {
  const chance = 1 - countCodes(false, length) / countCodes(true, length);
  const [usual, count] = [chance * drawn.length, drawn.filter(hasRepeats).length];
  if (Math.abs(count - usual) > 6 * Math.sqrt(usual * (1 - chance)) + 4)
    fail(input, `about ${Math.round(usual)} codes with a repeated digit`, `${count}`);
}

function checkLength(exam: Exam, repeat: boolean, length: number): void {
  const workBefore = exam.board.work;
  const first = draw(exam, repeat, length, FIRST_DRAWS);
  const affordable = (FIRST_DRAWS * WORK_PER_LENGTH) / (exam.board.work - workBefore);
  const count = Math.floor(Math.min(DRAWS[length] ?? USUAL_DRAWS, affordable));
  const drawn = [...first, ...draw(exam, repeat, length, Math.max(0, count - FIRST_DRAWS))];
  const input = `${showCall("generateCode", [repeat, length])}, ${drawn.length} times`;
  for (let place = 0; place < length; place++) {
    const digits = drawn.map((code) => code[place]);
    expectEven(input, `digit in place ${place + 1}`, DIGITS, digits);
  }
  if (repeat) expectSomeRepeats(input, length, drawn);
  if (length > 2) expectVaried(input, countCodes(repeat, length), drawn);
  if (length !== 2) return;
  const pairs = DIGITS.flatMap((one) => DIGITS.map((other) => one + other));
  expectEven(
    input,
    "code",
    pairs.filter((code) => repeat || !hasRepeats(code)),
    drawn,
  );
}

export const GENERATE_CODE: readonly Part[] = [
  {
    title: FAIR_CODES,
    cost: DEFAULT_WEIGHTS.generateCode,
    run(exam): void {
      for (const repeat of [false, true]) {
        switchOn(exam);
        for (const length of LENGTHS) if (repeat || length <= 10) checkLength(exam, repeat, length);
      }
    },
  },
  {
    title: "there is no code of an impossible length",
    cost: 2,
    run(exam): void {
      const calls = [
        [false, 0],
        [true, 0],
        [false, -1],
        [true, -1],
        [false, 11],
        [false, 50],
      ];
      switchOn(exam);
      callEach(exam, "generateCode", calls).forEach((result, at) => {
        if (result !== "null") fail(showCall("generateCode", calls[at]), "null", result);
      });
    },
  },
];
