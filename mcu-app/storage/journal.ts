import { SECTOR_COUNT, type Store } from "../drivers/io.js";
import { freezeTasks, type Task } from "../lib/task.js";
import { Page, paginate, type SavedRecord } from "./page.js";

const MOST_ATTEMPTS = 3;
const NONE = -1;

function without(list: readonly SavedRecord[], records: readonly SavedRecord[]): SavedRecord[] {
  return list.filter((old) => !records.some(({ number }) => number === old.number));
}

function isSame(one: SavedRecord, other: SavedRecord): boolean {
  return one.number === other.number && one.bytes.join() === other.bytes.join();
}

/** The list with these records in the place of their owners' older ones. */
export function withRecords(
  list: readonly SavedRecord[],
  records: readonly SavedRecord[],
): SavedRecord[] {
  return without(list, records).concat(records);
}

/**
 * Records that survive a power cut at any moment, and damage to any one slot. Each page of them goes
 * into a fresh slot of the home sector, which is never erased. A save also repeats the records of the
 * save before it, so that all but the very last are there twice. When the sector is full, all records
 * move to the other one, and that is home only once both copies have arrived.
 */
export class Journal {
  static {
    const { append, survey, move, writeAll, write } = Journal.prototype;
    freezeTasks(append, survey, move, writeAll, write);
  }

  /** Every owner's newest record. */
  records: readonly SavedRecord[] = [];
  /** The numbers of the records that were once saved, and that `load` has not found. */
  missing: readonly number[] = [];
  /** Whether the newest page is in a format that this version does not know. */
  isFromNewerVersion = false;

