/** `kit`, and what `build` and `flash` do with --kit. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Command } from "commander";
import { UsageError } from "../errors.js";
import { outputDir, userPath, VERSION } from "../files.js";
import type { Joined, Order } from "../kit/join.js";
import { inKilobytes } from "../kit/kit.js";
import { STEPS } from "../kit/steps.js";
import { boardFamily } from "../sdk/mcconfig.js";
import { WITHOUT_WASM_TOOLS } from "../sdk/moddable.js";
import { chooseWiring, readWiring } from "../wiring/read.js";
import { chooseProgram, type ProgramOptions } from "./program-options.js";

export interface KitOptions extends ProgramOptions {
  readonly kit?: string;
  readonly course?: string;
  readonly drive?: string;
  readonly wiring?: string;
  readonly out?: string;
  readonly debug?: boolean;
}

function refuseEsp32(target: string): void {
  if (boardFamily(target) === "esp32")
    throw new UsageError(
      `a kit is for Picos only. The ESP32 keeps the SDK's own build, which works on every system: run "mastermind flash ${target}"`,
    );
}

/** The variable is for whatever a kit can do, and leaves the rest to the SDK. */
export function chooseKit(target: string, { kit, debug }: KitOptions): string | undefined {
  if (kit !== undefined) refuseEsp32(target);
  const canUseKit = boardFamily(target) === "pico" && !debug;
  const dir = kit ?? (canUseKit ? process.env.MASTERMIND_KIT : undefined);
  return dir ? userPath(dir) : undefined;
}

async function readProgram(options: KitOptions): Promise<Order["program"]> {
  const folder = chooseProgram(options);
  if (!folder) return undefined;
  const { openProgram } = await import("../user-program/folder.js");
  const name = options.exercise ?? options.game ?? folder.dir;
  return { host: folder.sort, name, sources: openProgram(folder) };
}

export async function buildWithKit(
  dir: string,
  target: string,
  options: KitOptions,
): Promise<Joined & { image: string }> {
  const { buildFromKit } = await import("../kit/disk.js");
  const wiring = options.wiring === undefined ? undefined : readWiring(options.wiring, target);
  const order = { target, wiring, program: await readProgram(options) };
  const built = await buildFromKit(dir, order, outputDir(options.out));
  // Whoever has set the variable and forgotten it would wonder why a change to the sources is lost.
  if (!options.kit) console.log(`The firmware is from the kit in ${dir}, by MASTERMIND_KIT.`);
  if (built.size) {
    const [flash, memory] = [built.size.flash, built.size.memory].map(
      ({ bytes, limit }) => `${inKilobytes(bytes)} of ${inKilobytes(limit)}`,
    );
    console.log(`The program takes ${flash} of flash, and at least ${memory} of memory.`);
  }
  console.log(`Built ${built.image}`);
  return built;
}

export async function flashWithKit(
  dir: string,
  target: string,
  options: KitOptions,
): Promise<void> {
  const { copyToPico, findPico, listDrives, waitForPico } = await import("../kit/drive.js");
  const { chipOf } = await import("../kit/join.js");
  const { uf2 } = await buildWithKit(dir, target, options);
  const list = (): string[] => (options.drive ? [userPath(options.drive)] : listDrives());
  if (!findPico(list(), chipOf(target)))
    console.log(`
1. ${STEPS[0]}
2. ${STEPS[1]}
3. The file is copied there. If nothing happens, open the drive in your file manager.

Waiting for the drive${options.drive ? ` at ${options.drive}` : ""}. Press Ctrl+C to stop.`);
  const drive = await waitForPico(list, chipOf(target));
  copyToPico(uf2, drive);
  console.log(`Copied to ${drive}. The Pico restarts by itself.`);
}

async function makeKit(targets: string[], options: KitOptions): Promise<void> {
  targets.forEach(refuseEsp32);
  const wirings = new Map(targets.map((target) => [target, chooseWiring(options.wiring, target)]));
  const course = (await import("../course/skeleton.js")).readCourse(options.course);
  const usual = outputDir(undefined);
  const dir = options.out ? userPath(options.out) : join(usual, `mastermind-kit-${VERSION}`);
  // Here --out names the kit, so it cannot be the cure for a folder in which the SDK cannot build.
  const outDir = /\s/.test(usual) ? mkdtempSync(join(tmpdir(), "mastermind-")) : usual;
  const onProgress = (file: string): void => console.log(`Building ${file}`);
  try {
    const kit = await (await import("../kit/make.js")).makeKit({
      dir,
      outDir,
      wirings,
      course,
      onProgress,
    });
    console.log(
      `\nThe kit is in ${dir}. Hand out the whole folder; its users open instructions.html.`,
    );
    if (!kit.hasXsTools) console.log(`It has no XS tools. ${WITHOUT_WASM_TOOLS}.`);
  } finally {
    if (outDir !== usual) rmSync(outDir, { recursive: true });
  }
}

export function defineKit(program: Command): void {
  program
    .command("kit <targets...>")
    .description("build once for everyone: a folder from which Picos are flashed with no toolchain")
    .option("--out <folder>", "where the kit goes")
    .option("--wiring <file>", "the pins and parts of the boards that it is for, as JSON")
    .option("--course <file>", "the course that its studio sets and marks, as JSON")
    .action(makeKit);
}
