/** What the checks share, and how failures become points. */
import { GAME_FILE } from "../../../mcu-app/exercise/modules.js";
import { shorten } from "../../errors.js";
import { type CheckName, type Course, DEFAULT_WEIGHTS } from "../course.js";
import { type ExamBoard, Stopped } from "./exam-board.js";
import type { Failure, Replay, Verdict } from "./marking.js";

export interface Exam {
  readonly board: ExamBoard;
  readonly course: Course;
  /** The titles of the parts that have failed so far. Later parts leave their faults alone. */
  readonly failed: Set<string>;
}

/** One thing that a check asks for. */
export interface Part<Setting = Exam> {
  readonly title: string;
  /** In points, at the check's usual weight. */
  readonly cost: number;
  /** If one of these parts has failed, this one may fail for the same fault, and costs nothing. */
  readonly after?: readonly string[];
  run(setting: Setting): void;
}

export class Failed extends Error {
  constructor(
    reason: string,
    readonly replay?: Replay,
    /** What stopped the program, if anything did. */
    readonly stop?: Stopped,
  ) {
    super(reason);
  }
}

export function show(text: string): string {
  return shorten(JSON.stringify(text));
}

export function showCall(name: string, values: readonly unknown[]): string {
  return `${name}(${values.map((value) => JSON.stringify(value)).join(", ")})`;
}

export function fail(input: string, expected: string, got: string): never {
  throw new Failed(`${input}: expected ${expected}, got ${got}`);
}

export function failureOf(action: () => void): Failed | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    if (error instanceof Failed) return error;
    throw error;
  }
}

/** Makes a stop of the student's program a failure. */
export function attempt<Result>(
  action: () => Result,
  describe: () => string,
  replay?: () => Replay | undefined,
): Result {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    throw new Failed(`${describe()}: the program stopped: ${error.message}`, replay?.(), error);
  }
}

/** Starts the display, and not main(). */
export function switchOn({ board }: Exam): void {
  attempt(
    () => board.switchOn(),
    () => "lcdStart()",
  );
}

/** Calls a function of ps6/mastermind.ts once for each list of values. */
export function callEach(
  { board }: Exam,
  name: string,
  calls: readonly (readonly unknown[])[],
): string[] {
  const results: string[] = [];
  return attempt(
    () => board.call(GAME_FILE, name, calls, results),
    () => showCall(name, calls[results.length] ?? calls[0]),
  );
}

/** What is left of a check's weight. A tenth of a point is the least that can be lost. */
export function pointsLeft(name: CheckName, cost: number, { weights }: Course): number {
  const share = Math.max(0, 1 - cost / DEFAULT_WEIGHTS[name]);
  return Math.floor(10 * weights[name] * share + 1e-9) / 10;
}

export interface Loss extends Failure {
  readonly cost: number;
}

export function toVerdict(name: CheckName, losses: readonly Loss[], course: Course): Verdict {
  const cost = losses.reduce((sum, loss) => sum + loss.cost, 0);
  const failures = losses.map(({ trial, reason, replay }) => ({ trial, reason, replay }));
  return { name, points: pointsLeft(name, cost, course), failures };
}

/** Gives nothing for a part that passes. */
export function runPart<Setting extends Exam>(
  part: Part<Setting>,
  setting: Setting,
): Failed | undefined {
  const failure = failureOf(() => part.run(setting));
  if (failure) setting.failed.add(part.title);
  return failure;
}

export function isPaidFor({ after = [] }: Pick<Part, "after">, { failed }: Exam): boolean {
  return after.some((title) => failed.has(title));
}

/** It stops once all of the check's points are lost. */
export function findLosses(name: CheckName, parts: readonly Part[], exam: Exam): Loss[] {
  const losses: Loss[] = [];
  for (const part of parts) {
    const failure = runPart(part, exam);
    if (!failure || isPaidFor(part, exam)) continue;
    losses.push({ reason: failure.message, cost: part.cost });
    if (part.cost >= DEFAULT_WEIGHTS[name]) break;
  }
  return losses;
}
