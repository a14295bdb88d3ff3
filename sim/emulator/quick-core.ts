import type { RP2040 } from "rp2040js";
import { type FlashCache, isInFlash } from "./flash-cache.js";
import { RAM_BYTES, RAM_START } from "./thumb.js";
import { makeTrace, type Trace } from "./trace.js";

const PC = 15;
const ROM_BYTES: number = 16 * 1024;
/** Code that has run fewer times than this is not worth translating. */
const WARM_VISITS = 40;
const PLACE_COUNT = 0x100000;

interface Place {
  readonly address: number;
  readonly trace: Trace;
  /** The edition of memory that the trace was last compared with. */
  edition: number;
}

// Every chip of a process shares these, since most run the same image. No result depends on them.
const places: (Place | undefined)[] = new Array(PLACE_COUNT).fill(undefined);
const visits = new Uint8Array(PLACE_COUNT);
let lastEdition = 0;

/**
 * Runs often-used code as translated traces, on rp2040js's own registers and memory, and to the same
 * cycle. Rare instructions, peripherals and interrupts are left to rp2040js.
 */
export class QuickCore {
  readonly #chip: RP2040;
  readonly #cache: FlashCache;
  readonly #registers: Int32Array;
  readonly #stops = new Set<number>();
  #edition = ++lastEdition;

  constructor(chip: RP2040, cache: FlashCache) {
    this.#chip = chip;
    this.#cache = cache;
    this.#registers = new Int32Array(chip.core.registers.buffer);
  }

  /** Leaves the instruction at this address to the caller. */
  stopAt(address: number): void {
    this.#stops.add(address);
    this.noteNewCode();
  }

  /** For when code that has run may have changed. */
  noteNewCode(): void {
    this.#edition = ++lastEdition;
  }

  /** Runs for up to this many cycles, and says how many passed: 0 if the next instruction is left. */
  run(mostCycles: number): number {
    const { core, sramView, flashView } = this.#chip;
    const registers = this.#registers;
    const cache = this.#cache;
    let passed = 0;
    for (;;) {
      // rp2040js enters an interrupt with the Thumb bit still set.
      const address = registers[PC] & ~1;
      const index = ((address >> 1) + (address >> 10)) & (PLACE_COUNT - 1);
      const place = places[index];
      const isKnown = place?.address === address && place.edition === this.#edition;
      const trace = isKnown ? place.trace : this.#find(address, index);
      if (!trace || passed + trace.mostCycles > mostCycles) return passed;
      const cycles = trace.run(registers, core, sramView, flashView, cache);
      if (cycles === 0) return passed;
      passed += cycles + cache.stallCycles;
      cache.stallCycles = 0;
    }
  }

  #find(address: number, index: number): Trace | undefined {
    const place = places[index];
    if (
      place?.address === address &&
      place.trace.source.every(([at, half]) => this.#fetch(at) === half)
    ) {
      place.edition = this.#edition;
      return place.trace;
    }
    if (++visits[index] < WARM_VISITS) return undefined;
    visits[index] = 0;
    const trace = makeTrace(address, (at) => this.#fetch(at));
    places[index] = { address, trace, edition: this.#edition };
    return trace;
  }

  #fetch(address: number): number {
    const isInRam = address >= RAM_START && address < RAM_START + RAM_BYTES;
    const isInMemory = isInRam || isInFlash(address) || (address >= 0 && address < ROM_BYTES);
    return isInMemory && !this.#stops.has(address) ? this.#chip.readUint16(address) : -1;
  }
}
