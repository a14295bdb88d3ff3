import assert from "node:assert/strict";
import { cpSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { PROJECT_DIR } from "../../tools/files.js";
import { BOOT_ROM_HELP, findBootRom } from "../../tools/sdk/boot-rom.js";
import { buildImage, findLinkerWarnings } from "../../tools/sdk/mcconfig.js";
import {
  describeMissing,
  sdkRequirements,
  targetRequirements,
} from "../../tools/sdk/requirements.js";
import { scratchDir } from "./commands.js";

export const OUT_DIR = join(PROJECT_DIR, "build", "tests");

/** Why a target cannot be built here, if it cannot. With no target: why the SDK cannot run. */
export function lacking(target) {
  return describeMissing([...sdkRequirements(), ...(target ? targetRequirements(target) : [])]);
}

export function lackingEmulator() {
  return lacking("pico") ?? (findBootRom() ? undefined : BOOT_ROM_HELP);
}

/** Of the XS linker, and of the C compiler about our files. */
export function expectCleanLink(log) {
  const fromC = log.match(/^.*\b(mcu-app|mcsim)\b.*: warning.*/gm) ?? [];
  const warnings = [...findLinkerWarnings(log), ...fromC];
  assert.equal(warnings.length, 0, `the SDK warns:\n${warnings.join("\n")}`);
}

export function buildQuietly(target, options) {
  const built = buildImage({ target, outDir: OUT_DIR, isQuiet: true, ...options });
  expectCleanLink(built.log);
  return built;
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
