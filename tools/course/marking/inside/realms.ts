/**
 * The student's code has one set of built-ins, and the examiner has another. The student's holds the
 * board's functions, which lead to the examiner's built-ins: so those are frozen.
 */

export type Realm = typeof globalThis;

export function isObject(value: unknown): value is object {
  return (typeof value === "object" && value !== null) || typeof value === "function";
}

/** The board has no way to run a text as code. This gives the prototypes that have no global name. */
export const SEAL = `(() => {
  const makers = [function () {}, function* () {}, async function () {}, async function* () {}]
    .map(Object.getPrototypeOf).filter(Boolean);
  const refuse = function Function() { throw new EvalError("the board cannot run a text as code"); };
  refuse.prototype = Function.prototype;
  for (const maker of makers) Object.defineProperty(maker, "constructor", { value: refuse });
  globalThis.Function = globalThis.eval = refuse;
  const iterators = [[].values(), new Map().values(), new Set().values(), ""[Symbol.iterator](), "".matchAll(/a/g)];
  return { realm: globalThis, makers, iterators: [makers[1].prototype, ...iterators.map(Object.getPrototypeOf)] };
})()`;

export interface Sealed {
  readonly realm: Realm;
  readonly makers: readonly object[];
  /** The prototypes that have a `next`. The first is that of generators. */
  readonly iterators: readonly { next(...values: unknown[]): unknown }[];
}

/** An object's prototype, and each own key with its value or its accessors. None of them is run. */
export function listContents(object: object): unknown[] {
  const contents: unknown[] = [Reflect.getPrototypeOf(object)];
  for (const key of Reflect.ownKeys(object)) {
    const { value, get, set } = Reflect.getOwnPropertyDescriptor(object, key) ?? {};
    contents.push(key, get ?? value, set);
  }
  return contents;
}

export function listBuiltIns({ realm, makers, iterators }: Sealed): Set<object> {
  const found = new Set<object>([realm, ...makers, ...iterators]);
  for (const object of found) {
    for (const value of listContents(object)) if (isObject(value)) found.add(value);
  }
  return found;
}
