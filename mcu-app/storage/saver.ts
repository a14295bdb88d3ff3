import type { Store } from "../drivers/io.js";
import { Reader, Writer } from "../lib/bytes.js";
import { freezeTasks, type Task } from "../lib/task.js";
import { Journal, withRecords } from "./journal.js";
import { MOST_RECORD_BYTES, paginate, type SavedRecord } from "./page.js";

/** How one owner keeps its state. */
export interface SavedForm<State> {
  /** Names its record, from 0 to 255. */
  readonly number: number;
  /** The state while nothing is saved. */
  readonly fresh: State;
  write(state: State, out: Writer): void;
  /** Throws at anything impossible. */
  read(input: Reader): State;
}

/** Undefined if the bytes are refused. */
function decode<State>(form: SavedForm<State>, bytes: Uint8Array): { state: State } | undefined {
  if (bytes.length === 0) return { state: form.fresh };
  try {
    const input = new Reader(bytes);
    const state = form.read(input);
    return input.hasMore ? undefined : { state };
  } catch {
    return undefined;
  }
}

function emptyRecord(number: number): SavedRecord {
  return { number, bytes: new Uint8Array(0) };
}

/** Loads states, and saves them in the background. A failing store never stops a game. */
export class Saver {
  static {
    freezeTasks(Saver.prototype.writePage);
  }

  /** Set while the store holds a newer version's records. Nothing is written until it is cleared. */
  isLocked = false;
  /** How often the store has failed, so far. */
  failures = 0;
  /**
   * The numbers of the records that were saved and are gone, until `acceptLosses`. One that its owner
   * refuses, with no older one to go back to, joins them when it is loaded.
   */
  lost: readonly number[] = [];

  readonly #journal: Journal;
  #isReadable = true;
  /** Saves that have yet to be turned into bytes, and bytes that have yet to be written. */
  #waiting: { readonly form: SavedForm<unknown>; readonly state: unknown }[] = [];
  #unsaved: readonly SavedRecord[] = [];
  /** The lost records that no save has replaced since. */
  #gaps: readonly number[] = [];
  #isDue = false;
  #mayEraseAhead = false;
  #writing: Task | undefined;

  constructor(store: Store) {
    this.#journal = new Journal(store);
    try {
      this.#journal.load();
      this.isLocked = this.#journal.isFromNewerVersion;
      this.#noteLoss(this.#journal.missing);
    } catch {
      // What could not be read may still be good, and writing would bury it.
      this.#isReadable = false;
      this.failures++;
    }
  }

  /** The newest saved state that the form takes. */
  load<State>(form: SavedForm<State>): State {
    const waiting = this.#waiting.find((other) => other.form.number === form.number);
    if (waiting) return waiting.state as State;
    const record = this.#records.find(({ number }) => number === form.number);
    if (!record) return form.fresh;
    const found = decode(form, record.bytes) ?? this.#fallBack(form);
    return found ? found.state : form.fresh;
  }

  /** `isAtRest` says that the player can spare a moment. */
  save<State>(form: SavedForm<State>, state: State, isAtRest = false): void {
    this.#waiting = this.#waiting.filter((other) => other.form.number !== form.number);
    this.#waiting.push({ form, state });
    this.#gaps = this.#gaps.filter((number) => number !== form.number);
    this.#mayEraseAhead = isAtRest;
  }

  /** For when the player has been told. It is saved, so that the next boot does not tell again. */
  acceptLosses(): void {
    if (this.#gaps.length > 0) this.#queue(this.#gaps.map(emptyRecord));
    this.#gaps = [];
    this.lost = [];
  }

  forgetAll(): void {
    this.acceptLosses();
    // Record 0 is always among them, so that a newer version's page is overwritten too.
    const records = withRecords(this.#records, [emptyRecord(0)]);
    this.isLocked = false;
    this.#waiting = [];
    this.#queue(records.map(({ number }) => emptyRecord(number)));
  }

  /** Does a slice of the saving, if there is any to do. Throws at a state that is too large. */
  work(): boolean {
    if (this.#waiting.length > 0) {
      const [{ form, state }] = this.#waiting.splice(0, 1);
      const out = new Writer(MOST_RECORD_BYTES);
      form.write(state, out);
      this.#queue([{ number: form.number, bytes: out.bytes }]);
      return true;
    }
    if (!this.#writing) {
      if (!this.#isDue || this.isLocked) return false;
      this.#writing = this.writePage();
    }
    if (this.#writing.next().done) this.#writing = undefined;
    return true;
  }

  get #records(): SavedRecord[] {
    return withRecords(this.#journal.records, this.#unsaved);
  }

  #fallBack<State>(form: SavedForm<State>): { state: State } | undefined {
    try {
      const older = this.#journal.fallBack(form.number, (bytes) => !!decode(form, bytes));
      if (older?.bytes.length) return decode(form, older.bytes);
      this.#noteLoss([form.number]);
    } catch {
      this.failures++;
    }
    return undefined;
  }

  #noteLoss(numbers: readonly number[]): void {
    const news = numbers.filter((number) => !this.lost.includes(number));
    this.lost = this.lost.concat(news);
    this.#gaps = this.#gaps.concat(news);
  }

  #queue(records: readonly SavedRecord[]): void {
    this.#unsaved = withRecords(this.#unsaved, records);
    this.#isDue = this.#isReadable;
    if (!this.#isReadable) this.failures++;
  }

  private *writePage(): Task {
    const [records] = paginate(this.#unsaved);
    try {
      yield* this.#journal.append(records);
      this.#unsaved = this.#unsaved.filter((record) => !records.includes(record));
      this.#isDue = this.#unsaved.length > 0;
      yield;
      if (this.#mayEraseAhead) this.#journal.eraseAhead();
    } catch {
      // The records wait, and go with the next save.
      this.#isDue = false;
      this.failures++;
    }
  }
}
