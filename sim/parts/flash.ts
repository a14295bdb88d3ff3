import type { Store } from "../../mcu-app/drivers/io.js";

/** The W25Q16JV writes by pages and erases by sectors. A slot of the store is a page. */
export const PAGE_BYTES = 256;
export const SECTOR_BYTES = 4096;
/** As many as a Pico's image leaves for its saves. */
const SECTOR_COUNT = 2;
export const FLASH_BYTES: number = SECTOR_COUNT * SECTOR_BYTES;

/** The Pico's W25Q16JV takes this long as a rule, and this long at worst. */
const TYPICAL_TIMES: FlashTimes = { writeUs: 400, eraseUs: 45_000 };
export const SLOWEST_TIMES: FlashTimes = { writeUs: 3000, eraseUs: 400_000 };

interface FlashTimes {
  readonly writeUs: number;
  readonly eraseUs: number;
}

/** "throws": every call fails. "forgets": writes and erases seem to work, and do nothing. */
type FlashFault = "throws" | "forgets";

/** A power cut, planned for the middle of a write or an erase. */
interface PowerCut {
  /** How many more operations go through whole. */
  afterOperations: number;
  /** How much of the next one gets done, from 0 to 1. */
  readonly part: number;
}

/** The part of a NOR flash chip that holds the saves: a write only clears bits, an erase sets them. */
export class Flash implements Store {
  readonly slotsPerSector = SECTOR_BYTES / PAGE_BYTES;
  readonly bytes = new Uint8Array(FLASH_BYTES).fill(0xff);
  /** The processor runs from this same chip, so the boards stall it for that long. */
  times = TYPICAL_TIMES;
  writeCount = 0;
  eraseCount = 0;
  fault: FlashFault | undefined;
  powerCut: PowerCut | undefined;
  /** Set once the planned cut has come. The board then stops, and nothing more is written. */
  hasLostPower = false;
  onChange: ((offset: number, byteCount: number) => void) | undefined;

  read(slot: number, buffer: Uint8Array): void {
    if (this.fault === "throws") throw new Error("flash read failed");
    buffer.set(this.bytes.subarray(slot * PAGE_BYTES, slot * PAGE_BYTES + buffer.length));
  }

  write(slot: number, bytes: Uint8Array): void {
    const offset = slot * PAGE_BYTES;
    this.writeCount++;
    // Only bytes with a bit to clear take any time, so those are what a cut falls between.
    let used = bytes.length;
    while (used > 0 && bytes[used - 1] === 0xff) used--;
    const done = Math.floor(used * this.#shareDone());
    for (let at = 0; at < done; at++) this.bytes[offset + at] &= bytes[at];
    this.onChange?.(offset, bytes.length);
  }

  erase(sector: number): void {
    const offset = sector * SECTOR_BYTES;
    this.eraseCount++;
    // A sector's cells rise together, so a cut leaves some bits of any byte set and others not.
    const share = this.#shareDone();
    for (let at = 0; at < SECTOR_BYTES; at++) {
      const threshold = ((at * 2654435761) >>> 0) / 2 ** 32;
      if (threshold < share) this.bytes[offset + at] |= share === 1 ? 0xff : 0x11 << (at % 4);
    }
    this.onChange?.(offset, SECTOR_BYTES);
  }

  #shareDone(): number {
    if (this.fault === "throws") throw new Error("flash write failed");
    if (this.fault === "forgets" || this.hasLostPower) return 0;
    if (!this.powerCut || this.powerCut.afterOperations-- > 0) return 1;
    const { part } = this.powerCut;
    this.powerCut = undefined;
    this.hasLostPower = true;
    return part;
  }
}
