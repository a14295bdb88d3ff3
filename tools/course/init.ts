import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative } from "node:path";
import { describeFileError, UsageError } from "../errors.js";
import { PROJECT_DIR } from "../files.js";
import { findOnPath } from "../sdk/search.js";
import { isFile } from "./source.js";

const SKELETON_DIR: string = join(PROJECT_DIR, "tools/course/skeleton");

/** Each file of the skeleton, and where it is kept. */
export function listSkeleton(): Map<string, string> {
  const files = readdirSync(SKELETON_DIR, { recursive: true, encoding: "utf8" })
    .map((name): [string, string] => [name.replaceAll("\\", "/"), join(SKELETON_DIR, name)])
    .filter(([, path]) => isFile(path));
  files.push(["types/board.d.ts", join(PROJECT_DIR, "mcu-app/exercise/board.d.ts")]);
  return new Map(files.sort());
}

/** Writes all of the skeleton, or none of it if any of its files is there already. */
export function writeSkeleton(dir: string, shownName: string): string[] {
  const files = listSkeleton();
  const names = [...files.keys()];
  try {
    const taken = names.find((name) => lstatSync(join(dir, name), { throwIfNoEntry: false }));
    if (taken) throw new UsageError(`${join(shownName, taken)} exists, so nothing was written`);
    for (const name of names) mkdirSync(dirname(join(dir, name)), { recursive: true });
    // A copy would keep the modes of a read-only install.
    for (const [name, path] of files)
      writeFileSync(join(dir, name), readFileSync(path), { flag: "wx" });
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new UsageError(`cannot write to ${shownName}: ${describeFileError(error)}`);
  }
  return names;
}

/** What to run in a skeleton whose npm scripts would not find `mastermind`, as in a checkout. */
export function findInstallCommand(dir: string): string | undefined {
  // npm and npx add folders of node_modules to the path, for this one run.
  if (findOnPath("mastermind")?.includes("node_modules") === false) return undefined;
  const folders = createRequire(join(dir, "package.json")).resolve.paths("mastermind-mcu") ?? [];
  if (folders.some((folder) => isFile(join(folder, ".bin", "mastermind")))) return undefined;
  const path = relative(realpathSync(dir), PROJECT_DIR).replaceAll("\\", "/");
  // Without the dot, npm would take "a/b" for a repository.
  return `npm install --no-save "${/^\.\.|:/.test(path) ? path : `./${path}`}"`;
}
