import type { Bench } from "../bench.js";
import { attempt, type Exam, fail, idleBench, show, showCall } from "./exam.js";

/** So many that a fair generator misses one of 5040 codes about once in a million students. */
const DRAWS_PER_CODE = 22;
const FEWEST_DRAWS = 5000;
/**
 * Codes of these lengths are too many to wait for each, so each place is looked at by itself. A
 * student may draw whole codes until one has no repeat: for ten digits, that is 2756 times a code.
 */
const DRAWS_BY_PLACE: Readonly<Record<number, number>> = {
  4: FEWEST_DRAWS,
  6: FEWEST_DRAWS,
  10: 200,
};
const LENGTHS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 50];
const DIGITS: readonly string[] = [..."0123456789"];

export function hasRepeats(code: string): boolean {
  return /(.).*\1/.test(code);
}

function listCodes(repeat: boolean, length: number): string[] {
  const all = Array.from({ length: 10 ** length }, (_, code) => `${code}`.padStart(length, "0"));
  return all.filter((code) => repeat || !hasRepeats(code));
}

function draw(bench: Bench, repeat: boolean, length: number, count: number): string[] {
  const input = showCall("generateCode", [repeat, length]);
  const isPossible = length >= 1 && (repeat || length <= DIGITS.length);
  const kind = `a string of ${length} ${repeat || length === 1 ? "" : "different "}digit${length === 1 ? "" : "s"}`;
  const wanted = isPossible ? kind : "null";
  const isCode = (code: unknown): boolean =>
    typeof code === "string" &&
    code.length === length &&
    /^\d+$/.test(code) &&
    (repeat || !hasRepeats(code));
  return Array.from({ length: count }, () => {
    const code = attempt(
      () => bench.compute("generateCode", repeat, length),
      () => [input, wanted],
    );
    if (isPossible ? !isCode(code) : code !== null) fail(input, wanted, show(code));
    return code as string;
  });
}

/** Pearson's test, so wide that it fails a fair generator less than once in ten million times. */
function expectEven(input: string, kind: string, all: readonly string[], drawn: string[]): void {
  const counts = new Map(all.map((each) => [each, 0]));
  for (const each of drawn) counts.set(each, (counts.get(each) ?? 0) + 1);
  const mean = drawn.length / all.length;
  const sorted = [...counts].sort((one, other) => one[1] - other[1]);
  const [[rarest, fewest], [commonest, most]] = [sorted[0], sorted[sorted.length - 1]];
  const calls = `${input}, ${drawn.length} times`;
  if (fewest === 0) fail(calls, `every ${kind}`, `"${rarest}" not once`);
  const spread = sorted.reduce((sum, [, count]) => sum + (count - mean) ** 2 / mean, 0);
  if (spread < all.length + 7 * Math.sqrt(2 * all.length) + 20) return;
  const got = `"${rarest}" ${fewest} times and "${commonest}" ${most} times`;
  fail(calls, `every ${kind} about ${Math.round(mean)} times`, got);
}

function checkLength(bench: Bench, repeat: boolean, length: number): void {
  const input = showCall("generateCode", [repeat, length]);
  if (length <= (repeat ? 3 : 4)) {
    const codes = listCodes(repeat, length);
    const count = Math.max(FEWEST_DRAWS, DRAWS_PER_CODE * codes.length);
    expectEven(input, "code", codes, draw(bench, repeat, length, count));
    return;
  }
  const drawn = draw(bench, repeat, length, DRAWS_BY_PLACE[length] ?? 100);
  if (!(length in DRAWS_BY_PLACE)) return;
  for (let place = 0; place < length; place++) {
    const digits = drawn.map((code) => code[place]);
    expectEven(input, `digit in place ${place + 1}`, DIGITS, digits);
  }
}

export function checkGenerateCode(exam: Exam): void {
  const bench = idleBench(exam);
  for (const repeat of [false, true]) for (const length of [0, -1]) draw(bench, repeat, length, 1);
  for (const length of LENGTHS) {
    for (const repeat of [false, true]) checkLength(bench, repeat, length);
  }
}
