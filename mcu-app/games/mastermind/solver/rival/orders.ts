/** The orders in which the items of a bag can stand: 720 for six. A set of them is one BigInt. */
import { freeze } from "../../../../lib/freeze.js";
import { Random } from "../../../../lib/random.js";
import { countOrders, orderAt, shuffled } from "../labelling.js";

/** Bit 42 stands for order number 42. */
export type OrderSet = bigint;

/** The linker of SDK 8.2.3 crashes on a BigInt that is in an array. */
type SetTable = readonly { readonly set: OrderSet }[];

export interface Orders {
  readonly count: number;
  /** Order after order, the item in each place. They are shuffled, so that neighbours differ. */
  readonly items: Uint8Array;
  readonly all: OrderSet;
  /** By place and item: the orders that put the one in the other. */
  readonly withItemAt: readonly SetTable[];
  /** By item: the orders that put it after the item before it. */
  readonly inSequence: SetTable;
}

function tabulate(length: number): Orders {
  const count = countOrders(length);
  const orders = shuffled(count, new Random(length)).map((index) => orderAt(length, index));
  const where = (test: (order: number[]) => boolean): { set: OrderSet } => ({
    set: orders.reduceRight((set, order) => (set << 1n) | (test(order) ? 1n : 0n), 0n),
  });
  // `flat` overflows the stack of xsnap's XS.
  const items = new Uint8Array(count * length);
  for (let at = 0; at < count; at++) items.set(orders[at], at * length);
  const indexes = orderAt(length, 0);
  return {
    count,
    items,
    all: where(() => true).set,
    withItemAt: indexes.map((place) =>
      indexes.map((item) => where((order) => order[place] === item)),
    ),
    inSequence: indexes.map((item) =>
      where((order) => order.indexOf(item - 1) < order.indexOf(item)),
    ),
  };
}

/** By length. The linker works them out, and leaves them in flash. */
export const ORDERS: Readonly<Record<number, Orders>> = freeze({
  3: tabulate(3),
  5: tabulate(5),
  6: tabulate(6),
});

/** The first order of a set that is not empty, from number `start` on and round again. */
export function firstOrderFrom(set: OrderSet, start: number): number {
  const rest = set >> BigInt(start);
  if (rest === 0n) return firstOrderFrom(set, 0);
  const lowestBit = rest ^ (rest & (rest - 1n));
  return start + Math.round(Math.log2(Number(lowestBit)));
}
