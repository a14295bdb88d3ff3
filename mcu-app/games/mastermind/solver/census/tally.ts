import type { Meter } from "../effort.js";
import type { BagSieve } from "./bag-sieve.js";
import type { CodeTables } from "./halves.js";
import { BAG_MASK, NEXT_SHIFT, NONE, SIZE_MASK, SIZE_SHIFT, type TailIndex } from "./tail-index.js";

const GROUPS_A_SLICE = 80;
const STEPS_A_CALL = 8;
const STEPS_A_GROUP = 3;

/**
 * Goes through the groups of tails that give a head every A, and adds up the secrets of those that
 * also give it every A + B. A census spends most of its time here.
 */
export class Tally {
  /** The group that it has come to, and the secrets of the groups before that. */
  group = NONE;
  count = 0;
  readonly #joined: Uint16Array;
  readonly #rowLength: number;
  readonly #sieve: BagSieve;
  readonly #groups: Int32Array;
  readonly #meter: Meter;
  #row = 0;

  constructor({ joined, tails }: CodeTables, sieve: BagSieve, index: TailIndex, meter: Meter) {
    this.#joined = joined;
    this.#rowLength = tails.bags.length;
    this.#sieve = sieve;
    this.#groups = index.groups;
    this.#meter = meter;
  }

  start(headBag: number, firstGroup: number): void {
    this.#row = headBag * this.#rowLength;
    this.group = firstGroup;
    this.count = 0;
  }

  /** Does a slice, and says whether there is more. It ends at a group that would pass `most`. */
  goOn(most: number): boolean {
    const { kinds, fillings } = this.#sieve;
    const groups = this.#groups;
    const joined = this.#joined;
    const row = this.#row;
    let { group, count } = this;
    let seen = 0;
    for (; group !== NONE && seen < GROUPS_A_SLICE; seen++) {
      const entry = groups[group];
      const kind = kinds[joined[row + (entry & BAG_MASK)]];
      if (kind !== 0) {
        const secrets = ((entry >> SIZE_SHIFT) & SIZE_MASK) * fillings[kind];
        if (count + secrets > most) break;
        count += secrets;
      }
      group = entry >> NEXT_SHIFT;
    }
    this.group = group;
    this.count = count;
    this.#meter.steps += STEPS_A_CALL + STEPS_A_GROUP * seen;
    return seen === GROUPS_A_SLICE;
  }
}
