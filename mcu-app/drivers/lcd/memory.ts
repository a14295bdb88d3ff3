import { freeze } from "../../lib/freeze.js";
import type { Transport } from "./transport.js";

const SPACE = 0x20;
/** Every HD44780 has the memory of a 20x4; a 16x2 shows part of it. */
const COLUMNS = 20;
const GLYPH_BYTES = 8;
const GLYPH_COUNT = 8;

/** The commands that address the start of each row, and of the glyphs (datasheet, table 6). */
const ROW_COMMANDS: readonly number[] = freeze([0x80, 0xc0, 0x94, 0xd4]);
const GLYPHS_COMMAND = 0x40;

/** Short, so that a refresh never keeps a press waiting. */
const REFRESH_BYTES = 4;

/** The bits from `from` up to `to`. */
function bitsOf(from: number, to: number): number {
  return (1 << to) - (1 << from);
}

function lowestBitOf(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** A stretch of the LCD's memory that can be written in one go: a row, or a glyph. */
class Stretch {
  /** A plain array: XS takes several times as long over an item of a typed one. */
  readonly wanted: number[];
  /** A bit for each byte that has yet to be sent. */
  stale = 0;
  isInUse: boolean;
  readonly #command: number;

  constructor(command: number, wanted: number[], isInUse: boolean) {
    this.isInUse = isInUse;
    this.#command = command;
    this.wanted = wanted;
  }

  /** Says whether anything has changed. */
  set(bytes: ArrayLike<number>): boolean {
    const { wanted } = this;
    let changed = 0;
    for (let at = bytes.length - 1; at >= 0; at--) {
      const byte = bytes[at];
      if (byte === wanted[at]) continue;
      wanted[at] = byte;
      changed |= 1 << at;
    }
    // To write one byte over itself is quicker than to step over it.
    const gaps = (changed << 1) & (changed >> 1);
    this.stale |= changed | gaps;
    return changed !== 0;
  }

  /** Queues the first run of stale bytes, or as much as fits, and says how much room is left. */
  queueRun(transport: Transport, room: number): number {
    const { stale } = this;
    const from = lowestBitOf(stale);
    const to = from + Math.min(lowestBitOf(~(stale >> from)), room - 1);
    transport.queueCommand(this.#command + from);
    transport.queueData(this.wanted, from, to);
    this.stale = (stale >> to) << to;
    return room - 1 - (to - from);
  }
}

/** What the LCD's memory should hold, and which bytes of it have yet to be sent. */
export class LcdMemory {
  isStale = false;
  /** Somebody waits for what is stale. It lasts until all is sent. */
  isUrgent = false;
  readonly #rows = ROW_COMMANDS.map(
    (command) => new Stretch(command, new Array(COLUMNS).fill(SPACE), true),
  );
  readonly #glyphs: Stretch[] = [];
  /** The rows from the bottom up, since the player types in the last; then the glyphs. */
  readonly #inSendingOrder: readonly Stretch[];
  #refreshStretch = 0;
  #refreshAt = 0;

  constructor() {
    for (let slot = 0; slot < GLYPH_COUNT; slot++) {
      const command = GLYPHS_COMMAND + slot * GLYPH_BYTES;
      this.#glyphs.push(new Stretch(command, new Array(GLYPH_BYTES).fill(0), false));
    }
    this.#inSendingOrder = this.#rows.slice().reverse().concat(this.#glyphs);
  }

  setRow(row: number, codes: ArrayLike<number>): void {
    if (this.#rows[row].set(codes)) this.isStale = true;
  }

  setGlyph(slot: number, dots: Uint8Array): void {
    const glyph = this.#glyphs[slot];
    // The LCD starts with random glyphs, so even an empty row of dots has to be sent once.
    if (!glyph.isInUse) glyph.stale = bitsOf(0, GLYPH_BYTES);
    glyph.isInUse = true;
    glyph.set(dots);
    if (glyph.stale !== 0) this.isStale = true;
  }

  /** For an LCD that may have just been reset, and so is blank. */
  markShownStale(): void {
    for (const row of this.#rows) {
      let end = COLUMNS;
      while (end > 0 && row.wanted[end - 1] === SPACE) end--;
      row.stale |= bitsOf(0, end);
    }
    for (const glyph of this.#glyphs) {
      if (glyph.isInUse) glyph.stale = bitsOf(0, GLYPH_BYTES);
    }
    this.isStale = this.#inSendingOrder.some((stretch) => stretch.stale !== 0);
  }

  /** Queues stale bytes, and the commands that address them, up to this many in all. */
  queueStale(transport: Transport, most: number): void {
    const stretches = this.#inSendingOrder;
    let room = most;
    // Not for...of: on XS an iterator is garbage.
    for (let index = 0, { length } = stretches; index < length; index++) {
      const stretch = stretches[index];
      while (stretch.stale !== 0) {
        if (room < 2) return;
        room = stretch.queueRun(transport, room);
      }
    }
    this.isStale = false;
    this.isUrgent = false;
  }

  startRefresh(): void {
    this.#refreshStretch = 0;
    this.#refreshAt = 0;
  }

  /** Marks the next few bytes as stale, to be written over themselves. False once all have been. */
  refreshSome(): boolean {
    const stretches = this.#inSendingOrder;
    while (this.#refreshStretch < stretches.length) {
      const stretch = stretches[this.#refreshStretch];
      if (stretch.isInUse && this.#refreshAt < stretch.wanted.length) {
        stretch.stale |= bitsOf(this.#refreshAt, this.#refreshAt + REFRESH_BYTES);
        this.#refreshAt += REFRESH_BYTES;
        this.isStale = true;
        return true;
      }
      this.#refreshStretch++;
      this.#refreshAt = 0;
    }
    return false;
  }
}
