import { getScore, type Score } from "../../../mcu-app/games/mastermind/rules/score.js";
import { Random } from "../../../mcu-app/lib/random.js";
import { attempt, type Exam, fail, idleBench, show, showCall } from "./exam.js";

/** By length, from 1: all pairs of codes with this many digits are tried. */
const DIGIT_COUNTS: readonly number[] = [10, 10, 4, 3];
const LONGEST_CODE = 12;
const SAMPLES_PER_LENGTH = 300;

/** Shortest first, so that the first failure is the smallest. */
function* listPairs(): Generator<[string, string]> {
  const random = new Random(0);
  for (let length = 1; length <= LONGEST_CODE; length++) {
    const digits = DIGIT_COUNTS[length - 1] ?? 0;
    const codes = Array.from({ length: digits ** length }, (_, code) =>
      code.toString(digits).padStart(length, "0"),
    );
    for (const secret of codes) for (const guess of codes) yield [secret, guess];
    const draw = (): string => Array.from({ length }, () => random.below(10)).join("");
    for (let sample = 0; sample < SAMPLES_PER_LENGTH; sample++) yield [draw(), draw()];
  }
}

export function checkGetScore(exam: Exam): void {
  const bench = idleBench(exam);
  for (const pair of listPairs()) {
    const { a, b } = getScore(...pair);
    const describe = (): [string, string] => [showCall("getScore", pair), show({ a, b })];
    const score = attempt(() => bench.compute("getScore", ...pair), describe) as Score | undefined;
    if (score?.a !== a || score.b !== b) fail(...describe(), show(score));
  }
}

/** The right score; or the student's own, if that has cost its points already. */
export function expectedScore(exam: Exam, secret: string, guess: string): Score {
  if (exam.failed.has("getScore")) {
    try {
      const { a, b } = idleBench(exam).compute("getScore", secret, guess) as Score;
      if (Number.isInteger(a) && Number.isInteger(b)) return { a, b };
    } catch {
      // The function under test may do without it.
    }
  }
  return getScore(secret, guess);
}
