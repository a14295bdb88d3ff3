import { freeze } from "../../lib/freeze.js";
import type { Transport } from "./transport.js";

const SPACE = 0x20;
/** Every HD44780 has the memory of a 20x4; a 16x2 shows part of it. */
const COLUMNS = 20;
const GLYPH_BYTES = 8;
const GLYPH_COUNT = 8;
const WORD_BYTES = 4;

/** The commands that address the start of each row, and of the glyphs (datasheet, table 6). */
const ROW_COMMANDS: readonly number[] = freeze([0x80, 0xc0, 0x94, 0xd4]);
const GLYPHS_COMMAND = 0x40;

/** Short, so that a refresh never keeps a press waiting. */
const REFRESH_BYTES = 4;
const SENT = 0;
const STALE = 1;

/** A stretch of the LCD's memory that can be written in one go: a row, or a glyph. */
class Stretch {
  readonly wanted: Uint8Array;
  isStale = false;
  isInUse: boolean;
  readonly #command: number;
  readonly #states: Uint8Array;
  /** An action sets every row and glyph at each step, so they are compared a word at a time. */
  readonly #given: Uint8Array;
  readonly #givenWords: Int32Array;
  readonly #wantedWords: Int32Array;

  constructor(command: number, wanted: Uint8Array, isInUse: boolean) {
    this.isInUse = isInUse;
    this.#command = command;
    this.wanted = wanted;
    this.#states = new Uint8Array(wanted.length);
    this.#given = wanted.slice();
    this.#givenWords = new Int32Array(this.#given.buffer);
    this.#wantedWords = new Int32Array(wanted.buffer);
  }

  /** Says whether anything has changed. */
  set(bytes: Uint8Array): boolean {
    const { wanted } = this;
    const given = this.#given;
    const givenWords = this.#givenWords;
    const wantedWords = this.#wantedWords;
    const states = this.#states;
    given.set(bytes);
    let last = -1;
    for (let word = 0; word < wantedWords.length; word++) {
      if (givenWords[word] === wantedWords[word]) continue;
      for (let at = word * WORD_BYTES, end = at + WORD_BYTES; at < end; at++) {
        if (wanted[at] === given[at]) continue;
        states[at] = STALE;
        // To write one byte over itself is quicker than to step over it.
        if (last >= 0 && last === at - 2) states[at - 1] = STALE;
        last = at;
      }
      wantedWords[word] = givenWords[word];
    }
    if (last >= 0) this.isStale = true;
    return last >= 0;
  }

  markStale(from: number, to: number): void {
    this.#states.fill(STALE, from, to);
    this.isStale = true;
  }

  /** Queues the first run of stale bytes, or as much as fits, and says how much room is left. */
  queueRun(transport: Transport, room: number): number {
    const states = this.#states;
    const from = states.indexOf(STALE);
    const nextSent = states.indexOf(SENT, from);
    const roomForData = room - 1;
    const to = Math.min(nextSent < 0 ? states.length : nextSent, from + roomForData);
    transport.queueCommand(this.#command + from);
    transport.queueData(this.wanted, from, to);
    states.fill(SENT, from, to);
    this.isStale = states.includes(STALE, to);
    return roomForData - (to - from);
  }
}

/** What the LCD's memory should hold, and which bytes of it have yet to be sent. */
export class LcdMemory {
  isStale = false;
  /** From a change to several rows, until all is sent. */
  isNewScreen = false;
  #changedRow: number | undefined;
  readonly #rows = ROW_COMMANDS.map(
    (command) => new Stretch(command, new Uint8Array(COLUMNS).fill(SPACE), true),
  );
  readonly #glyphs: Stretch[] = [];
  /** The rows from the bottom up, since the player types in the last; then the glyphs. */
  readonly #inSendingOrder: readonly Stretch[];
  #refreshStretch = 0;
  #refreshAt = 0;

  constructor() {
    for (let slot = 0; slot < GLYPH_COUNT; slot++) {
      const command = GLYPHS_COMMAND + slot * GLYPH_BYTES;
      this.#glyphs.push(new Stretch(command, new Uint8Array(GLYPH_BYTES), false));
    }
    this.#inSendingOrder = this.#rows.slice().reverse().concat(this.#glyphs);
  }

  setRow(row: number, codes: Uint8Array): void {
    if (!this.#rows[row].set(codes)) return;
    this.isStale = true;
    this.#changedRow ??= row;
    if (row !== this.#changedRow) this.isNewScreen = true;
  }

  setGlyph(slot: number, dots: Uint8Array): void {
    const glyph = this.#glyphs[slot];
    // The LCD starts with random glyphs, so even an empty row of dots has to be sent once.
    if (!glyph.isInUse) glyph.markStale(0, GLYPH_BYTES);
    glyph.isInUse = true;
    glyph.set(dots);
    if (glyph.isStale) this.isStale = true;
  }

  /** For an LCD that may have just been reset, and so is blank. */
  markShownStale(): void {
    for (const row of this.#rows) {
      let end = COLUMNS;
      while (end > 0 && row.wanted[end - 1] === SPACE) end--;
      if (end > 0) row.markStale(0, end);
    }
    for (const glyph of this.#glyphs) {
      if (glyph.isInUse) glyph.markStale(0, GLYPH_BYTES);
    }
    this.isStale = this.#inSendingOrder.some((stretch) => stretch.isStale);
  }

  /** Queues stale bytes, and the commands that address them, up to this many in all. */
  queueStale(transport: Transport, most: number): void {
    const stretches = this.#inSendingOrder;
    let room = most;
    // Not for...of: on XS an iterator is garbage.
    for (let index = 0; index < stretches.length; index++) {
      const stretch = stretches[index];
      while (stretch.isStale) {
        if (room < 2) return;
        room = stretch.queueRun(transport, room);
      }
    }
    this.isStale = false;
    this.isNewScreen = false;
    this.#changedRow = undefined;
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
        stretch.markStale(this.#refreshAt, this.#refreshAt + REFRESH_BYTES);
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
