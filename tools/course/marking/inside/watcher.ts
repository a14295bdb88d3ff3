/**
 * Finds global variables by what happens: once the files are loaded, nothing may change that can be
 * reached from their top level. ../watch.ts makes the code show what is hidden in it.
 */
import type { Exports, Module } from "../../../../mcu-app/exercise/loader.js";
import { BOARD_MODULE, LCD_FILE } from "../../../../mcu-app/exercise/modules.js";
import type { Variable } from "./messages.js";
import { isObject, listBuiltIns, listContents, type Sealed } from "./realms.js";

type Read = () => unknown;
/** The values that one variable leads to, in the order in which they are found. */
type Trace = unknown[];

interface File {
  readonly exports: Exports;
  readonly variables: Record<string, Read>;
}

const BUILT_INS: Variable = { file: "", name: "globalThis" };
/** How many values may be looked at for each chance to look, so that looking costs little time. */
const VALUES_PER_CHANCE = 0.5;

/** A variable cannot be read before its declaration has run, nor a Map's entries from another object. */
function attempt(read: Read): unknown {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export class Watcher {
  readonly changed = new Map<string, Variable>();
  /** Whether an exception has left the top level of a file. */
  hasLoadFailed = false;
  watchesBuiltIns = false;
  readonly #builtIns: Set<object>;
  /** The board's own objects. Nothing can be kept on them either. */
  readonly #given = new Set<unknown>();
  /** The wrapper is first, so that what it holds is its own, whoever else can reach it. */
  readonly #files = new Map<string, File | undefined>([[LCD_FILE, undefined]]);
  readonly #hidden = new WeakMap<object, Read>();
  /** Each gives what is kept about an object outside its properties, such as a private field. */
  readonly #readers: ((object: object) => unknown)[] = [];
  readonly #iterators: Sealed["iterators"];
  readonly #advanced = new WeakSet<object>();
  #first = new Map<string, Trace>();
  #loadDepth = 0;
  #credit = 0;

  constructor(sealed: Sealed) {
    this.#iterators = sealed.iterators;
    this.#uncover(sealed);
    this.#builtIns = listBuiltIns(sealed);
  }

  /** The watched code calls these. */
  readonly hooks = Object.freeze({
    file: (path: string, exports: Exports, variables: File["variables"]): void => {
      this.#files.set(path, { exports, variables });
    },
    assigns: (path: string, name: string): void => {
      if (this.#loadDepth === 0) this.#note(`${path}\n${name}`);
    },
    holds: (holder: object, read: Read): object => {
      // One that is made later can only be reached through something that has changed.
      if (this.#loadDepth > 0) this.#hidden.set(holder, read);
      return holder;
    },
    field: (read: (object: object) => unknown): void => {
      if (this.#loadDepth > 0) this.#readers.push(read);
    },
  });

  watch(module: Module): Module {
    return (exports, require, globals): void => {
      const requireGiven = (name: string): Exports => {
        const found = require(name);
        if (name === BOARD_MODULE) this.#given.add(found);
        return found;
      };
      for (const value of Object.values(globals)) this.#given.add(value);
      this.#loadDepth++;
      try {
        module(exports, requireGiven, globals);
      } catch (error) {
        this.hasLoadFailed = true;
        throw error;
      } finally {
        this.#loadDepth--;
      }
      if (this.#loadDepth === 0) this.#first = this.#trace(this.watchesBuiltIns);
    };
  }

  /** A change may be undone again, so it looks now and then while the program runs. */
  glance(): void {
    this.#credit += VALUES_PER_CHANCE;
    if (this.#credit > 0 && this.#loadDepth === 0) this.#compare(false);
  }

  inspect(): void {
    this.#compare(this.watchesBuiltIns);
  }

  #compare(hasBuiltIns: boolean): void {
    for (const [key, trace] of this.#trace(hasBuiltIns)) {
      const first = this.#first.get(key) ?? [];
      const isSame =
        first.length === trace.length && first.every((value, at) => Object.is(value, trace[at]));
      if (!isSame) this.#note(key);
      this.#credit -= trace.length;
    }
  }

  #note(key: string): void {
    const [file, name] = key.split("\n");
    if (file !== LCD_FILE) this.changed.set(key, { file, name });
  }

  /** By file and name. An object belongs to the first variable that leads to it. */
  #trace(hasBuiltIns: boolean): Map<string, Trace> {
    const traces = new Map<string, Trace>();
    const seen = new Set<unknown>(this.#given);
    const follow = ({ file, name }: Variable, trace: Trace): void => {
      // The loop also reaches what is added on the way.
      for (const value of trace) {
        if (!isObject(value) || seen.has(value) || this.#builtIns.has(value)) continue;
        seen.add(value);
        for (const inner of this.#open(value)) trace.push(inner);
      }
      traces.set(`${file}\n${name}`, trace);
    };
    for (const file of this.#files.values()) seen.add(file?.exports);
    for (const [path, { variables = {}, exports = {} } = {} as Partial<File>] of this.#files) {
      for (const name of new Set([...Object.keys(variables), ...Object.keys(exports)])) {
        const exported = Reflect.getOwnPropertyDescriptor(exports, name)?.value;
        const own = Object.hasOwn(variables, name) ? attempt(variables[name]) : undefined;
        follow({ file: path, name }, [own, exported]);
      }
    }
    if (hasBuiltIns)
      follow(BUILT_INS, [...this.#builtIns, ...this.#given].filter(isObject).flatMap(listContents));
    return traces;
  }

  #open(object: object): unknown[] {
    // The examiner's own built-ins are frozen, and are reached through the board's functions.
    if (object === Object.prototype || object === Function.prototype) return [];
    this.#listenToIterator(object);
    const hidden = this.#hidden.get(object);
    const contents = listContents(object);
    // A regular expression moves its `lastIndex` by itself.
    if (contents[1] === "lastIndex") contents[2] = 0;
    // Not by its iterator, which is the student's to change.
    const held = (hidden && attempt(hidden)) as unknown[] | undefined;
    for (let at = 0; held && at < held.length; at++) contents.push(held[at]);
    if (typeof object !== "function" && !Array.isArray(object))
      for (const entry of listEntries(object)) contents.push(entry);
    for (const read of this.#readers) contents.push(read(object));
    contents.push(this.#advanced.has(object));
    return contents;
  }

  /** Its place is hidden, so it is given a `next` of its own that tells. */
  #listenToIterator(object: object): void {
    const kind = this.#iterators.find((each) => Object.prototype.isPrototypeOf.call(each, object));
    if (!kind || Object.hasOwn(object, "next")) return;
    const next = (value: unknown): unknown => {
      if (this.#loadDepth === 0) this.#advanced.add(object);
      return Reflect.apply(kind.next, object, [value]);
    };
    // A generator function's own prototype is no iterator, but all that it makes inherit from it.
    if (Reflect.getPrototypeOf(object) !== this.#iterators[0])
      Reflect.defineProperty(object, "next", { value: next });
  }

  /** These built-ins keep things where no property leads. */
  #uncover({ realm }: Sealed): void {
    const { holds, field } = this.hooks;
    const { bind } = realm.Function.prototype;
    realm.Function.prototype.bind = function (...values: unknown[]): unknown {
      return holds(Reflect.apply(bind, this, values), () => [this, ...values]);
    };
    const recordMaking = <Made extends object>(
      name: string,
      onMade: (made: Made, values: unknown[]) => void,
    ): void => {
      const original = Reflect.get(realm, name);
      const recording = new Proxy(original, {
        construct(_, values, target): object {
          const made = Reflect.construct(original, values, target) as Made;
          onMade(made, values);
          return made;
        },
      });
      Reflect.set(realm, name, recording);
    };
    recordMaking("Proxy", (made, values) => holds(made, () => values));
    recordMaking<WeakMap<object, unknown>>("WeakMap", (made) =>
      field((key) => WeakMap.prototype.get.call(made, key)),
    );
    recordMaking<WeakSet<object>>("WeakSet", (made) =>
      field((key) => WeakSet.prototype.has.call(made, key)),
    );
  }
}

/** What a Map, a Set or a buffer holds. */
function listEntries(object: object): Iterable<unknown> {
  const isBuffer = attempt(() => Reflect.get(ArrayBuffer.prototype, "byteLength", object));
  return (attempt(() => [...Map.prototype.entries.call(object)].flat()) ??
    attempt(() => Set.prototype.values.call(object)) ??
    attempt(() => [Reflect.get(DataView.prototype, "buffer", object)]) ??
    (isBuffer ? new Uint8Array(object as ArrayBuffer) : [])) as Iterable<unknown>;
}
