/** Writes the file that a Pico's boot ROM takes: https://github.com/microsoft/uf2 has the format. */
import { FAMILIES, FLASH_START, type PicoChip } from "../../sim/emulator/uf2.js";

const BLOCK_BYTES = 512;
const PAGE_BYTES = 256;
export const SECTOR_BYTES = 4096;
const [FIRST_MAGIC, SECOND_MAGIC, LAST_MAGIC] = [0x0a324655, 0x9e5d5157, 0x0ab16f30];
const HAS_FAMILY = 0x2000;
const DATA_AT = 32;

export function wholeSectors(byteCount: number): number {
  return SECTOR_BYTES * Math.ceil(byteCount / SECTOR_BYTES);
}

/**
 * `flash` is from the flash's start, in whole sectors: the RP2040's boot ROM goes by the blocks'
 * numbers when it picks the sectors to erase (erratum E14). `original` is the SDK's UF2, whose first
 * block writes nothing, but is needed by an RP2350 (erratum E10).
 */
export function writeUf2(flash: Uint8Array, chip: PicoChip, original: Uint8Array): Uint8Array {
  const lead = original.subarray(0, chip === "RP2350" ? BLOCK_BYTES : 0);
  const count = flash.length / PAGE_BYTES;
  const file = new Uint8Array(lead.length + count * BLOCK_BYTES);
  const view = new DataView(file.buffer);
  file.set(lead);
  for (let number = 0; number < count; number++) {
    const [at, page] = [lead.length + number * BLOCK_BYTES, number * PAGE_BYTES];
    const place = [FLASH_START + page, PAGE_BYTES, number, count];
    const header = [FIRST_MAGIC, SECOND_MAGIC, HAS_FAMILY, ...place, FAMILIES[chip]];
    for (const [index, word] of header.entries()) view.setUint32(at + 4 * index, word, true);
    file.set(flash.subarray(page, page + PAGE_BYTES), at + DATA_AT);
    view.setUint32(at + BLOCK_BYTES - 4, LAST_MAGIC, true);
  }
  return file;
}
