/** The marks as JUnit XML, which CI systems show: a suite for each student, a test for each check. */
import junit, { type Builder } from "junit-report-builder";
import { describeFailure } from "../marking/marking.js";
import { labelOf, printable, type Results, resultOf, UNPLAYABLE } from "./results.js";

export function toJunit({ course, marks }: Results): string {
  // Its types are those of an ES module, and it is a CommonJS one.
  const builder = (junit as unknown as Builder).newBuilder();
  for (const mark of marks) {
    const suite = builder.testSuite().name(labelOf(mark));
    suite.property("percent", `${mark.percent}`);
    // A test keeps its name whatever its points, so that CI can follow it from run to run.
    const addTest = (name: string, lines: readonly string[]): void => {
      const test = suite.testCase().className(labelOf(mark)).name(name);
      const text = lines.map(printable);
      if (text.length > 0) test.failure(text[0]).stacktrace(text.join("\n"));
    };
    const outcome = [`${resultOf(mark)}: ${mark.reason ?? `${mark.percent}%`}`];
    if (mark.unplayable) outcome.push(`${UNPLAYABLE}: ${mark.unplayable.reason}`);
    addTest(`the pass mark of ${course.passMark}%`, mark.passed ? [] : outcome);
    for (const { name, points, failures } of mark.verdicts) {
      const score = `${points} of ${course.weights[name]} points`;
      addTest(name, failures.length > 0 ? [score, ...failures.map(describeFailure)] : []);
    }
  }
  return builder.build();
}
