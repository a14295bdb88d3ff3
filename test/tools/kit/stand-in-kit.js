/** A kit whose images are a pattern of bytes, for all that needs no SDK. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PICO_WIRING } from "../../../mcu-app/boards/wiring.js";
import { VERSION } from "../../../tools/files.js";
import { checksum, writeContents } from "../../../tools/kit/kit.js";
import { SECTOR_BYTES, writeUf2 } from "../../../tools/kit/uf2.js";
import { scratchDir } from "../../support/commands.js";

export const FLASH = Uint8Array.from({ length: 3 * SECTOR_BYTES }, (_, at) => at % 251);
export const WIRING_ROOM = { at: 5000, bytes: 512 };
export const GAMES_FILE = "mastermind-pico.uf2";

/** `changes` go into its kit.json. */
export function standInKit(changes = {}) {
  const dir = scratchDir();
  const uf2 = writeUf2(FLASH, "RP2040", new Uint8Array());
  const games = { file: GAMES_FILE, wiring: WIRING_ROOM };
  const host = { ...games, modAt: 4 * SECTOR_BYTES, xsVersion: "17.8" };
  const contents = {
    version: VERSION,
    sdkVersion: "8.2.3",
    targets: { pico: { wiring: PICO_WIRING, games, exercise: host, game: host } },
    files: { [GAMES_FILE]: checksum(uf2) },
    ...changes,
  };
  writeFileSync(join(dir, GAMES_FILE), uf2);
  writeFileSync(join(dir, "kit.json"), writeContents(contents));
  return dir;
}

/** A folder with the file that a waiting Pico's drive has. */
export function standInDrive(dir, boardId = "RPI-RP2") {
  const info = join(dir, "INFO_UF2.TXT");
  mkdirSync(dirname(info), { recursive: true });
  writeFileSync(info, `UF2 Bootloader v3.0\r\nModel: Raspberry Pi\r\nBoard-ID: ${boardId}\r\n`);
  return dir;
}
