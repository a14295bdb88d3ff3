/** Runs a user's mocha tests with this package's mocha, so that their folder needs no install. */
import { existsSync, readdirSync } from "node:fs";
import Module from "node:module";
import { join } from "node:path";
import { describeProblem } from "../compiler/sources.js";
import { sibling } from "../course/sibling.js";
import { UsageError } from "../errors.js";
import { requireHere } from "../files.js";
import { compileProgram, type ProgramFolder } from "./folder.js";
import { findTypeProblems } from "./type-problems.js";

/** A whole game takes a moment on a slow computer, and mocha's own limit is two seconds. */
const TIMEOUT_MS = 60_000;

/** Lets the tests find `mastermind-mcu/sim` wherever the package is installed. */
async function resolveSimHere(): Promise<void> {
  const url = JSON.stringify(sibling("../course/sim", import.meta.url).href);
  const text = `export const resolve = (name, context, next) => next(name === "mastermind-mcu/sim" ? ${url} : name, context);`;
  const hooks = `data:text/javascript,${encodeURIComponent(text)}`;
  // Node 20 has only the older way, and Node 26 warns of it.
  const { registerHooks } = Module as { registerHooks?: (hooks: object) => void };
  if (registerHooks) registerHooks(await import(hooks));
  else Module.register(hooks);
}

/** Says whether they all passed, and the types are right. */
export async function runTests(folder: ProgramFolder, grep: string | undefined): Promise<boolean> {
  const { dir } = folder;
  // A syntax error is better told once than by every test.
  compileProgram(folder);
  const testDir = join(dir, "test");
  const names = existsSync(testDir) ? readdirSync(testDir) : [];
  const files = names
    .filter((name) => name.endsWith(".test.js"))
    .map((name) => join(testDir, name));
  if (files.length === 0) throw new UsageError(`${testDir} holds no file named *.test.js`);
  await resolveSimHere();
  process.chdir(dir);
  const loaded = requireHere("mocha");
  const mocha = new (loaded.default ?? loaded)({ timeout: TIMEOUT_MS, slow: 2000, fgrep: grep });
  for (const file of files) mocha.addFile(file);
  await mocha.loadFilesAsync().catch((error: Error) => {
    throw new UsageError(`a test in ${testDir} cannot be loaded: ${error}`);
  });
  const failureCount = await new Promise<number>((resolve) => mocha.run(resolve));
  // They come last, to stay on the screen: a wrong type is often why a test fails.
  const problems = findTypeProblems(folder);
  if (problems.length > 0) console.log("  The type check failed:\n");
  for (const problem of problems) console.log(`  ${describeProblem(problem)}`);
  return failureCount === 0 && problems.length === 0;
}
