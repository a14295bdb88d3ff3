import { digitAt } from "../../rules/code.js";
import { MAX_DIGITS } from "../../rules/rules.js";
import type { Clue } from "../../rules/score.js";

/** A counter of four bits keeps this one until it goes below zero. */
const GUARD = 8;

/**
 * Three counters for each clue, all in one number, so that one subtraction checks every clue. From
 * the top, they say how many more digits may be in the bag alone, in both bag and guess, and in the
 * guess alone.
 */
export class Ledger {
  start = 0n;
  guards = 0n;
  /** The guards of the first two kinds, which more copies of a symbol can only run down further. */
  readonly upperGuards: bigint;
  /** By symbol: what its turn costs, and then what each copy of it in the bag costs. */
  readonly costs: bigint[][] = [];
  readonly #inBoth: bigint;
  readonly #inBagAlone: bigint;
  #counter = 1n;

  constructor(length: number, symbolCount: number, clueCount: number) {
    this.#inBoth = 1n << BigInt(4 * clueCount);
    this.#inBagAlone = this.#inBoth * this.#inBoth;
    const ones = (this.#inBoth - 1n) / 15n;
    this.upperGuards = ones * BigInt(GUARD) * (this.#inBoth + this.#inBagAlone);
    this.guards = this.upperGuards + ones * BigInt(GUARD);
    this.start = this.guards;
    for (let symbol = 0; symbol < symbolCount; symbol++) {
      this.costs[symbol] = new Array(length + 1).fill(ones * this.#inBagAlone).fill(0n, 0, 1);
    }
  }

  add({ guess, a, b }: Clue): void {
    const inGuessAlone = this.#counter;
    const inBoth = inGuessAlone * this.#inBoth;
    const apart = inGuessAlone * this.#inBagAlone + inGuessAlone;
    const matched = inBoth - apart;
    this.start += BigInt(a + b) * inBoth + BigInt(guess.length - a - b) * apart;
    const copies = new Uint8Array(MAX_DIGITS);
    for (let place = 0; place < guess.length; place++) {
      const digit = digitAt(guess, place);
      this.costs[digit][0] += inGuessAlone;
      this.costs[digit][++copies[digit]] += matched;
    }
    this.#counter <<= 4n;
  }
}
