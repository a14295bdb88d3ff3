import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { UsageError } from "../errors.js";
import { MEGABYTE, readLimitedFile } from "../read-file.js";

const ROM_BYTES = 16_384;
/** "Mu" and version 1, at offset 0x10 of every RP2040 boot ROM. */
const ROM_MAGIC = 0x01754d;

export const BOOT_ROM_HELP: string =
  "the emulator needs the RP2040's boot ROM: set RP2040_BOOTROM to demo/bootrom.ts of " +
  "https://github.com/wokwi/rp2040js, or to a 16 KB binary";

export function findBootRom(): string | undefined {
  const usual = join(homedir(), "pico", "rp2040js", "demo", "bootrom.ts");
  return process.env.RP2040_BOOTROM || (existsSync(usual) ? usual : undefined);
}

/** Reads a binary, or a source file that lists the ROM's words in hex. The file is never run. */
export function readBootRom(path: string | undefined = findBootRom()): Uint32Array {
  if (!path) throw new UsageError(BOOT_ROM_HELP);
  if (!existsSync(path)) throw new UsageError(`there is no boot ROM at ${path}`);
  const file = readLimitedFile(path, `the boot ROM ${path}`, MEGABYTE);
  const words =
    file.length === ROM_BYTES
      ? new Uint32Array(new Uint8Array(file).buffer)
      : Uint32Array.from(file.toString().match(/0x[0-9a-f]{8}\b/gi) ?? [], Number);
  if ((words[4] & 0xffffff) !== ROM_MAGIC || words.byteLength > ROM_BYTES) {
    throw new UsageError(`${path} is not an RP2040 boot ROM`);
  }
  return words;
}
