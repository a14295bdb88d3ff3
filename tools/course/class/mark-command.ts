/** `exercise mark`, from the names on its command line to its report. */
import { readCourse } from "../skeleton.js";
import { markAll } from "./class.js";
import { findAlike } from "./likeness.js";
import { checkOutputs, type Outputs, writeOutputs } from "./outputs.js";
import { toJsonLines, toReport } from "./report.js";
import { labelOf } from "./results.js";
import { listSubmissions } from "./submissions.js";

export interface MarkOptions extends Outputs {
  readonly course?: string;
  readonly json?: boolean;
  readonly requirePass?: boolean;
}

export async function markClass(given: readonly string[], options: MarkOptions): Promise<void> {
  const course = readCourse(options.course);
  const submissions = await listSubmissions(given);
  checkOutputs(options);
  const marks = await markAll(submissions, course, (mark, count) => {
    const outcome = mark.status === "marked" ? `${mark.percent}%` : mark.status;
    if (submissions.length > 1)
      console.error(`${count}/${submissions.length} ${labelOf(mark)}: ${outcome}`);
  });
  const results = { course, marks, alike: findAlike(marks) };
  if (options.requirePass && !marks.every(({ passed }) => passed)) process.exitCode = 1;
  // The files come first: a reader such as `head` ends the command by leaving.
  try {
    await writeOutputs(options, results);
  } finally {
    console.log(options.json ? toJsonLines(results) : toReport(results));
  }
}
