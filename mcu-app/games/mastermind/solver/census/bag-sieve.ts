import { freezeTasks, type Task } from "../../../../lib/task.js";
import { ALL_DIGITS, digitAt } from "../../rules/code.js";
import { MAX_DIGITS, type Rules } from "../../rules/rules.js";
import type { Clue } from "../../rules/score.js";
import type { Meter } from "../effort.js";
import {
  BITS_A_COUNT,
  BITS_A_DIGIT,
  CODE_TABLES,
  COUNT_MASK,
  type CodeTables,
  copiesIn,
  DIGIT_MASK,
} from "./halves.js";

const WORD_BITS = 30;
/** What an AND and an OR on sets of bags cost. */
const BAGS_A_STEP = 120;
const STEPS_A_PLACE = 10;
const STEPS_A_WORD = 20;
const STEPS_A_BAG = 6;

export function untriedDigits(rules: Rules, clues: readonly Clue[]): string {
  const tried = clues.map(({ guess }) => guess).join("");
  return ALL_DIGITS.slice(0, rules.digits)
    .split("")
    .filter((digit) => !tried.includes(digit))
    .join("");
}

/**
 * Finds the bags that give every clue its A + B, which the order of the digits cannot change. Digits
 * that no guess has had are all alike, so the first of them is a blank that stands for any.
 */
export class BagSieve {
  static {
    freezeTasks(BagSieve.prototype.sift, BagSieve.prototype.narrow);
  }

  /** By bag: 0 if it does not fit, or else one more than its blanks. */
  readonly kinds: Uint8Array;
  /** By kind: in how many ways untried digits can fill the blanks. */
  readonly fillings: number[] = [0, 1];
  /** A bag with any of these bits has a digit that it should not, or too many of one. */
  readonly bannedBits: number = 0;
  readonly #tables: CodeTables;
  readonly #untried: string;
  /** The digit that stands for any untried one, or -1. */
  readonly #blank: number;
  readonly #rules: Rules;
  readonly #meter: Meter;

  constructor(rules: Rules, clues: readonly Clue[], meter: Meter) {
    const untried = untriedDigits(rules, clues);
    this.#tables = CODE_TABLES[rules.length];
    this.#untried = untried;
    this.#blank = untried === "" ? -1 : digitAt(untried, 0);
    this.#rules = rules;
    this.#meter = meter;
    this.kinds = new Uint8Array(this.#tables.bags.length);
    for (let blanks = 0; blanks < rules.length; blanks++) {
      const choices = rules.repeat ? untried.length : Math.max(0, untried.length - blanks);
      this.fillings.push(this.fillings[blanks + 1] * choices);
    }
    for (let digit = 0; digit < MAX_DIGITS; digit++) {
      const rank = untried.indexOf(ALL_DIGITS[digit]);
      const shift = BITS_A_COUNT * digit;
      if (digit >= rules.digits || rank > 0) this.bannedBits |= COUNT_MASK << shift;
      else if (rank < 0 && !rules.repeat) this.bannedBits |= (COUNT_MASK - 1) << shift;
    }
  }

  /** Fills in `kinds`. */
  *sift(clues: readonly Clue[]): Task {
    const { bags } = this.#tables;
    const { kinds, bannedBits } = this;
    const meter = this.#meter;
    const blank = this.#blank;
    let set = (1n << BigInt(bags.length)) - 1n;
    for (const clue of clues) set = yield* this.narrow(set, clue);
    for (let start = 0; set !== 0n; start += WORD_BITS, set >>= BigInt(WORD_BITS)) {
      let found = 0;
      for (let word = Number(BigInt.asUintN(WORD_BITS, set)) | 0; word; word &= word - 1, found++) {
        const index = start + 31 - Math.clz32(word & -word);
        const bag = bags[index];
        if ((bag & bannedBits) === 0) kinds[index] = blank < 0 ? 1 : 1 + copiesIn(bag, blank);
      }
      if (meter.spend(STEPS_A_WORD + STEPS_A_BAG * found)) yield;
    }
  }

  /** The number of a hexadecimal code, once its blanks are filled in the way that has this index. */
  fillBlanks(code: number, filling: number): number {
    const { length, repeat } = this.#rules;
    let choices = this.#untried;
    let number = 0;
    for (let place = length - 1, rest = filling; place >= 0; place--) {
      let digit = (code >> (BITS_A_DIGIT * place)) & DIGIT_MASK;
      if (digit === this.#blank) {
        digit = digitAt(choices, rest % choices.length);
        rest = (rest / choices.length) | 0;
        if (!repeat) choices = choices.replace(ALL_DIGITS[digit], "");
      }
      number = 10 * number + digit;
    }
    return number;
  }

  /** Digit by digit, `atLeast[n]` gathers the bags that have n or more in common with the guess. */
  private *narrow(set: bigint, { guess, a, b }: Clue): Task<bigint> {
    const { bags, withMore } = this.#tables;
    const atLeast: bigint[] = new Array(a + b + 2).fill(0n);
    const copies = new Uint8Array(MAX_DIGITS);
    const stepsASet = (bags.length / BAGS_A_STEP) | 0;
    atLeast[0] = set;
    for (let place = 0; place < guess.length; place++) {
      const digit = digitAt(guess, place);
      // The second 7 of a guess counts only against a bag with two 7s, and so on.
      const hits = withMore[digit][copies[digit]++].set;
      const most = Math.min(place, a + b);
      for (let count = most; count >= 0; count--) atLeast[count + 1] |= atLeast[count] & hits;
      if (this.#meter.spend(STEPS_A_PLACE + (most + 1) * stepsASet)) yield;
    }
    return atLeast[a + b] ^ atLeast[a + b + 1];
  }
}