  readonly #store: Store;
  readonly #page = new Page();
  /** For work that takes several slices, between which `#page` may be read into. */
  readonly #draft = new Page();
  /** The number of every record that has been saved. Pages repeat it, so that a loss shows. */
  #roster: readonly number[] = [];
  /** The records of which the home sector has no copy, and those of which it has one at most. */
  #absent: readonly SavedRecord[] = [];
  #single: readonly SavedRecord[] = [];
  #isSurveyed = false;
  #hasJustMoved = true;
  #sequence = 0;
  #home = NONE;
  /** The slots that have yet to be tried, in the sector that is being written. */
  #nextSlot = 0;
  #endSlot = 0;
  /** Only an erase that we saw through is trusted: one cut short can look complete. */
  #erasedSector = NONE;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Writes nothing. */
  load(): void {
    const found: number[] = [];
    for (const slot of this.#slotsNewestFirst()) {
      const page = this.#read(slot);
      const records = page.records(found);
      // A checksum takes milliseconds, so only the pages that matter get one.
      const matters = this.#home === NONE || records.length > 0 || page.isFromNewerVersion;
      if (!matters || !page.isIntact) continue;
      if (this.#sequence === 0) {
        this.#sequence = page.sequence;
        this.isFromNewerVersion = page.isFromNewerVersion;
      }
      if (this.#home === NONE && !page.isMoving) {
        this.#home = Math.floor(slot / this.#store.slotsPerSector);
        this.#writeFrom(slot + 1, this.#home);
      }
      if (page.isFromNewerVersion) break;
      if (this.#roster.length === 0) this.#roster = page.roster;
      this.records = this.records.concat(records);
      for (const { number } of records) found.push(number);
    }
    this.missing = this.#roster.filter((number) => !found.includes(number));
    this.#roster = found.concat(this.missing);
  }

  /** Goes back to an owner's newest record that `isGood`, if there is one. */
  fallBack(number: number, isGood: (bytes: Uint8Array) => boolean): SavedRecord | undefined {
    for (const slot of this.#slotsNewestFirst()) {
      const page = this.#read(slot);
      const record = page.records().find((found) => found.number === number);
      if (!record || !page.isIntact || !isGood(record.bytes)) continue;
      this.records = withRecords(this.records, [record]);
      this.#isSurveyed = false;
      return record;
    }
    return undefined;
  }

  /** Adds a page of records, all or none. Throws if the store will not hold it. */
  *append(records: readonly SavedRecord[]): Task {
    if (!this.#isSurveyed) yield* this.survey();
    const fits = yield* this.writeAll(records, false);
    if (!fits) yield* this.move(records);
    this.#hasJustMoved = !fits;
  }

  /**
   * Erases the sector that comes next. That stalls the chip for some 50 ms, so it is best done at
   * the end of a game. It waits while only one page says which sector is home.
   */
  eraseAhead(): void {
    if (!this.#hasJustMoved) this.#erase(1 - this.#home);
  }

  /** Finds the records that the home sector lacks, or holds only once. Boot has no time for this. */
  private *survey(): Task {
    const page = this.#draft;
    let absent = this.records;
    let single = this.records;
    /** The records whose second newest page has been seen: older ones are of no use to them. */
    const settled: number[] = [];
    const firstSlot = Math.max(this.#home, 0) * this.#store.slotsPerSector;
    for (let slot = this.#nextSlot - 1; slot >= firstSlot && single.length > 0; slot--) {
      yield;
      this.#store.read(slot, page.bytes);
      const held = page.records(settled);
      if ((held.length === 0 && !page.isFromNewerVersion) || !(yield* page.check())) continue;
      if (page.isFromNewerVersion) break;
      for (const record of held) {
        yield;
        const isCurrent = single.some((other) => isSame(other, record));
        const isFirst = absent.some(({ number }) => number === record.number);
        if (!isCurrent || !isFirst) settled.push(record.number);
        if (isCurrent && isFirst) absent = without(absent, [record]);
        else if (isCurrent) single = without(single, [record]);
      }
    }
    this.#absent = absent;
    this.#single = single;
    this.#isSurveyed = true;
  }

  private *move(records: readonly SavedRecord[]): Task {
    const sector = this.#home === 0 ? 1 : 0;
    this.#erase(sector);
    this.#erasedSector = NONE;
    this.#writeFrom(sector * this.#store.slotsPerSector, sector);
    this.#absent = this.records;
    this.#single = this.records;
    try {
      if (!(yield* this.writeAll(records, true))) throw new Error("the store is full");
      this.#home = sector;
    } finally {
      // After a move that failed, the next save starts it again.
      if (this.#home !== sector) this.#nextSlot = this.#endSlot;
    }
  }

  /** Writes the copies that are owed, and the new records last. False if the sector fills up. */
  private *writeAll(records: readonly SavedRecord[], isMove: boolean): Task<boolean> {
    yield;
    // Records that fill half a sector are kept once, which is better than not at all.
    const keepsTwo = 2 * paginate(this.records).length < this.#store.slotsPerSector;
    yield;
    const owed = without(keepsTwo ? this.#single : this.#absent, records);
    const firstCopies = keepsTwo ? paginate(this.#absent) : [];
    const pages = firstCopies.concat(paginate(records.concat(owed)).reverse());
    for (let at = 0; at < pages.length; at++) {
      if (!(yield* this.write(pages[at], isMove && at < pages.length - 1))) return false;
    }
    this.records = withRecords(this.records, records);
    this.#absent = [];
    this.#single = keepsTwo ? records : this.records;
    return true;
  }

  /** Writes a page and reads it back. False if the sector has no slot left. */
  private *write(records: readonly SavedRecord[], isMoving: boolean): Task<boolean> {
    const expected = this.#draft;
    const added = records.map(({ number }) => number).filter((n) => !this.#roster.includes(n));
    const roster = this.#roster.concat(added);
    for (let attempts = 0; this.#nextSlot < this.#endSlot; ) {
      yield;
      const slot = this.#nextSlot++;
      expected.blank();
      if (!this.#read(slot).equals(expected)) continue;
      yield* expected.compose(++this.#sequence, records, roster, isMoving);
      yield;
      this.#store.write(slot, expected.bytes);
      yield;
      if (this.#read(slot).equals(expected)) {
        this.#roster = roster;
        return true;
      }
      if (++attempts === MOST_ATTEMPTS) throw new Error("the store does not keep what it is given");
    }
    return false;
  }

  #writeFrom(slot: number, sector: number): void {
    this.#nextSlot = slot;
    this.#endSlot = (sector + 1) * this.#store.slotsPerSector;
  }

  #erase(sector: number): void {
    if (sector === this.#erasedSector) return;
    this.#store.erase(sector);
    this.#erasedSector = sector;
  }

  #read(slot: number): Page {
    this.#store.read(slot, this.#page.bytes);
    return this.#page;
  }

  #slotsNewestFirst(): number[] {
    const sequences: number[] = [];
    const slots: number[] = [];
    for (let slot = 0; slot < SECTOR_COUNT * this.#store.slotsPerSector; slot++) {
      sequences[slot] = this.#read(slot).sequence;
      if (sequences[slot] > 0) slots.push(slot);
    }
    return slots.sort((one, other) => sequences[other] - sequences[one]);
  }
}
