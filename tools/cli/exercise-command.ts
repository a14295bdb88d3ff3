/** exercise init, test and mark. Each loads its parts when it runs, so that no other command waits. */
import { join } from "node:path";
import { type Command, Option } from "commander";
import type { MarkOptions } from "../course/class/mark-command.js";
import { UsageError } from "../errors.js";
import { userPath } from "../files.js";

/** An unset shell variable gives an empty name, which would otherwise mean the current folder. */
function folderName(text: string): string {
  if (text === "") throw new UsageError("the name of a folder is empty");
  return text;
}

function courseOption(): Option {
  return new Option("--course <file>", "the weights, pass mark, tries and language, as JSON");
}

async function init(folder: string, { course }: { course?: string }): Promise<void> {
  const { readCourse, readSkeleton } = await import("../course/skeleton.js");
  const { findInstallCommand, writeFolder } = await import("../user-program/new-folder.js");
  const files = readSkeleton(readCourse(course));
  writeFolder(userPath(folder), folder, files);
  for (const name of files.keys()) console.log(join(folder, name));
  console.log(`\nBegin with ${join(folder, "TASK.md")}.`);
  const install = findInstallCommand(userPath(folder));
  if (install)
    console.log(`Its commands need this package, so first run in ${folder}:\n  ${install}`);
}

async function test(folder: string, { grep }: { grep?: string }): Promise<void> {
  const { runTests } = await import("../user-program/run-tests.js");
  if (!(await runTests({ sort: "exercise", dir: userPath(folder) }, grep))) process.exitCode = 1;
}

async function mark(folders: string[], options: MarkOptions): Promise<void> {
  const { markClass } = await import("../course/class/mark-command.js");
  await markClass(folders.map(folderName), options);
}

export function defineExercise(program: Command): void {
  const exercise = program
    .command("exercise")
    .description("hand out, test and mark the students' exercise")
    .helpCommand(true)
    .action(() => {
      throw new UsageError("exercise takes init, test or mark");
    });
  exercise
    .command("init")
    .description("write the task and the files to fill in; it overwrites nothing")
    .argument("<folder>", "made if it is not there", folderName)
    .addOption(courseOption())
    .action(init);
  exercise
    .command("test")
    .description("check the types in a student's folder, and run its mocha tests")
    .argument("[folder]", "the one that holds ps6/", folderName, ".")
    .option("--grep <text>", "only the tests with this in their names")
    .action(test);
  exercise
    .command("mark")
    .description("mark one submission, or a class")
    .argument("<work...>", "a folder or a zip, of one student or of the class")
    .addOption(courseOption())
    .option("--feedback <folder>", "write a text for each student there")
    .option("--xlsx <file>", "write a gradebook")
    .option("--csv <file>", "write the marks as CSV")
    .option("--junit <file>", "write the marks as JUnit XML, for CI")
    .option("--json", "print a line of JSON for each student, in the place of the report")
    .option("--require-pass", "end with status 1 unless everyone passes")
    .action(mark);
}
