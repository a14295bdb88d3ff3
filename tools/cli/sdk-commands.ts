/** build, flash, sim and doctor: the commands that call the Moddable SDK. */

import { once } from "node:events";
import type { Command } from "commander";
import { ToolError, UsageError } from "../errors.js";
import { outputDir } from "../files.js";
import { diagnose } from "../sdk/doctor.js";
import { flashBoard } from "../sdk/flash.js";
import { type Build, boardFamily, buildImage } from "../sdk/mcconfig.js";
import { ensureDebugger } from "../sdk/xsbug.js";
import { describeUnchecked } from "../wiring/boards.js";
import { chooseWiring } from "../wiring/read.js";
import { TARGETS } from "../wiring/targets.js";
import {
  addBoardOptions,
  type BoardOptions,
  readBoardSetup,
  readStateDir,
} from "./board-options.js";
import { type ExerciseOptions, exerciseInBuild, exerciseOption } from "./exercise-option.js";
import { prepareStateDir } from "./state-file.js";

interface BuildOptions extends ExerciseOptions {
  readonly wiring?: string;
  readonly check?: boolean;
  readonly out?: string;
  readonly debug?: boolean;
}

async function planBuild(target: string, options: BuildOptions): Promise<Build> {
  boardFamily(target);
  const wiring = chooseWiring(options.wiring, target);
  const unchecked = describeUnchecked(target);
  if (options.check && !TARGETS.has(target)) throw new UsageError(unchecked);
  if (unchecked) console.error(unchecked);
  const outDir = outputDir(options.out);
  const program = await exerciseInBuild(options, outDir);
  return { target, outDir, program, isDebug: options.debug, config: { wiring } };
}

function formatSetting(key: string, value: unknown): string {
  if (key === "lcdAddress") return `0x${Number(value).toString(16)}`;
  const parts = [value]
    .flat()
    .map((part) => (typeof part === "object" ? JSON.stringify(part) : part));
  return parts.join(", ") || "not wired";
}

async function build(target: string, options: BuildOptions): Promise<void> {
  const plan = await planBuild(target, options);
  if (!options.check) {
    console.log(`\nBuilt ${buildImage(plan).image}`);
    return;
  }
  if (options.wiring === undefined)
    throw new UsageError("--check needs a file to check: add --wiring FILE");
  console.log(`The wiring is good for ${target}:`);
  for (const [key, value] of Object.entries(plan.config?.wiring as object))
    console.log(`  ${key}: ${formatSetting(key, value)}`);
}

async function flash(target: string, options: BuildOptions): Promise<void> {
  flashBoard(await planBuild(target, options));
}

async function simulate(options: BoardOptions & BuildOptions): Promise<void> {
  const setup = readBoardSetup(options);
  const stateDir = readStateDir(options);
  const { buildSimulation, openMcsim } = await import("../sdk/mcsim.js");
  const paths = await buildSimulation({
    setup,
    stateDir,
    outDir: outputDir(options.out),
    program: await exerciseInBuild(options, outputDir(options.out)),
    isDebug: options.debug,
  });
  prepareStateDir(stateDir);
  if (options.debug) await ensureDebugger();
  const mcsim = openMcsim(paths);
  for (const signal of ["SIGINT", "SIGTERM"] as const) process.once(signal, () => mcsim.kill());
  const [status] = await once(mcsim, "exit");
  if (status)
    throw new ToolError(
      `mcsim ended with status ${status}; it needs a desktop to open its window on`,
    );
}

export function defineSdkCommands(program: Command): void {
  function define(usage: string, description: string): Command {
    return program
      .command(usage)
      .description(description)
      .option("--out <folder>", "where the build goes")
      .addOption(exerciseOption())
      .option("--debug", "build for the xsbug debugger, with the lines of the .ts files");
  }
  const wiringFlag = ["--wiring <file>", "your own pins and parts, as JSON"] as const;
  define("build <target>", "build the firmware for pico, esp32, pico/pico_w...")
    .option(...wiringFlag)
    .option("--check", "only check the wiring file; needs no SDK")
    .action(build);
  define("flash <target>", "build the firmware, and put it on a board")
    .option(...wiringFlag)
    .action(flash);
  addBoardOptions(define("sim", "build the firmware, and play it in mcsim")).action(simulate);
  program
    .command("doctor")
    .description("say which tools are installed, and which are missing or wrong")
    .action(() => console.log(diagnose()));
}
