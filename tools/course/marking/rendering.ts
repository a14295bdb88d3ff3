import type { Score } from "../../../mcu-app/games/mastermind/rules/score.js";
import type { Bench } from "../bench.js";
import { attempt, type Exam, fail, idleBench, show, showCall } from "./exam.js";
import { expectedScore } from "./get-score.js";
import { describeEntry, describeLeds, describeScoreLeds, showsEntry, TRIES } from "./reading.js";

/** A student may light the LEDs one by one, or page a row. */
const PATIENCE_MS = 1000;

const SECRET = "9347";
/** No digit repeats, as that is getScore's test. In most, the hits are not the leftmost digits. */
const HISTORY: readonly string[] = "1234 5678 9012 0647 9436 7439 1256 4397 9348 1347 9347".split(
  " ",
);

function call(bench: Bench, input: string, name: string, values: readonly unknown[]): void {
  attempt(
    () => {
      bench.compute(name, ...values);
      bench.wait(PATIENCE_MS);
    },
    () => [input, "it to return"],
  );
}

function expectLeds(bench: Bench, input: string, score: Score): void {
  const [wanted, got] = [describeScoreLeds(score), describeLeds(bench.leds)];
  if (got !== wanted) fail(input, wanted, got);
}

/** Each call is a score, or none for turnOffLeds. They run on a board of their own. */
function checkLedCalls(exam: Exam, ...calls: (Score | undefined)[]): void {
  const bench = idleBench(exam);
  const made: string[] = [];
  for (const score of calls) {
    const [name, values] = score ? ["renderLeds", [score.a, score.b]] : ["turnOffLeds", []];
    made.push(showCall(name, values));
    const input = made.join(", then ");
    call(bench, input, name, values);
    expectLeds(bench, input, score ?? { a: 0, b: 0 });
  }
}

export function checkRenderLeds(exam: Exam): void {
  const scores = [0, 1, 2, 3, 4].flatMap((lit) =>
    Array.from({ length: lit + 1 }, (_, b) => ({ a: lit - b, b })),
  );
  for (const score of scores) checkLedCalls(exam, score);
  for (const before of scores.filter(({ a, b }) => a === 4 || b === 4)) {
    checkLedCalls(exam, before, undefined);
    for (const score of scores) checkLedCalls(exam, before, score);
  }
}

/** Each call is a history and an entry of it. They run on a board of their own. */
function checkHistoryCalls(exam: Exam, ...calls: [readonly string[], number][]): void {
  const bench = idleBench(exam);
  const made: string[] = [];
  for (const [history, index] of calls) {
    const values = [SECRET, [...history], index];
    const guess = history[index];
    const entry = { tryNumber: index + 1, guess, ...expectedScore(exam, SECRET, guess) };
    made.push(showCall("renderHistory", values));
    const input = made.join(", then ");
    call(bench, input, "renderHistory", values);
    if (!showsEntry(bench.rows[0], entry)) fail(input, describeEntry(entry), show(bench.rows[0]));
    // A win may have a light show.
    if (guess !== SECRET && !exam.failed.has("renderLeds")) expectLeds(bench, input, entry);
  }
}

export function checkRenderHistory(exam: Exam): void {
  for (const guess of HISTORY) checkHistoryCalls(exam, [[guess], 0]);
  checkHistoryCalls(exam, [HISTORY.slice(0, 2), 0]);
  for (let tries = 2; tries <= TRIES; tries++)
    checkHistoryCalls(exam, [HISTORY.slice(0, tries), tries - 1]);
  // What is left of a longer row, or of more lights, shows only after another entry.
  checkHistoryCalls(exam, [HISTORY.slice(0, TRIES), TRIES - 1], [HISTORY.slice(0, 2), 1]);
}
