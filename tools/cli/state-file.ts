/** Keeps the board's flash in a file, byte for byte, so that the terminal saves just as a board does. */
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  writeSync,
} from "node:fs";
import { join } from "node:path";
import type { SharedSaves } from "../../sim/live/shared-saves.js";
import { FLASH_BYTES, type Flash } from "../../sim/parts/flash.js";
import { describeFileError, UsageError } from "../errors.js";
import { requireHere } from "../files.js";
import { MEGABYTE, readLimitedFile } from "../read-file.js";

const FILE_NAME = "flash.bin";
/** A write takes well under a millisecond: a lock this old was left by a process that has died. */
const STALE_LOCK_MS = 2000;
const RETRY_MS = 5;

export function prepareStateDir(dir: string): void {
  try {
    mkdirSync(dir, { recursive: true });
    accessSync(dir, constants.W_OK);
  } catch (error) {
    throw new UsageError(
      `cannot save in ${dir}: ${describeFileError(error)}; give another folder with --state`,
    );
  }
}

type Lockfile = typeof import("proper-lockfile");
let lockfile: Lockfile | undefined;

/** Only when needed: it takes the signals over, and Ctrl-C would not stop a busy `solve --all`. */
function loadLockfile(): Lockfile {
  // It would also end the process at a write past the size limit, which is a save's failure to report.
  process.on("SIGXFSZ", () => {});
  return requireHere("proper-lockfile");
}

/** Gives the function that unlocks. The firmware's store cannot await, so this blocks. */
function lock(path: string): () => void {
  lockfile ??= loadLockfile();
  for (let waitedMs = 0; ; waitedMs += RETRY_MS) {
    try {
      return lockfile.lockSync(path, { realpath: false, stale: STALE_LOCK_MS });
    } catch (error) {
      const isTaken = (error as NodeJS.ErrnoException).code === "ELOCKED";
      if (!isTaken || waitedMs > 2 * STALE_LOCK_MS) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}

export class StateFile implements SharedSaves {
  /** Why the latest save did not reach the file, in one line. */
  failure: string | undefined;
  readonly #flash: Flash;
  readonly #path: string;
  /** What the file held when it was last read or written here. */
  #known: Buffer;

  constructor(flash: Flash, dir: string) {
    prepareStateDir(dir);
    this.#flash = flash;
    this.#path = join(dir, FILE_NAME);
    this.#known = this.#read();
    this.#load();
    flash.onChange = (offset: number, byteCount: number): void => this.#save(offset, byteCount);
  }

  refresh(): boolean {
    try {
      const found = this.#read();
      if (found.equals(this.#known)) return false;
      this.#known = found;
    } catch {
      // The next save fails too, and tells why.
      return false;
    }
    this.failure = undefined;
    this.#load();
    return true;
  }

  #read(): Buffer {
    const path = this.#path;
    return existsSync(path) ? readLimitedFile(path, path, MEGABYTE) : Buffer.alloc(0);
  }

  #load(): void {
    this.#flash.bytes.fill(0xff).set(this.#known.subarray(0, FLASH_BYTES));
  }

  #save(offset: number, byteCount: number): void {
    try {
      const unlock = lock(this.#path);
      try {
        if (!this.#read().equals(this.#known)) throw new Error("another window has saved there");
        if (this.#known.length >= FLASH_BYTES) this.#write(offset, offset + byteCount);
        else this.#write(0, FLASH_BYTES);
      } finally {
        unlock();
      }
      this.failure = undefined;
    } catch (error) {
      this.failure = `cannot save to ${this.#path}: ${describeFileError(error)}`;
      // The firmware reads back what it writes, and so learns of it as of any bad flash.
      this.#load();
    }
  }

  /** The file is changed in place and never truncated, so a crash harms one record at most. */
  #write(start: number, end: number): void {
    const file = openSync(this.#path, constants.O_WRONLY | constants.O_CREAT);
    try {
      // A write may be short, and only the next one then says why.
      for (let at = start; at < end; ) at += writeSync(file, this.#flash.bytes, at, end - at, at);
    } finally {
      closeSync(file);
      this.#known = this.#read();
    }
  }
}
