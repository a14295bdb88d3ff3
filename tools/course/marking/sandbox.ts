/** Runs a submission's code in a process that can read two files, write none, and start nothing. */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { ToolError } from "../../errors.js";
import { sibling } from "../sibling.js";
import { allOrNothing, RUN_CHECKS, type Verdict } from "./checks.js";
import type { Job } from "./examiner.js";
import { type Limits, type Outcome, runLimited } from "./limits.js";

/** Node's flags for a process that may read these files, and do nothing else. */
export function confine(...readable: string[]): string[] {
  const isStable = process.allowedNodeEnvironmentFlags.has("--permission");
  return [
    isStable ? "--permission" : "--experimental-permission",
    ...readable.map((path) => `--allow-fs-read=${path}`),
    // Or else the constructor of any of the board's functions would lead out to `process`.
    "--disallow-code-generation-from-strings",
  ];
}

function runJob(examiner: string, job: Job, workDir: string, limits: Limits): Promise<Outcome> {
  const path = join(workDir, "job.json");
  writeFileSync(path, JSON.stringify(job));
  return runLimited([...confine(examiner, path), examiner, path], workDir, limits);
}

/** As one file, it needs no right to read the package, and no compiler in a checkout. */
export async function prepareExaminer(dir: string, limits: Limits): Promise<string> {
  const outfile = join(dir, "examiner.cjs");
  const entry = fileURLToPath(sibling("examiner", import.meta.url));
  await build({ entryPoints: [entry], outfile, bundle: true, platform: "node", target: "es2022" });
  // If it cannot start on this computer, a whole class must not be failed for that.
  const { status, errors } = await runJob(
    outfile,
    { files: "", checks: [], failed: [] },
    dir,
    limits,
  );
  if (status !== 0) throw new ToolError(`${errors}Node cannot start under the marker's limits`);
  return outfile;
}

function readVerdicts(output: string, names: readonly string[]): Verdict[] {
  const verdicts: Verdict[] = [];
  for (const line of output.split("\n").slice(0, -1)) {
    if (!line.startsWith(`{"name":"${names[verdicts.length]}"`)) break;
    verdicts.push(JSON.parse(line));
  }
  return verdicts;
}

/**
 * When a process ends early, a new one takes the rest. A check fails for that only if it came first in
 * its process, so that it never pays for the time that earlier ones have used.
 */
export async function examine(
  examiner: string,
  files: string,
  workDir: string,
  limits: Limits,
): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  while (verdicts.length < RUN_CHECKS.length) {
    const checks = RUN_CHECKS.slice(verdicts.length);
    const failed = verdicts.filter(({ reasons }) => reasons.length > 0).map(({ name }) => name);
    const { output, fault, status } = await runJob(
      examiner,
      { files, checks, failed },
      workDir,
      limits,
    );
    const finished = readVerdicts(output, checks);
    const reason = `the program ${fault ?? `ended with status ${status}`} during this check`;
    verdicts.push(...(finished.length > 0 ? finished : [allOrNothing(checks[0], [reason])]));
  }
  return verdicts;
}
