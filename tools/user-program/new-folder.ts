import { existsSync, lstatSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative } from "node:path";
import which from "which";
import { describeFileError, UsageError } from "../errors.js";
import { PROJECT_DIR } from "../files.js";

/** Writes all of these texts by their paths, or none if any of the files is there already. */
export function writeFolder(
  dir: string,
  shownName: string,
  files: ReadonlyMap<string, string>,
): void {
  const names = [...files.keys()];
  try {
    const taken = names.find((name) => lstatSync(join(dir, name), { throwIfNoEntry: false }));
    if (taken) throw new UsageError(`${join(shownName, taken)} exists, so nothing was written`);
    for (const name of names) mkdirSync(dirname(join(dir, name)), { recursive: true });
    for (const [name, text] of files) writeFileSync(join(dir, name), text, { flag: "wx" });
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new UsageError(`cannot write to ${shownName}: ${describeFileError(error)}`);
  }
}

/** What to run in a folder whose npm scripts would not find `mastermind`, as in a checkout. */
export function findInstallCommand(dir: string): string | undefined {
  // npm and npx add folders of node_modules to the path, for this one run.
  const commands = which.sync("mastermind", { all: true, nothrow: true }) ?? [];
  if (commands.some((path) => !path.includes("node_modules"))) return undefined;
  const folders = createRequire(join(dir, "package.json")).resolve.paths("mastermind-mcu") ?? [];
  if (folders.some((folder) => existsSync(join(folder, ".bin", "mastermind")))) return undefined;
  const path = relative(realpathSync(dir), PROJECT_DIR).replaceAll("\\", "/");
  // Without the dot, npm would take "a/b" for a repository.
  return `npm install --no-save "${/^\.\.|:/.test(path) ? path : `./${path}`}"`;
}
