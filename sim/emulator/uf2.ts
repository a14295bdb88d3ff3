import { InputError } from "../input-error.js";

export const FLASH_START = 0x10000000;
const FLASH_SIZE: number = 2 * 1024 * 1024;
const BLOCK_BYTES = 512;
const DATA_AT = 32;
const MAGIC = 0x0a324655;
export const FAMILIES = { RP2040: 0xe48bff56, RP2350: 0xe48bff59 } as const;

export type PicoChip = keyof typeof FAMILIES;

/** The flash contents that a UF2 file gives a chip, up to the last byte of them. */
export function readUf2(file: Uint8Array, name: string, chip: PicoChip = "RP2040"): Uint8Array {
  const view = new DataView(file.buffer, file.byteOffset, file.byteLength);
  const image = new Uint8Array(FLASH_SIZE).fill(0xff);
  let end = 0;
  let missingBlocks: number | undefined;
  for (let at = 0; at < file.length; at += BLOCK_BYTES) {
    if (at + BLOCK_BYTES > file.length || view.getUint32(at, true) !== MAGIC) {
      throw new InputError(`${name} is not a whole UF2 file`);
    }
    const [address, size, , total, family] = [12, 16, 20, 24, 28].map((field) =>
      view.getUint32(at + field, true),
    );
    // The SDK adds one block of another family, which writes nothing.
    if (family !== FAMILIES[chip]) continue;
    const offset = address - FLASH_START;
    if (offset < 0 || offset + size > FLASH_SIZE || size > BLOCK_BYTES - DATA_AT) {
      throw new InputError(`${name} has data outside a Pico's flash`);
    }
    image.set(file.subarray(at + DATA_AT, at + DATA_AT + size), offset);
    end = Math.max(end, offset + size);
    missingBlocks = (missingBlocks ?? total) - 1;
  }
  if (end === 0) throw new InputError(`${name} holds no ${chip} program`);
  if (missingBlocks !== 0) throw new InputError(`${name} is not a whole UF2 file`);
  return image.subarray(0, end);
}
