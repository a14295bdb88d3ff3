/** Marks many folders, one on each core. */
import { appendFileSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, constants, tmpdir } from "node:os";
import { join } from "node:path";
import { describeFileError, UsageError } from "../../errors.js";
import { userPath } from "../../files.js";
import { LIMITS, type Limits } from "./limits.js";
import { printable, toCsv, toJson, toTable } from "./report.js";
import { prepareExaminer } from "./sandbox.js";
import { type Mark, markSubmission } from "./submission.js";

/** Each may use a gigabyte. */
const MOST_AT_ONCE = 8;

function locate(folder: string): string {
  try {
    return realpathSync(userPath(folder));
  } catch (error) {
    throw new UsageError(`cannot read ${printable(folder)}: ${describeFileError(error)}`);
  }
}

/** `onMark` is told of each mark in the order of the folders. */
export async function markFolders(
  folders: readonly string[],
  onMark: (mark: Mark, count: number) => void = () => {},
  limits: Limits = LIMITS,
): Promise<Mark[]> {
  const dirs = folders.map(locate);
  // Node's permissions go by real paths.
  const scratchDir = realpathSync(mkdtempSync(join(tmpdir(), "mastermind-")));
  const cleanUp = (): void => rmSync(scratchDir, { recursive: true, force: true });
  process.once("exit", cleanUp);
  const office = { scratchDir, examiner: await prepareExaminer(scratchDir, limits), limits };
  const marks: Mark[] = [];
  const waiting = dirs.entries();
  let told = 0;

  async function work(): Promise<void> {
    for (const [index, dir] of waiting) {
      marks[index] = await markSubmission(folders[index], dir, office);
      while (marks[told]) onMark(marks[told], ++told);
    }
  }

  await Promise.all(Array.from({ length: Math.min(availableParallelism(), MOST_AT_ONCE) }, work));
  process.off("exit", cleanUp);
  cleanUp();
  return marks;
}

function writeCsv(name: string, write: (path: string) => void): void {
  try {
    write(userPath(name));
  } catch (error) {
    throw new UsageError(`cannot write ${name}: ${describeFileError(error)}`);
  }
}

export async function markClass(
  folders: readonly string[],
  { csv, json }: { csv?: string; json?: boolean },
): Promise<void> {
  // A slip in a name is told now, and not after minutes of marking.
  folders.forEach(locate);
  if (csv) writeCsv(csv, (path) => appendFileSync(path, ""));
  process.once("SIGINT", () => process.exit(128 + constants.signals.SIGINT));
  const marks = await markFolders(folders, (mark, count) => {
    if (json) console.log(toJson(mark));
    if (folders.length > 1)
      console.error(`${count}/${folders.length} ${printable(mark.folder)}: ${mark.percent}%`);
  });
  if (!json) console.log(toTable(marks));
  if (csv) writeCsv(csv, (path) => writeFileSync(path, toCsv(marks)));
}
