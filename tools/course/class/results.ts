/** What all the forms of the marks have in common. */
import { CHECK_NAMES, type Course } from "../course.js";
import { describeFailure, type Failure, type Replay } from "../marking/marking.js";
import type { Mark } from "./class.js";
import type { Pair } from "./likeness.js";

export interface Results {
  readonly course: Course;
  /** In the order in which they were given. */
  readonly marks: readonly Mark[];
  readonly alike: readonly Pair<Mark>[];
}

export const UNPLAYABLE = "a pass needs a game that can be played to a win and to a loss";
export const MARK_HEADINGS: readonly string[] = ["group", "percent", "result", ...CHECK_NAMES];

/** Names and messages are a student's, and must not steer a terminal or spoil a file. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029\ufffe\uffff]/gu, " ").normalize();
}

export function labelOf({ student, id, folder }: Mark): string {
  return printable(student ? `${student} (${id})` : folder);
}

export function resultOf({ status, passed }: Mark): string {
  if (status !== "marked") return status;
  return passed ? "pass" : "fail";
}

/** Under `MARK_HEADINGS`. Work that is set apart has no mark yet, and must not be copied as a zero. */
export function cellsOf(mark: Mark): (string | number | undefined)[] {
  const figures = [mark.percent, ...mark.verdicts.map(({ points }) => points)];
  const [percent, ...points] = figures.map((each) => (mark.status === "marked" ? each : undefined));
  return [mark.group, percent, resultOf(mark), ...points];
}

/** Those that the teacher has to look at come first. */
export function byUrgency(marks: readonly Mark[]): Mark[] {
  return marks.toSorted((a, b) => Number(a.status === "marked") - Number(b.status === "marked"));
}

/** It is for the folder that holds ps6/. Only the marker's own keys and digits go into it. */
export function commandOf({ secret, seed, keys }: Replay): string {
  return `npx mastermind --exercise . --secret ${secret} --seed ${seed} --keys "${keys}"`;
}

/** For work that is set apart, the reason is all: the rest of its failures follow from that. */
export function notesOf(mark: Mark, hasCommands = false): string[] {
  const { status, reason, unplayable, verdicts, remarks } = mark;
  const toLines = (heading: string, failure: Failure): string[] => [
    `${heading}: ${describeFailure(failure)}`,
    ...(hasCommands && failure.replay ? [`  See it again: ${commandOf(failure.replay)}`] : []),
  ];
  const failures = [
    ...(unplayable ? toLines(UNPLAYABLE, unplayable) : []),
    ...verdicts.flatMap(({ name, failures }) => failures.flatMap((each) => toLines(name, each))),
  ];
  return [
    ...(status === "marked" ? failures : [`${status}: ${reason}`]),
    ...remarks.map((remark) => `remark: ${remark}`),
  ].map(printable);
}
