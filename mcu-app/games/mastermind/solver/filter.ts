import { freeze } from "../../../lib/freeze.js";
import { freezeTasks, type Task } from "../../../lib/task.js";
import { ALL_DIGITS, digitAt } from "../rules/code.js";
import { MAX_DIGITS, type Rules } from "../rules/rules.js";
import type { Clue } from "../rules/score.js";
import { type CodeSet, SET_LENGTH } from "./code-set.js";

const PLACE_VALUES: readonly number[] = freeze([1000, 100, 10, 1]);

/** The codes that have, in each place, a digit below the limit given for it. */
function codesBelow(limits: readonly number[]): CodeSet {
  let set = 1n;
  for (let place = SET_LENGTH - 1; place >= 0; place--) {
    const endings = set;
    for (let digit = 1; digit < limits[place]; digit++) {
      set |= endings << BigInt(digit * PLACE_VALUES[place]);
    }
  }
  return set;
}

/**
 * The linker works such tables out while it preloads the module, and leaves them in flash. Each
 * set is in an object because the linker of SDK 8.2.3 crashes on a BigInt that is in an array.
 */
type SetTable = readonly { readonly set: CodeSet }[];

function tabulatePlaces(digit: number): SetTable {
  return PLACE_VALUES.map((own) => {
    const withZero = codesBelow(PLACE_VALUES.map((value) => (value === own ? 1 : MAX_DIGITS)));
    return { set: withZero << BigInt(digit * own) };
  });
}

/** By digit and place: the codes that have the one in the other. */
const WITH_DIGIT_AT: readonly SetTable[] = freeze(
  ALL_DIGITS.split("").map((_, digit) => tabulatePlaces(digit)),
);

/** The codes that hold a digit at least once, twice, three times and four times. */
function tabulateCopies(digit: number): SetTable {
  const [w, x, y, z] = WITH_DIGIT_AT[digit].map(({ set }) => set);
  return [
    { set: w | x | y | z },
    { set: ((w | x) & (y | z)) | (w & x) | (y & z) },
    { set: (w & x & (y | z)) | (y & z & (w | x)) },
    { set: w & x & y & z },
  ];
}

/** By digit and number of copies: the codes that hold more than that. */
const WITH_MORE: readonly SetTable[] = freeze(
  ALL_DIGITS.split("").map((_, digit) => tabulateCopies(digit)),
);
const WITH_REPEATS: CodeSet = WITH_MORE.reduce((set, sets) => set | sets[1].set, 0n);

function without(set: CodeSet, unwanted: CodeSet): CodeSet {
  return set ^ (set & unwanted);
}

/** The codes of `set` that are in exactly `count` of four sets: an adder, ten thousand bits wide. */
function inExactly(set: CodeSet, count: number, four: readonly CodeSet[]): CodeSet {
  const [w, x, y, z] = four;
  if (count === 0) return without(set, w | x | y | z);
  if (count === 4) return set & w & x & y & z;
  const ones = w ^ x ^ y ^ z;
  const kept = count & 1 ? set & ones : without(set, ones);
  const twos = (w & x) ^ (y & z) ^ ((w ^ x) & (y ^ z));
  return count & 2 ? kept & twos : without(kept, twos);
}

export function allSecrets(rules: Rules): CodeSet {
  const codes = codesBelow(PLACE_VALUES.map(() => rules.digits));
  return rules.repeat ? codes : without(codes, WITH_REPEATS);
}

/** The secrets of `set` that would have given the clue's guess the clue's score. */
export function* narrow(set: CodeSet, clue: Clue): Task<CodeSet> {
  if (clue.a + clue.b > SET_LENGTH) return 0n;
  const four: CodeSet[] = [];
  for (let place = 0; place < SET_LENGTH; place++) {
    four[place] = WITH_DIGIT_AT[digitAt(clue.guess, place)][place].set;
  }
  const rightInA = inExactly(set, clue.a, four);
  yield;

  // The second 7 of a guess counts only against a secret with two 7s, and so on.
  const copies = new Uint8Array(MAX_DIGITS);
  for (let place = 0; place < SET_LENGTH; place++) {
    const digit = digitAt(clue.guess, place);
    four[place] = WITH_MORE[digit][copies[digit]++].set;
  }
  return inExactly(rightInA, clue.a + clue.b, four);
}

freezeTasks(narrow);
