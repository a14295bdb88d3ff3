import { freezeTasks, type Task } from "../../../../lib/task.js";
import { digitAt } from "../../rules/code.js";
import type { Clue } from "../../rules/score.js";
import type { Meter } from "../effort.js";
import { BITS_A_DIGIT, type CodeTables, DIGIT_MASK, type Halves } from "./halves.js";

export const NONE = -1;
/** Enough for any A. */
const BITS_A_CLUE = 3n;
const WEIGHTS_A_PLACE = 16;
const LONGEST_HALF = 3;
const STEPS_A_CLUE = 100;
const STEPS_A_LOOKUP = 19;
const STEPS_A_PROBE = 8;
const STEPS_A_TAIL = 10;

/**
 * A group's entry is one number, since each read of a typed array is slow on XS. From the top, it
 * holds the next group with the same signature, the number of its tails, and the index of their bag.
 */
export const NEXT_SHIFT = 11;
export const SIZE_SHIFT = 8;
export const SIZE_MASK = 7;
export const BAG_MASK = 255;

/** A half's signature holds the A that it earns from each clue, side by side in one number. */
function signatureOf(code: number, weights: readonly bigint[]): bigint {
  return (
    weights[code & DIGIT_MASK] +
    weights[WEIGHTS_A_PLACE + ((code >> BITS_A_DIGIT) & DIGIT_MASK)] +
    weights[2 * WEIGHTS_A_PLACE + (code >> (2 * BITS_A_DIGIT))]
  );
}

/**
 * Finds the tails that go with a head. A code's A is its head's and its tail's added up, so the head
 * says just which signature the tail needs. The tails are filed under theirs, in a hash table.
 *
 * Tails with the same signature and the same bag score alike. Such a group goes by its first tail.
 */
export class TailIndex {
  static {
    freezeTasks(TailIndex.prototype.fill);
  }

  /** By group: its entry. */
  readonly groups: Int32Array;
  /** The first group of each signature. A Map would take ten times the memory. */
  readonly #slots: Int16Array;
  readonly #slotCount: bigint;
  readonly #heads: Halves;
  readonly #tails: Halves;
  readonly #meter: Meter;
  /** By place from the right, and digit: what that adds to a signature. */
  readonly #headWeights: bigint[] = new Array(LONGEST_HALF * WEIGHTS_A_PLACE).fill(0n);
  readonly #tailWeights: bigint[] = this.#headWeights.slice();
  /** The signature of a whole code that fits. */
  #goal = 0n;

  constructor({ heads, tails }: CodeTables, meter: Meter) {
    const { length } = tails.codes;
    this.groups = new Int32Array(length);
    // Half empty at least, and a prime number of slots for 10, 100 and 1000 tails.
    this.#slots = new Int16Array(2 * length + 11).fill(NONE);
    this.#slotCount = BigInt(this.#slots.length);
    this.#heads = heads;
    this.#tails = tails;
    this.#meter = meter;
  }

  /** Files every tail whose bag has none of the banned bits. Its progress runs up to `percent`. */
  *fill(clues: readonly Clue[], bannedBits: number, percent: number): Task {
    const { codes, bags, bagOf } = this.#tails;
    const { groups } = this;
    const slots = this.#slots;
    const meter = this.#meter;
    for (let entry = 0; entry < clues.length; entry++) {
      this.#weigh(clues[entry], 1n << (BITS_A_CLUE * BigInt(entry)));
      if (meter.spend(STEPS_A_CLUE)) yield;
    }
    for (let tail = 0, tailCount = codes.length; tail < tailCount; tail++) {
      if (meter.spend(STEPS_A_TAIL)) yield ((percent * tail) / tailCount) | 0;
      if (bags[bagOf[tail]] & bannedBits) continue;
      const slot = this.#findSlot(signatureOf(codes[tail], this.#tailWeights));
      const group = slots[slot];
      if (group !== NONE && bagOf[group] === bagOf[tail]) {
        groups[group] += 1 << SIZE_SHIFT;
      } else {
        groups[tail] = (group << NEXT_SHIFT) | (1 << SIZE_SHIFT) | bagOf[tail];
        slots[slot] = tail;
      }
    }
  }

  /** The first of the groups that give this head every clue's A, or NONE. */
  firstGroupFor(head: number): number {
    const signature = this.#goal - signatureOf(this.#heads.codes[head], this.#headWeights);
    return signature < 0n ? NONE : this.#slots[this.#findSlot(signature)];
  }

  sizeOf(group: number): number {
    return (this.groups[group] >> SIZE_SHIFT) & SIZE_MASK;
  }

  /** A group's tail, counted from 0. */
  tailOf(group: number, rank: number): number {
    const { codes } = this.#tails;
    const signature = signatureOf(codes[group], this.#tailWeights);
    let tail = group;
    for (let left = rank; left > 0; ) {
      if (signatureOf(codes[++tail], this.#tailWeights) === signature) left--;
    }
    return tail;
  }

  #weigh({ guess, a }: Clue, unit: bigint): void {
    const tailPlaces = this.#tails.places;
    for (let fromRight = 0; fromRight < guess.length; fromRight++) {
      const digit = digitAt(guess, guess.length - 1 - fromRight);
      if (fromRight < tailPlaces) this.#tailWeights[WEIGHTS_A_PLACE * fromRight + digit] += unit;
      else this.#headWeights[WEIGHTS_A_PLACE * (fromRight - tailPlaces) + digit] += unit;
    }
    this.#goal += BigInt(a) * unit;
  }

  /** Where a signature is, or else the free slot for it. */
  #findSlot(signature: bigint): number {
    const slots = this.#slots;
    const { codes } = this.#tails;
    let slot = Number(signature % this.#slotCount) | 0;
    let steps = STEPS_A_LOOKUP;
    for (let stride = 1, group = slots[slot]; group !== NONE; group = slots[slot], stride += 2) {
      steps += STEPS_A_PROBE;
      if (signatureOf(codes[group], this.#tailWeights) === signature) break;
      // Ever longer strides leave a crowded stretch of the table quickly.
      slot = (slot + stride) % slots.length;
    }
    this.#meter.steps += steps;
    return slot;
  }
}
