/** Reads for the compiler. It is the one file here that needs Node. */
import { type Dirent, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { describeFileError, UsageError } from "../errors.js";
import { requireHere } from "../files.js";
import { readTextFile } from "../read-file.js";
import { type Compilation, compile, type ProgramKind } from "./compile.js";
import { describeProblem, LARGEST_FILE_BYTES, type Sources } from "./sources.js";
import { FIRST_LIB } from "./type-checker.js";

const DEEPEST_FOLDER = 8;

/** Whether a path is a plain file that lies in a folder, wherever the links on its way lead. */
function isFileWithin(dir: string, path: string): boolean {
  try {
    const way = relative(realpathSync(dir), realpathSync(path));
    return way.split(sep)[0] !== ".." && !isAbsolute(way) && statSync(path).isFile();
  } catch {
    return false;
  }
}

function* listTypeScript(dir: string, folder: string, depth: number): Generator<string> {
  let entries: Dirent[] = [];
  try {
    entries = readdirSync(join(dir, folder), { withFileTypes: true });
  } catch {
    // An import from a folder that cannot be read is told as a missing file.
  }
  for (const entry of entries) {
    const path = folder + entry.name;
    if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
    if (entry.isDirectory() && depth < DEEPEST_FOLDER)
      yield* listTypeScript(dir, `${path}/`, depth + 1);
    else if (path.endsWith(".ts") && isFileWithin(dir, join(dir, path))) yield path;
  }
}

/** The .ts files in a folder, or in the part of it that `under` names, as in "ps6/". */
export function openSources(dir: string, under = ""): Sources {
  try {
    if (!statSync(dir).isDirectory()) throw new UsageError(`${dir} is not a folder`);
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new UsageError(`cannot read ${dir}: ${describeFileError(error)}`);
  }
  const paths = new Set(listTypeScript(dir, under, 0));
  return {
    keys: () => paths,
    get: (path) =>
      paths.has(path) ? readTextFile(join(dir, path), path, LARGEST_FILE_BYTES) : undefined,
  };
}

/** Throws at the first fault. */
export function compileFolder(dir: string, kind: ProgramKind, under = ""): Compilation {
  const compilation = compile(openSources(dir, under), kind);
  const [fault] = compilation.faults;
  if (fault) throw new UsageError(`in ${dir}, ${describeProblem(fault)}`);
  return compilation;
}

/** TypeScript's declarations of JavaScript itself, for `Declarations.files`. */
export function readLibs(): Record<string, string> {
  const dir = dirname(requireHere.resolve("typescript6"));
  const libs: Record<string, string> = {};
  const names = new Set([FIRST_LIB]);
  for (const name of names) {
    libs[name] = readFileSync(join(dir, name), "utf8");
    for (const [, other] of libs[name].matchAll(/<reference lib="(.+?)"/g))
      names.add(`lib.${other}.d.ts`);
  }
  return libs;
}
