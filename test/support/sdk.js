import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import lockfile from "proper-lockfile";
import { PICO_WIRING } from "../../mcu-app/boards/wiring.js";
import { PROJECT_DIR } from "../../tools/files.js";
import { buildFromKit } from "../../tools/kit/disk.js";
import { makeKit } from "../../tools/kit/make.js";
import { BOOT_ROM_HELP, findBootRom } from "../../tools/sdk/boot-rom.js";
import { buildImage, findLinkerWarnings } from "../../tools/sdk/mcconfig.js";
import { findSdk, findWasmTools } from "../../tools/sdk/moddable.js";
import {
  describeMissing,
  sdkRequirements,
  targetRequirements,
} from "../../tools/sdk/requirements.js";
import { MASTERMIND, scratchDir, succeed } from "./commands.js";

export const OUT_DIR = join(PROJECT_DIR, "build", "tests");

/** Why a target cannot be built here, if it cannot. With no target: why the SDK cannot run. */
export function lacking(target) {
  return describeMissing([...sdkRequirements(), ...(target ? targetRequirements(target) : [])]);
}

export function lackingEmulator() {
  return lacking("pico") ?? (findBootRom() ? undefined : BOOT_ROM_HELP);
}

export function lackingWasmTools() {
  return findWasmTools().path ? undefined : "the SDK's WebAssembly tools have not been built";
}

/** Of the XS linker, and of the C compiler about our files. */
export function expectCleanLink(log) {
  const fromC = log.match(/^.*\b(mcu-app|mcsim)\b.*: warning.*/gm) ?? [];
  const warnings = [...findLinkerWarnings(log), ...fromC];
  assert.equal(warnings.length, 0, `the SDK warns:\n${warnings.join("\n")}`);
}

const KIT_DIR = join(OUT_DIR, "kit");
const KIT_NOTE = join(OUT_DIR, "kit-sources.txt");
const LONGEST_KIT_BUILD_MS = 15 * 60_000;

/** It changes with any source, and with the tools that are installed. */
function fingerprint(targets) {
  const hash = createHash("sha256").update([targets, findWasmTools().path].join());
  const files = ["mcu-app", "sim", "tools"].flatMap((dir) =>
    readdirSync(join(PROJECT_DIR, dir), { recursive: true }).map((name) => join(dir, name)),
  );
  for (const file of ["manifest.json", "package-lock.json", ...files.sort()]) {
    const path = join(PROJECT_DIR, file);
    if (statSync(path).isFile()) hash.update(file).update(readFileSync(path));
  }
  return hash.digest("hex");
}

async function makeKitIfStale() {
  const targets = ["pico", "pico/pico_2"].filter((target) => !lacking(target));
  const wanted = fingerprint(targets);
  mkdirSync(KIT_DIR, { recursive: true });
  // test:web may ask for the kit while test:sdk is making it.
  const retries = { forever: true, maxTimeout: 1000 };
  const unlock = await lockfile.lock(KIT_DIR, { stale: LONGEST_KIT_BUILD_MS, retries });
  try {
    if (existsSync(KIT_NOTE) && readFileSync(KIT_NOTE, "utf8") === wanted) return KIT_DIR;
    rmSync(KIT_NOTE, { force: true });
    const wirings = new Map(targets.map((target) => [target, PICO_WIRING]));
    await makeKit({ dir: KIT_DIR, outDir: OUT_DIR, wirings });
    writeFileSync(KIT_NOTE, wanted);
    return KIT_DIR;
  } finally {
    await unlock();
  }
}

let madeKit;

/** The folder of a kit for a Pico and, if it can be built here, a Pico 2. All tests share it. */
export function sharedKit() {
  madeKit ??= makeKitIfStale();
  return madeKit;
}

/** A UF2 from that kit, which takes a moment where a build takes many seconds. */
export async function joinWithKit(order) {
  return (await buildFromKit(await sharedKit(), { target: "pico", ...order }, scratchDir())).image;
}

/** Runs a command with that kit and Node alone, but for an SDK's XS tools if the kit could get none. */
export async function useKit(...args) {
  const home = scratchDir();
  const MODDABLE = lackingWasmTools() ? findSdk().path : home;
  const absent = { HOME: home, PATH: home, MODDABLE, PICO_SDK_DIR: home, PICO_GCC_ROOT: home };
  const env = { ...absent, MASTERMIND_KIT: await sharedKit() };
  return succeed([...MASTERMIND, ...args, "--out", home], { env });
}

/** The file that `build` or `flash` has named. */
export function builtBy(output) {
  return /^Built (.*)$/m.exec(output)[1];
}

export function buildQuietly(target, options) {
  const built = buildImage({ target, outDir: OUT_DIR, isQuiet: true, ...options });
  expectCleanLink(built.log);
  return built;
}

let release;

/** The Pico's release image. It is a copy, so that later builds leave it as it is. */
export function releaseImage() {
  if (!release) {
    const copy = join(scratchDir(), "release.uf2");
    cpSync(buildQuietly("pico").image, copy);
    release = copy;
  }
  return release;
}

/** A copy of the sources, for a test to change. */
export function copySources(name = "copy") {
  // mcconfig names a build after its folder, so each run takes up the last one's C objects.
  const copy = join(realpathSync(scratchDir()), name);
  for (const part of ["manifest.json", "package.json", "tsconfig.json", "mcu-app", "sim", "tools"])
    cpSync(join(PROJECT_DIR, part), join(copy, part), {
      recursive: true,
      preserveTimestamps: true,
    });
  symlinkSync(join(PROJECT_DIR, "node_modules"), join(copy, "node_modules"), "junction");
  return copy;
}
