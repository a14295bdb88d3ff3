/** What one slot of the store holds: some records under one checksum. docs/saving.md has the format. */
import { ERASED_BYTE, SLOT_BYTES } from "../drivers/io.js";
import { finish, freezeTasks, type Task } from "../lib/task.js";
import { crc32 } from "./crc32.js";

const VERSION = 2;
const MAGIC = 0x4d;
const VERSION_AT = 1;
const LENGTH_AT = 2;
const SEQUENCE_AT = 3;
const PAYLOAD_AT = 7;
const RECORDS_AT = 8;
const CRC_BYTES = 4;
/** A record starts with its number and its length. */
const LABEL_BYTES = 2;
/** The roster's label. No record is that long, so release 1.0.0 takes it for the end of the page. */
const ROSTER_MARK = 0xff;
const ROOM_BYTES: number = SLOT_BYTES - RECORDS_AT - CRC_BYTES;
const BYTES_PER_SLICE = 32;

export const MOST_RECORD_BYTES: number = ROOM_BYTES - LABEL_BYTES;

/** What one owner has saved. With no bytes, it says that the owner's older records are forgotten. */
export interface SavedRecord {
  readonly number: number;
  readonly bytes: Uint8Array;
}

/** Shares records out among pages, in their order. */
export function paginate(records: readonly SavedRecord[]): SavedRecord[][] {
  const pages: SavedRecord[][] = [];
  let roomBytes = 0;
  for (const record of records) {
    const size = LABEL_BYTES + record.bytes.length;
    if (size > roomBytes) {
      pages.push([]);
      roomBytes = ROOM_BYTES;
    }
    pages[pages.length - 1].push(record);
    roomBytes -= size;
  }
  return pages;
}

/** Format 1 had one record for all. Its fifth to seventh bytes are now record 0, and the rest 1. */
function splitFormat1(payload: Uint8Array): SavedRecord[] {
  const rest = payload.slice(3);
  rest.set(payload.subarray(0, Math.min(4, rest.length)));
  return [
    { number: 0, bytes: payload.slice(4, 7) },
    { number: 1, bytes: rest },
  ];
}

/** The bytes of one slot. None of what it says holds unless it `isIntact`. */
export class Page {
  static {
    const { check, checksum, compose } = Page.prototype;
    freezeTasks(check, checksum, compose);
  }

  readonly bytes = new Uint8Array(SLOT_BYTES);
  readonly #numbers = new DataView(this.bytes.buffer);

  /** A later page has a higher one. It is 0 or less for a slot that holds no page. */
  get sequence(): number {
    return this.bytes[0] === MAGIC ? this.#numbers.getInt32(SEQUENCE_AT, true) : 0;
  }

  get isFromNewerVersion(): boolean {
    return this.bytes[VERSION_AT] > VERSION;
  }

  /** Whether its sector was still being filled with the other one's records. */
  get isMoving(): boolean {
    return this.bytes[VERSION_AT] === VERSION && this.bytes[PAYLOAD_AT] !== 0;
  }

  get isIntact(): boolean {
    return finish(this.check());
  }

  /** The numbers of all records that the store held when it was written, if it had room for them. */
  get roster(): number[] {
    const { bytes } = this;
    const end = this.#end;
    if (bytes[VERSION_AT] !== VERSION) return [];
    let at = RECORDS_AT;
    while (at < end && bytes[at + 1] !== ROSTER_MARK) at += LABEL_BYTES + bytes[at + 1];
    return Array.from(bytes.subarray(at + LABEL_BYTES, end));
  }

  /** `isIntact`, in slices. */
  *check(): Task<boolean> {
    const end = this.#end;
    if (this.sequence <= 0 || end + CRC_BYTES > SLOT_BYTES) return false;
    return (yield* this.checksum()) === this.#numbers.getInt32(end, true);
  }

  /** Its records, but for those whose numbers are `unwanted`. */
  records(unwanted: readonly number[] = []): SavedRecord[] {
    const { bytes } = this;
    const version = bytes[VERSION_AT];
    const end = this.#end;
    if (version === 1 && !(unwanted.includes(0) && unwanted.includes(1))) {
      const both = splitFormat1(bytes.subarray(PAYLOAD_AT, end));
      return both.filter(({ number }) => !unwanted.includes(number));
    }
    const records: SavedRecord[] = [];
    for (let at = RECORDS_AT; version === VERSION && at + LABEL_BYTES <= end; ) {
      const number = bytes[at];
      const next = at + LABEL_BYTES + bytes[at + 1];
      if (next <= end && !unwanted.includes(number))
        records.push({ number, bytes: bytes.slice(at + LABEL_BYTES, next) });
      at = next;
    }
    return records;
  }

  get #end(): number {
    return PAYLOAD_AT + this.bytes[LENGTH_AT];
  }

  /** Whether all its bytes are those of another page. */
  equals(other: Page): boolean {
    for (let at = 0; at < SLOT_BYTES; at += 4) {
      if (this.#numbers.getInt32(at) !== other.#numbers.getInt32(at)) return false;
    }
    return true;
  }

  blank(): void {
    this.bytes.fill(ERASED_BYTE);
  }

  *compose(
    sequence: number,
    records: readonly SavedRecord[],
    roster: readonly number[],
    isMoving: boolean,
  ): Task {
    const { bytes } = this;
    this.blank();
    let end = RECORDS_AT;
    for (const record of records) {
      bytes[end] = record.number;
      bytes[end + 1] = record.bytes.length;
      bytes.set(record.bytes, end + LABEL_BYTES);
      end += LABEL_BYTES + record.bytes.length;
    }
    if (end + LABEL_BYTES + roster.length + CRC_BYTES <= SLOT_BYTES) {
      bytes.fill(ROSTER_MARK, end, end + LABEL_BYTES);
      bytes.set(roster, end + LABEL_BYTES);
      end += LABEL_BYTES + roster.length;
    }
    bytes[0] = MAGIC;
    bytes[VERSION_AT] = VERSION;
    bytes[LENGTH_AT] = end - PAYLOAD_AT;
    this.#numbers.setInt32(SEQUENCE_AT, sequence, true);
    bytes[PAYLOAD_AT] = isMoving ? 1 : 0;
    this.#numbers.setInt32(end, yield* this.checksum(), true);
  }

  private *checksum(): Task<number> {
    const end = this.#end;
    let crc = 0;
    for (let from = 0; from < end; from += BYTES_PER_SLICE) {
      yield;
      crc = crc32(this.bytes, from, Math.min(from + BYTES_PER_SLICE, end), crc);
    }
    return crc;
  }
}
