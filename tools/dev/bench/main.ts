/** `npm run bench` measures the release image in emulated time. docs/measurements.md has the method. */
import { fork } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Option } from "commander";
import spawn from "cross-spawn";
import { wholeNumber } from "../../cli/options.js";
import { newCommand, runCommand } from "../../cli/run.js";
import { ToolError, UsageError } from "../../errors.js";
import { PROJECT_DIR } from "../../files.js";
import { readBootRom } from "../../sdk/boot-rom.js";
import { buildImage } from "../../sdk/mcconfig.js";
import { CASES, type Case } from "./cases.js";
import { type Figures, formatFigures, merge, updatePage, worstOf } from "./figures.js";
import { buildOf } from "./images.js";
import type { Failure, Job, Result } from "./worker.js";

const PAGE: string = join(PROJECT_DIR, "docs/measurements.md");
const PLAY_SECONDS = 60;
const QUICK_PLAY_SECONDS = 15;

interface Options {
  readonly quick?: boolean;
  readonly profile?: boolean;
  readonly json?: boolean;
  readonly write?: boolean;
  readonly jobs: number;
  readonly seconds?: number;
  readonly level: number;
}

/** "crossing" picks two cases, and "20x4/crossing" one of them. */
function pick(pattern: string): Case[] {
  const words = pattern.split("/");
  const picked = CASES.filter(({ name }) => words.every((word) => name.split("/").includes(word)));
  if (picked.length > 0) return picked;
  throw new UsageError(`no case is called "${pattern}"; --help lists them`);
}

function familyOf({ name }: Case): string {
  return name.split("/")[0];
}

/** Takes jobs from the list until it is empty, and has one process do them. */
function work(jobs: Job[], onResult: (job: Job, result: Result | Failure) => void): Promise<void> {
  const worker = fork(new URL("worker.ts", import.meta.url));
  let job: Job | undefined;
  worker.on("message", (result: Result | Failure) => {
    if (job) onResult(job, result);
    job = jobs.shift();
    if (job) worker.send(job);
    else worker.disconnect();
  });
  return new Promise((resolve, reject) => {
    worker.on("exit", (status) => {
      if (status === 0) resolve();
      else reject(new ToolError(`the case ${job?.name} failed; its reason is above`));
    });
  });
}

function planJobs(cases: readonly Case[], options: Options): Job[] {
  const images = new Map<string, string>([["none", ""]]);
  return cases.map(({ name, image = "release" }) => {
    if (image !== "none" && !images.has(image)) {
      readBootRom();
      images.set(image, buildImage(buildOf(image)).image);
    }
    return {
      name,
      image: images.get(image) as string,
      profile: options.profile === true,
      seconds: options.seconds ?? (options.quick ? QUICK_PLAY_SECONDS : PLAY_SECONDS),
      level: options.level,
    };
  });
}

async function bench(patterns: string[], options: Options): Promise<void> {
  const cases =
    patterns.length > 0
      ? [...new Set(patterns.flatMap(pick))]
      : CASES.filter(({ isExtra }) => !(isExtra && options.quick));
  const jobs = planJobs(cases, options);
  const results = new Map<string, Result>();
  function onResult({ name }: Job, result: Result | Failure): void {
    if ("error" in result) {
      console.error(`${name} failed: ${result.error}`);
      return;
    }
    results.set(name, result);
    const worst = Object.entries(worstOf(result.figures)).filter(([, figure]) => figure !== 0);
    const took = `${results.size}/${cases.length}, ${result.cpuSeconds.toFixed(0)} s`;
    console.error(`${name} (${took}): ${worst.map((entry) => entry.join(" ")).join(", ")}`);
    if (result.profile) console.error(result.profile);
  }
  const workerCount = Math.min(options.jobs, jobs.length);
  await Promise.all(Array.from({ length: workerCount }, () => work(jobs, onResult)));
  const figuresOf = (some: readonly Case[]): Figures =>
    merge(some.map(({ name }) => results.get(name)?.figures ?? {}));
  const figures = figuresOf(cases);
  console.log(options.json ? JSON.stringify(worstOf(figures)) : formatFigures(figures));
  const lacking = CASES.filter(({ name }) => !results.has(name));
  if (options.write) {
    // A figure is the worst of a whole family of cases, so a family with a gap is left as it stands.
    const whole = cases.filter((one) =>
      lacking.every((other) => familyOf(other) !== familyOf(one)),
    );
    writeFileSync(PAGE, updatePage(readFileSync(PAGE, "utf8"), figuresOf(whole)));
    spawn.sync("npx", ["biome", "format", "--write", PAGE]);
    console.error(`Written: ${[...new Set(whole.map(familyOf))].join(", ") || "nothing"}`);
  }
  const failed = cases.filter((one) => lacking.includes(one)).map(({ name }) => name);
  if (failed.length > 0) throw new ToolError(`these cases failed: ${failed.join(" ")}`);
}

await runCommand(
  newCommand("bench")
    .argument("[cases...]", 'only those with these words in their names, such as "20x4/crossing"')
    .option("--quick", `fewer cases, and ${QUICK_PLAY_SECONDS} s of each action game`)
    .option("--profile", "print where the time of each case's worst sample goes")
    .option("--json", "print the worst figures as one object")
    .addOption(
      new Option("--write", "put the figures into docs/measurements.md").conflicts([
        "quick",
        "seconds",
        "level",
      ]),
    )
    .option("--jobs <count>", "cases at a time", wholeNumber(1, 64), availableParallelism())
    .option(
      "--seconds <count>",
      `of each action game (default: ${PLAY_SECONDS})`,
      wholeNumber(1, 600),
    )
    .option("--level <number>", "that action games start at", wholeNumber(1, 99), 7)
    .addHelpText("after", `\nCases:\n${CASES.map(({ name }) => `  ${name}`).join("\n")}`)
    .action(bench),
);
