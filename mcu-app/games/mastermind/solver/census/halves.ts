/**
 * Tables for a census. A code is cut into a head and a tail, of three places at most. A bag is the
 * digits of a code in no order: a million codes of six places are only 5005 bags. The linker works
 * these tables out, and leaves them in flash.
 */
import { freeze } from "../../../../lib/freeze.js";
import { MAX_DIGITS } from "../../rules/rules.js";

/** A bag as one number, which counts the copies of each digit in so many bits. Bags add up as numbers. */
export const BITS_A_COUNT = 3;
export const COUNT_MASK = 7;
/** A half is a hexadecimal number, such as 0x047 for 047, since shifts are quicker than divisions. */
export const BITS_A_DIGIT = 4;
export const DIGIT_MASK = 15;

/**
 * Every head, or every tail. Those with the same bag are side by side. The lists are plain arrays,
 * which take more flash than typed ones, but are quicker to read on XS.
 */
export interface Halves {
  readonly places: number;
  readonly codes: readonly number[];
  readonly bags: readonly number[];
  /** For each code, the index of its bag. */
  readonly bagOf: readonly number[];
}

export interface CodeTables {
  readonly heads: Halves;
  readonly tails: Halves;
  /** The bags of whole codes. */
  readonly bags: Int32Array;
  /** The index of the bag that a head's bag and a tail's make together. There is a row for each head's. */
  readonly joined: Uint16Array;
  /**
   * By digit and number of copies: the bags that hold more than that, with a bit for each bag. A set
   * is in an object because the linker of SDK 8.2.3 crashes on a BigInt that is in an array.
   */
  readonly withMore: readonly (readonly { readonly set: bigint }[])[];
}

export function copiesIn(bag: number, digit: number): number {
  return (bag >> (BITS_A_COUNT * digit)) & COUNT_MASK;
}

function numbersBelow(limit: number): number[] {
  return Array.from({ length: limit }, (_, number) => number);
}

/** Adds to `bags` every way of putting `size` more digits into `bag`, none of them below `lowest`. */
function listBags(size: number, bags: number[] = [], bag = 0, lowest = 0): number[] {
  if (size === 0) bags.push(bag);
  for (let digit = lowest; size > 0 && digit < MAX_DIGITS; digit++)
    listBags(size - 1, bags, bag + (1 << (BITS_A_COUNT * digit)), digit);
  return bags;
}

function listHalves(places: number): Halves {
  const bags = listBags(places);
  const halves = numbersBelow(MAX_DIGITS ** places).map((number) => {
    let bag = 0;
    for (const digit of String(number).padStart(places, "0"))
      bag += 1 << (BITS_A_COUNT * Number(digit));
    return { code: Number.parseInt(String(number), 16), bagIndex: bags.indexOf(bag) };
  });
  halves.sort((one, other) => one.bagIndex - other.bagIndex || one.code - other.code);
  return {
    places,
    codes: halves.map(({ code }) => code),
    bags,
    bagOf: halves.map(({ bagIndex }) => bagIndex),
  };
}

function tabulate(heads: Halves, tails: Halves): CodeTables {
  const length = heads.places + tails.places;
  const bags = listBags(length);
  const indexes = new Map(bags.map((bag, index) => [bag, index]));
  const joined = new Uint16Array(heads.bags.length * tails.bags.length);
  let at = 0;
  for (const head of heads.bags)
    for (const tail of tails.bags) joined[at++] = indexes.get(head + tail) as number;
  const withMore = numbersBelow(MAX_DIGITS).map((digit) =>
    numbersBelow(length).map((copies) => {
      const bits = bags.map((bag) => (copiesIn(bag, digit) > copies ? "1" : "0"));
      return { set: BigInt(`0b${bits.reverse().join("")}`) };
    }),
  );
  return { heads, tails, bags: new Int32Array(bags), joined, withMore };
}

function tabulateAll(): Record<number, CodeTables> {
  const [one, two, three] = [1, 2, 3].map(listHalves);
  return { 3: tabulate(two, one), 5: tabulate(three, two), 6: tabulate(three, three) };
}

/** By length. */
export const CODE_TABLES: Readonly<Record<number, CodeTables>> = freeze(tabulateAll());
