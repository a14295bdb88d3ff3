/** The drive that a Pico shows while it waits for a UF2 file. */
import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { PicoChip } from "../../sim/emulator/uf2.js";
import { describeFileError, ToolError, UsageError } from "../errors.js";

const INFO_FILE = "INFO_UF2.TXT";
const LOOK_EVERY_MS = 250;
const BOARD_IDS: Readonly<Record<string, PicoChip>> = { "RPI-RP2": "RP2040", RP2350: "RP2350" };

function foldersIn(dir: string): string[] {
  try {
    return readdirSync(dir).map((name) => join(dir, name));
  } catch {
    return [];
  }
}

/** Every place where this kind of computer may show a drive. */
export function listDrives(platform: string = process.platform, root = "/"): string[] {
  if (platform === "win32") return [..."DEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `${letter}:\\`);
  if (platform === "darwin") return foldersIn(join(root, "Volumes"));
  // A desktop has a folder for each user, WSL one for each letter, and ChromeOS one of its own.
  const forUsers = ["media", "run/media"].flatMap((dir) => foldersIn(join(root, dir)));
  const others = ["media", "mnt", "mnt/chromeos/removable"].map((dir) => join(root, dir));
  return [...forUsers, ...others].flatMap(foldersIn);
}

function chipAt(drive: string): PicoChip | undefined {
  try {
    const info = readFileSync(join(drive, INFO_FILE), "latin1");
    return BOARD_IDS[/^Board-ID: (\S+)/m.exec(info)?.[1] ?? ""];
  } catch {
    return undefined;
  }
}

/** A Pico ignores a file for the other chip without a word, so that is told here. */
export function findPico(drives: readonly string[], chip: PicoChip): string | undefined {
  const picos = drives.filter(chipAt);
  const fitting = picos.filter((drive) => chipAt(drive) === chip);
  if (fitting.length > 1)
    throw new UsageError(`there are Picos at ${fitting.join(" and ")}: name one with --drive`);
  if (fitting.length === 0 && picos.length > 0)
    throw new UsageError(
      `the board at ${picos[0]} has an ${chipAt(picos[0])}, not an ${chip}: name its own target, such as ${chip === "RP2040" ? "pico/pico_2" : "pico"}`,
    );
  return fitting[0];
}

export async function waitForPico(list: () => string[], chip: PicoChip): Promise<string> {
  for (;;) {
    const drive = findPico(list(), chip);
    if (drive) return drive;
    await sleep(LOOK_EVERY_MS);
  }
}

export function copyToPico(uf2: Uint8Array, drive: string): void {
  let isWritten = false;
  try {
    const file = openSync(join(drive, "program.uf2"), "w");
    try {
      writeFileSync(file, uf2);
      isWritten = true;
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
  } catch (error) {
    // A Pico restarts as its last block arrives, and takes its drive away before the file is closed.
    if (isWritten && !existsSync(join(drive, INFO_FILE))) return;
    throw new ToolError(
      `cannot copy to ${drive}: ${describeFileError(error)}. Plug the Pico in again with BOOTSEL held, and try once more`,
    );
  }
}
