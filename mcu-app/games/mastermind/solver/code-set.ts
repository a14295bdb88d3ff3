import { freezeTasks, type Task } from "../../../lib/task.js";
import { codeOf } from "../rules/code.js";

/**
 * A set of four-place codes as one BigInt: bit 42 stands for the code 0042. A single `&` then works on ten
 * thousand codes in native code, where a loop would take a quarter of a second on an RP2040.
 */
export type CodeSet = bigint;

export const SET_LENGTH = 4;
export const CODE_COUNT = 10_000;

/** Runs of `width` ones and `width` zeros in turn, through all the bits of a set. */
function stripes(width: number): CodeSet {
  const run = BigInt(width);
  return ((1n << BigInt(CODE_COUNT + 16)) - 1n) / ((1n << run) + 1n);
}

const STRIPES_1: CodeSet = stripes(1);
const STRIPES_2: CodeSet = stripes(2);
const STRIPES_4: CodeSet = stripes(4);
const STRIPES_8: CodeSet = stripes(8);

/** Counts by adding neighbouring bits, then neighbouring sums, and so on up to a single sum. */
export function* countCodes(set: CodeSet): Task<number> {
  let sums = set - ((set >> 1n) & STRIPES_1);
  sums = (sums & STRIPES_2) + ((sums >> 2n) & STRIPES_2);
  sums = (sums + (sums >> 4n)) & STRIPES_4;
  sums = (sums + (sums >> 8n)) & STRIPES_8;
  yield;
  // Sums of 16 bits hold any count, so from here the upper half is simply added to the lower.
  for (let half = 8192; half >= 16; half >>= 1) {
    sums = (sums >> BigInt(half)) + BigInt.asUintN(half, sums);
  }
  return Number(sums);
}

/** The first code of a set that is not empty, from code number `start` on and round again. */
export function firstCodeFrom(set: CodeSet, start: number): string {
  let rest = set >> BigInt(start);
  let number = start;
  if (rest === 0n) {
    rest = set;
    number = 0;
  }
  for (let half = 8192; half >= 1; half >>= 1) {
    const lower = BigInt.asUintN(half, rest);
    if (lower === 0n) number += half;
    rest = lower === 0n ? rest >> BigInt(half) : lower;
  }
  return codeOf(number, SET_LENGTH);
}

const WORD_BITS = 25;
/** In codes looked at; a word costs as much as four. */
const WORK_A_SLICE = 40;
const BLOCK_BITS = 16 * WORD_BITS;

/** The numbers of `wanted` codes, spread evenly over a set that holds `count`. */
export function* sampleCodes(set: CodeSet, count: number, wanted: number): Task<Int32Array> {
  const sample = new Int32Array(wanted);
  let taken = 0;
  let work = 0;
  let credit = count >> 1;
  for (let blockStart = 0; blockStart < CODE_COUNT; blockStart += BLOCK_BITS) {
    let block = BigInt.asUintN(BLOCK_BITS, set >> BigInt(blockStart));
    for (let wordStart = blockStart; block !== 0n; wordStart += WORD_BITS) {
      let word = Number(BigInt.asUintN(WORD_BITS, block)) | 0;
      for (; word !== 0; word &= word - 1, work++) {
        credit += wanted;
        if (credit < count) continue;
        credit -= count;
        sample[taken++] = wordStart + 31 - Math.clz32(word & -word);
      }
      block >>= BigInt(WORD_BITS);
      work += 4;
      if (work < WORK_A_SLICE) continue;
      work = 0;
      yield;
    }
    yield;
  }
  return sample;
}

freezeTasks(countCodes, sampleCodes);
