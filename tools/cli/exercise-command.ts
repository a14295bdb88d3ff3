/** exercise init, test and mark. Each loads its parts when it runs, so that no other command waits. */
import { join } from "node:path";
import type { Command } from "commander";
import { UsageError } from "../errors.js";
import { userPath } from "../files.js";

/** An unset shell variable gives an empty name, which would otherwise mean the current folder. */
function folderName(text: string): string {
  if (text === "") throw new UsageError("the name of a folder is empty");
  return text;
}

async function init(folder: string): Promise<void> {
  const { findInstallCommand, writeSkeleton } = await import("../course/init.js");
  for (const name of writeSkeleton(userPath(folder), folder)) console.log(join(folder, name));
  console.log(`\nBegin with ${join(folder, "TASK.md")}.`);
  const install = findInstallCommand(userPath(folder));
  if (install)
    console.log(`Its commands need this package, so first run in ${folder}:\n  ${install}`);
}

async function test(folder: string, { grep }: { grep?: string }): Promise<void> {
  const { runTests } = await import("../course/run-tests.js");
  if (!(await runTests(userPath(folder), grep))) process.exitCode = 1;
}

async function mark(folders: string[], options: { csv?: string; json?: boolean }): Promise<void> {
  const { markClass } = await import("../course/marking/class.js");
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
    .action(init);
  exercise
    .command("test")
    .description("run the mocha tests in a student's folder")
    .argument("[folder]", "the one that holds ps6/", folderName, ".")
    .option("--grep <text>", "only the tests with this in their names")
    .action(test);
  exercise
    .command("mark")
    .description("mark one submission, or a class")
    .argument("<folders...>", "each holds a README and ps6/")
    .option("--csv <file>", "also write the marks for a spreadsheet")
    .option("--json", "print a line of JSON for each folder, in the place of the table")
    .action(mark);
}
