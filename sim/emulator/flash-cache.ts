import type { RP2040 } from "rp2040js";

const FLASH_REGION = 0x10;
export const LINE_BITS = 3;
const SETS = 1024;
/** To fetch a line with the QSPI set-up of the SDK's images. */
export const MISS_CYCLES = 56;

export function isInFlash(address: number): boolean {
  return address >>> 24 === FLASH_REGION;
}

/**
 * The RP2040's cache in front of its flash: 16 KB, two-way, with 8-byte lines (datasheet, 2.6.3).
 * rp2040js has none, and would run code from flash at no cost.
 */
export class FlashCache {
  /** Cycles lost to misses since the processor's loop last took them. */
  stallCycles = 0;
  /** For each set, the line used last and the one before it. */
  readonly #newer = new Int32Array(SETS);
  readonly #older = new Int32Array(SETS);

  /** Watches all that the processor reads, instructions included. */
  attach(chip: RP2040): void {
    const { core } = chip;
    core.readUint32 = (address: number): number => chip.readUint32(this.touch(address));
    core.readUint16 = (address: number): number => chip.readUint16(this.touch(address));
    core.readUint8 = (address: number): number => chip.readUint8(this.touch(address));
  }

  /** Every write to flash does this. */
  empty(): void {
    this.#newer.fill(0);
    this.#older.fill(0);
  }

  /** Counts a read, and hands its address back. */
  touch(address: number): number {
    if (!isInFlash(address)) return address;
    const line = address >>> LINE_BITS;
    const set = line & (SETS - 1);
    const newer = this.#newer[set];
    if (newer === line) return address;
    if (this.#older[set] !== line) this.stallCycles += MISS_CYCLES;
    this.#older[set] = newer;
    this.#newer[set] = line;
    return address;
  }
}
