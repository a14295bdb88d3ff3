import { ALL_DIGITS, digitAt } from "../../rules/code.js";
import type { Rules } from "../../rules/rules.js";
import type { Clue } from "../../rules/score.js";
import { untriedDigits } from "../census/bag-sieve.js";
import { type Bag, SYMBOL_BITS, SYMBOL_COUNT, SYMBOL_MASK, UNTRIED } from "./bags.js";
import { ORDERS, type OrderSet, type Orders } from "./orders.js";

/** Finds the orders of a bag that give every clue its A, and spells out the codes that they stand for. */
export class Arranger {
  readonly orders: Orders;
  readonly #length: number;
  readonly #repeat: boolean;
  readonly #untried: string;
  /** Each clue as its digits, and then its A. */
  readonly #clues: Uint8Array[] = [];
  /** By symbol: its copies in the bag are the items from the one to just before the other. */
  readonly #starts = new Uint8Array(SYMBOL_COUNT);
  readonly #ends = new Uint8Array(SYMBOL_COUNT);
  readonly #atLeast: OrderSet[] = [];

  constructor(rules: Rules, clues: readonly Clue[]) {
    const { length } = rules;
    this.orders = ORDERS[length];
    this.#length = length;
    this.#repeat = rules.repeat;
    this.#untried = untriedDigits(rules, clues);
    for (const { guess, a } of clues) {
      const clue = new Uint8Array(length + 1).fill(a);
      for (let place = 0; place < length; place++) clue[place] = digitAt(guess, place);
      // A high A rules out the most orders, and so goes first.
      const after = this.#clues.findIndex((other) => other[length] < a);
      this.#clues.splice(after < 0 ? this.#clues.length : after, 0, clue);
    }
  }

  /** Of the orders that only swap equal items, it keeps one. */
  arrange(bag: Bag): OrderSet {
    const { all, inSequence } = this.orders;
    const starts = this.#starts;
    const ends = this.#ends.fill(0);
    const clues = this.#clues;
    let set = all;
    for (let item = 0, length = this.#length; item < length; item++) {
      const symbol = (bag >> (SYMBOL_BITS * item)) & SYMBOL_MASK;
      if (ends[symbol] > 0) set &= inSequence[item].set;
      else starts[symbol] = item;
      ends[symbol] = item + 1;
    }
    for (let at = 0; at < clues.length && set !== 0n; at++) set = this.#narrow(set, clues[at]);
    return set;
  }

  /** In how many ways digits can take the places of a bag's untried symbols. */
  countFillings(bag: Bag): number {
    let fillings = 1;
    // The untried symbol is put into a bag last, and so has its lowest bits.
    for (let rest = bag, choices = this.#untried.length; (rest & SYMBOL_MASK) === UNTRIED; ) {
      fillings *= this.#repeat ? choices : choices--;
      rest >>= SYMBOL_BITS;
    }
    return fillings;
  }

  /** The number of the code that a bag gives in this order, with this filling. */
  spell(bag: Bag, order: number, filling: number): number {
    const { items } = this.orders;
    const length = this.#length;
    let choices = this.#untried;
    let code = 0;
    for (let place = 0, rest = filling; place < length; place++) {
      let digit = (bag >> (SYMBOL_BITS * items[order * length + place])) & SYMBOL_MASK;
      if (digit === UNTRIED) {
        digit = digitAt(choices, rest % choices.length);
        rest = (rest / choices.length) | 0;
        if (!this.#repeat) choices = choices.replace(ALL_DIGITS[digit], "");
      }
      code = 10 * code + digit;
    }
    return code;
  }

  /** Place by place, `atLeast[n]` gathers the orders with n digits or more where the guess has them. */
  #narrow(set: OrderSet, clue: Uint8Array): OrderSet {
    const { withItemAt } = this.orders;
    const ends = this.#ends;
    const atLeast = this.#atLeast;
    const length = this.#length;
    const a = clue[length];
    let highest = 0;
    atLeast[0] = set;
    for (let place = 0; place < length; place++) {
      const end = ends[clue[place]];
      if (end === 0) continue;
      const sets = withItemAt[place];
      let item = this.#starts[clue[place]];
      let hits = sets[item].set;
      while (++item < end) hits |= sets[item].set;
      let count = highest;
      if (highest <= a) atLeast[++highest] = atLeast[count] & hits;
      for (; count > 0; count--) atLeast[count] |= atLeast[count - 1] & hits;
    }
    if (highest < a) return 0n;
    return highest === a ? atLeast[a] : atLeast[a] ^ atLeast[a + 1];
  }
}
