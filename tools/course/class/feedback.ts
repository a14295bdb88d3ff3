/** A text for each student. It says nothing of any other. */
import { CHECK_NAMES, type Course } from "../course.js";
import { describeFailure, type Failure } from "../marking/marking.js";
import type { Mark } from "./class.js";
import { commandOf, printable, type Results, resultOf, UNPLAYABLE } from "./results.js";

const NAME_WIDTH: number = Math.max(...CHECK_NAMES.map((name) => name.length));
const LONGEST_FILE_NAME = 80;

function explain(failure: Failure): string[] {
  const command = failure.replay ? commandOf(failure.replay) : "npm run mark";
  return [`  - ${describeFailure(failure)}`, `    See it again: ${command}`];
}

function listLines(mark: Mark, { weights, passMark }: Course): string[] {
  const { student, id, name, status, unplayable, remarks } = mark;
  const lines = [student ? `${student} (${id})` : name, ""];
  if (status === "marked") {
    lines.push(`Result: ${resultOf(mark)}, with ${mark.percent}%. The pass mark is ${passMark}%.`);
    if (unplayable)
      lines.push("", `Whatever the points add up to, ${UNPLAYABLE}.`, ...explain(unplayable));
    lines.push("");
    for (const { name, points, failures } of mark.verdicts) {
      const score = `${points}`.padStart(5);
      lines.push(
        `${name.padEnd(NAME_WIDTH)}${score} of ${weights[name]}`,
        ...failures.flatMap(explain),
      );
    }
  } else {
    const what = status === "not found" ? "was not found" : status;
    lines.push(`Your work ${what}, so your teacher will look at it.`, `  - ${mark.reason}`);
  }
  if (remarks.length > 0)
    lines.push("", "These remarks cost nothing:", ...remarks.map((remark) => `  - ${remark}`));
  if (lines.some((line) => line.includes("See it again")))
    lines.push("", "Run the commands in the folder that holds your ps6/.");
  return lines;
}

/** By the names of their files, which differ on every disk, even for students with one name. */
export function toFeedback({ course, marks }: Results): Map<string, string> {
  const files = new Map<string, string>();
  const taken = new Set<string>();
  for (const mark of marks) {
    const safe = printable(mark.name.slice(0, LONGEST_FILE_NAME)).replace(/[<>:"/\\|?*]|^\./g, "_");
    let stem = safe;
    for (let count = 2; taken.has(stem.toLowerCase()); count++) stem = `${safe} (${count})`;
    taken.add(stem.toLowerCase());
    files.set(`${stem}.txt`, `${listLines(mark, course).map(printable).join("\n")}\n`);
  }
  return files;
}
