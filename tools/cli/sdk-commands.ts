/** build, flash, sim and doctor: the commands that call the Moddable SDK. */

import { once } from "node:events";
import { type Command, Option } from "commander";
import { ToolError, UsageError } from "../errors.js";
import { outputDir } from "../files.js";
import { diagnose } from "../sdk/doctor.js";
import { flashBoard } from "../sdk/flash.js";
import { type Build, boardFamily, buildImage } from "../sdk/mcconfig.js";
import { describeMissing, sdkRequirements, targetRequirements } from "../sdk/requirements.js";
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
import {
  buildWithKit,
  chooseKit,
  defineKit,
  flashWithKit,
  type KitOptions,
} from "./kit-commands.js";
import { exerciseOption, gameFolderOption, programInBuild } from "./program-options.js";
import { prepareStateDir } from "./state-file.js";

interface BuildOptions extends KitOptions {
  readonly check?: boolean;
}

async function planBuild(target: string, options: BuildOptions): Promise<Build> {
  boardFamily(target);
  const wiring = chooseWiring(options.wiring, target);
  const unchecked = describeUnchecked(target);
  if (options.check && !TARGETS.has(target)) throw new UsageError(unchecked);
  if (unchecked) console.error(unchecked);
  const outDir = outputDir(options.out);
  const program = await programInBuild(options, outDir);
  return { target, outDir, program, isDebug: options.debug, config: { wiring } };
}

/** Most people who lack a Pico's toolchain do not need it. */
async function planSdkBuild(target: string, options: BuildOptions): Promise<Build> {
  const plan = await planBuild(target, options);
  const missing =
    boardFamily(target) === "pico" &&
    describeMissing([...sdkRequirements(), ...targetRequirements(target)]);
  if (missing) throw new ToolError(`${missing} (or, if you were given a kit, add --kit FOLDER)`);
  return plan;
}

function formatSetting(key: string, value: unknown): string {
  if (key === "lcdAddress") return `0x${Number(value).toString(16)}`;
  const parts = [value]
    .flat()
    .map((part) => (typeof part === "object" ? JSON.stringify(part) : part));
  return parts.join(", ") || "not wired";
}

async function checkWiring(target: string, options: BuildOptions): Promise<void> {
  const plan = await planBuild(target, options);
  if (options.wiring === undefined)
    throw new UsageError("--check needs a file to check: add --wiring FILE");
  console.log(`The wiring is good for ${target}:`);
  for (const [key, value] of Object.entries(plan.config?.wiring as object))
    console.log(`  ${key}: ${formatSetting(key, value)}`);
}

async function build(target: string, options: BuildOptions): Promise<void> {
  const kit = chooseKit(target, options);
  if (options.check) await checkWiring(target, options);
  else if (kit) await buildWithKit(kit, target, options);
  else console.log(`\nBuilt ${buildImage(await planSdkBuild(target, options)).image}`);
}

async function flash(target: string, options: BuildOptions): Promise<void> {
  const kit = chooseKit(target, options);
  if (kit) await flashWithKit(kit, target, options);
  else if (options.drive) throw new UsageError("--drive needs a kit: add --kit FOLDER");
  else flashBoard(await planSdkBuild(target, options));
}

async function simulate(options: BoardOptions & BuildOptions): Promise<void> {
  const setup = readBoardSetup(options);
  const stateDir = readStateDir(options);
  const { buildSimulation, openMcsim } = await import("../sdk/mcsim.js");
  const paths = await buildSimulation({
    setup,
    stateDir,
    outDir: outputDir(options.out),
    program: await programInBuild(options, outputDir(options.out)),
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
  function defineForBoard(usage: string, description: string): Command {
    const kit = new Option("--kit <folder>", "use a kit, and no toolchain (or set MASTERMIND_KIT)");
    return define(usage, description)
      .addOption(gameFolderOption())
      .option("--wiring <file>", "your own pins and parts, as JSON")
      .addOption(kit.conflicts("debug"));
  }
  defineForBoard("build <target>", "build the firmware for pico, esp32, pico/pico_w...")
    .option("--check", "only check the wiring file; needs no SDK")
    .action(build);
  defineForBoard("flash <target>", "build the firmware, and put it on a board")
    .option("--drive <folder>", "with a kit: the Pico's drive, if it is not found")
    .action(flash);
  defineKit(program);
  addBoardOptions(define("sim", "build the firmware, and play it in mcsim")).action(simulate);
  program
    .command("doctor")
    .description("say which tools are installed, and which are missing or wrong")
    .action(() => console.log(diagnose()));
}
