import { getScore, type Score } from "../../../../mcu-app/games/mastermind/rules/score.js";
import { Random } from "../../../../mcu-app/lib/random.js";
import { DEFAULT_WEIGHTS } from "../../course.js";
import { callEach, type Exam, fail, failureOf, type Part, showCall, switchOn } from "../exam.js";

const RIGHT_SCORES = "scores are right";
/** By length, from 1: all pairs of codes with this many digits are tried. */
const DIGIT_COUNTS: readonly number[] = [10, 4, 3, 2];
const LONGEST_CODE = 12;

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
    for (let left = length === 4 ? 400 : 20; left > 0; left--) yield [draw(), draw()];
  }
  for (const guess of ["9436", "1256", "9999", "9347"]) yield ["9347", guess];
}

export const GET_SCORE: readonly Part[] = [
  {
    title: RIGHT_SCORES,
    cost: DEFAULT_WEIGHTS.getScore,
    run(exam): void {
      const pairs = [...listPairs()];
      switchOn(exam);
      callEach(exam, "getScore", pairs).forEach((result, at) => {
        const { a, b } = getScore(...pairs[at]);
        const expected = `{ a: ${a}, b: ${b} }`;
        if (result !== expected) fail(showCall("getScore", pairs[at]), expected, result);
      });
    },
  },
];

/** The right score. If getScore has lost its points already, the student's own will do as well. */
export function acceptedScores(exam: Exam, secret: string, guess: string): Score[] {
  const right = getScore(secret, guess);
  if (!exam.failed.has(RIGHT_SCORES)) return [right];
  let own: string[] = [];
  // The function under test may do without getScore.
  failureOf(() => {
    own = callEach(exam, "getScore", [[secret, guess]]);
  });
  const [, a, b] = /^\{ a: "?(\d+)"?, b: "?(\d+)"? \}$/.exec(own[0]) ?? [];
  return a === undefined ? [right] : [{ a: Number(a), b: Number(b) }, right];
}
