import { freezeTasks, type Task } from "../../../lib/task.js";
import { MAX_DIGITS, MAX_LENGTH } from "../rules/rules.js";
import { ESTIMATE_SCALE, estimateGuesses } from "./estimate.js";
import { winningKey } from "./score-key.js";

const WORD_BITS = 30;

/** For every size of part that a board can meet. */
const ESTIMATES: Int32Array = new Int32Array(145).map((_, size) => estimateGuesses(size));

/**
 * Rates guesses by how well they split a list of secrets, scoring five or six secrets in one addition.
 *
 * At four places, a score key is 4 for each digit in place, plus 1 for each digit in common. So a
 * guess's keys are the sum of eight rows, worked out beforehand: four of "4 if the secret has this
 * digit here" and four of "1 if the secret holds this digit this often". A word has a lane for each secret.
 */
export class GuessRater {
  static {
    freezeTasks(GuessRater.prototype.load);
  }

  readonly words: number;
  readonly #length: number;
  readonly #laneBits: number;
  /** The first row is empty, and stands in for those that a shorter code lacks. */
  readonly #rows: Int32Array;
  readonly #rowStarts = new Int32Array(2 * MAX_LENGTH);
  /** By key: how many secrets get it. Lanes with no secret count for the highest. */
  readonly #sizes: Int32Array;
  #unusedLanes = 0;

  constructor(length: number, secretCount: number) {
    this.#length = length;
    this.#laneBits = winningKey(length) < 31 ? 5 : 6;
    this.words = Math.ceil((secretCount * this.#laneBits) / WORD_BITS);
    this.#rows = new Int32Array((1 + 2 * length * MAX_DIGITS) * this.words);
    this.#sizes = new Int32Array(1 << this.#laneBits);
  }

  /** Takes the secrets, as code numbers. */
  *load(secrets: Int32Array): Task {
    const length = this.#length;
    const laneBits = this.#laneBits;
    const rows = this.#rows;
    const starts = this.#rowStarts;
    const digits = new Uint8Array(length);
    const lanes = (WORD_BITS / laneBits) | 0;
    // The spare lanes come first: `sort` adds them to the first word.
    const spare = this.words * lanes - secrets.length;
    this.#unusedLanes = (1 << (spare * laneBits)) - 1;
    for (let index = 0; index < secrets.length; index++) {
      const shift = ((spare + index) % lanes) * laneBits;
      const word = ((spare + index) / lanes) | 0;
      this.aim(splitDigits(secrets[index], digits));
      for (let row = 0; row < 2 * length; row += 2) {
        rows[starts[row] + word] += length << shift;
        rows[starts[row + 1] + word] += 1 << shift;
      }
      yield;
    }
  }

  /** Starts on a guess. Every word then has to be sorted before it is rated. */
  aim(guess: Uint8Array): void {
    const starts = this.#rowStarts;
    const { words } = this;
    const length = this.#length;
    for (let place = 0, seen = 0; place < length; place++) {
      const digit = guess[place];
      // `seen` counts each digit so far, in three bits apiece.
      const earlier = (seen >> (3 * digit)) & 7;
      seen += 1 << (3 * digit);
      starts[2 * place] = (1 + place * MAX_DIGITS + digit) * words;
      starts[2 * place + 1] = (1 + (length + earlier) * MAX_DIGITS + digit) * words;
    }
  }

  /** Counts the keys of the secrets in the words from `first` to just before `end`. */
  sort(first: number, end: number): void {
    const rows = this.#rows;
    const sizes = first === 0 ? this.#sizes.fill(0) : this.#sizes;
    const starts = this.#rowStarts;
    const hasFivePlaces = this.#length === 5;
    const hasSixLanes = this.#laneBits === 5;
    // Unrolled and in locals: this loop is where a hint spends its time.
    const r0 = starts[0];
    const r1 = starts[1];
    const r2 = starts[2];
    const r3 = starts[3];
    const r4 = starts[4];
    const r5 = starts[5];
    const r6 = starts[6];
    const r7 = starts[7];
    const r8 = starts[8];
    const r9 = starts[9];
    const r10 = starts[10];
    const r11 = starts[11];
    for (let word = first, keys = first === 0 ? this.#unusedLanes : 0; word < end; word++) {
      keys += rows[r0 + word] + rows[r1 + word] + rows[r2 + word] + rows[r3 + word];
      keys += rows[r4 + word] + rows[r5 + word] + rows[r6 + word] + rows[r7 + word];
      if (hasSixLanes) {
        if (hasFivePlaces) keys += rows[r8 + word] + rows[r9 + word];
        ++sizes[keys & 31];
        ++sizes[(keys >> 5) & 31];
        ++sizes[(keys >> 10) & 31];
        ++sizes[(keys >> 15) & 31];
        ++sizes[(keys >> 20) & 31];
        ++sizes[keys >> 25];
      } else {
        keys += rows[r8 + word] + rows[r9 + word] + rows[r10 + word] + rows[r11 + word];
        ++sizes[keys & 63];
        ++sizes[(keys >> 6) & 63];
        ++sizes[(keys >> 12) & 63];
        ++sizes[(keys >> 18) & 63];
        ++sizes[keys >> 24];
      }
      keys = 0;
    }
  }

  /** The estimated guesses needed after this one; with `mayWin`, a hit needs none. */
  rate(mayWin: boolean): number {
    const sizes = this.#sizes;
    const win = winningKey(this.#length);
    let estimate = mayWin ? -ESTIMATE_SCALE * sizes[win] : 0;
    for (let key = 0; key <= win; key++)
      estimate += ESTIMATES[sizes[key]] ?? estimateGuesses(sizes[key]);
    return estimate;
  }
}

/** Fills `digits` with those of a code number. */
export function splitDigits(number: number, digits: Uint8Array): Uint8Array {
  for (let place = digits.length - 1, rest = number; place >= 0; place--) {
    digits[place] = rest % 10;
    rest = (rest / 10) | 0;
  }
  return digits;
}
