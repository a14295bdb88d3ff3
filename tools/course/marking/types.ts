import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { shorten } from "../../errors.js";
import { requireHere } from "../../files.js";
import { EXERCISE } from "../exercise.js";
import { listSkeleton } from "../init.js";
import { type Limits, runLimited } from "./limits.js";

const LONGEST_ERROR = 200;

/** By the skeleton's own settings and types, whatever a student has done to theirs. */
export async function findTypeErrors(
  dir: string,
  workDir: string,
  limits: Limits,
): Promise<string[]> {
  const skeleton = listSkeleton();
  const project = join(workDir, "tsconfig.json");
  const settings = {
    extends: skeleton.get("tsconfig.json"),
    compilerOptions: { paths: { board: [skeleton.get("types/board.d.ts")] } },
    files: [...EXERCISE.entries.map((name) => join(dir, name)), skeleton.get("types/globals.d.ts")],
    include: [],
  };
  writeFileSync(project, JSON.stringify(settings));
  const tsc = join(dirname(requireHere.resolve("typescript/package.json")), "bin", "tsc");
  const args = [tsc, "-p", project, "--pretty", "false", "--singleThreaded"];
  const { output, fault, status } = await runLimited(args, dir, limits);
  if (status === 0) return [];
  const errors = [...output.matchAll(/^(.+?)\((\d+),\d+\): error TS\d+: (.*)/gm)];
  if (errors.length === 0) return [`the type check ${fault ?? `ended with status ${status}`}`];
  const [, file, line, message] = errors[0];
  const more = errors.length > 1 ? ` (the first of ${errors.length} type errors)` : "";
  return [`${file}:${line}: ${shorten(message, LONGEST_ERROR)}${more}`];
}
