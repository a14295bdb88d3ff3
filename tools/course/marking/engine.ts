/**
 * QuickJS, as WebAssembly. Code in it can reach nothing outside: no file, no network, no clock.
 * Its limits are counted in work and in bytes, so that every computer gives the same result.
 */
import variant from "@jitl/quickjs-singlefile-browser-release-sync";
import {
  type CustomizeVariantOptions,
  DefaultIntrinsics,
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSSyncVariant,
  type QuickJSWASMModule,
} from "quickjs-emscripten-core";
import type { Reply, Request } from "./inside/messages.js";
import { SEAL } from "./inside/realms.js";

/** Node's types leave it out. */
declare const WebAssembly: {
  Memory: new (pages: { initial: number; maximum: number }) => { buffer: ArrayBuffer };
};

/** Of 64 KB each. The engine itself takes 6 of these 16 MB. */
const MEMORY_PAGES = 256;
/** About a thousand calls deep, which is more than a chip has room for. */
const STACK_BYTES = 200_000;

/** The engine has been stopped in the middle of something. Only `restore` makes it usable again. */
export class Exhausted extends Error {}

/** All of the engine's memory, at some moment. */
export type Snapshot = Uint8Array;

export class Engine {
  /** So far, in units of 10,000 calls and jumps. */
  work = 0;
  /** The engine stops when `work` gets past this. */
  mostWork = Number.POSITIVE_INFINITY;
  readonly #memory: Uint8Array;
  readonly #own: QuickJSContext;
  readonly #students: QuickJSContext;
  readonly #load: QuickJSHandle;
  readonly #answer: QuickJSHandle;
  readonly #empty: Snapshot;

  /** `examiner` is inside/examiner.ts, as a script that defines the variable `examiner`. */
  static async create(examiner: string): Promise<Engine> {
    const wasmMemory = new WebAssembly.Memory({ initial: MEMORY_PAGES, maximum: MEMORY_PAGES });
    const bounded = newVariant(
      variant as unknown as QuickJSSyncVariant,
      { wasmMemory } as CustomizeVariantOptions,
    );
    return new Engine(await newQuickJSWASMModuleFromVariant(bounded), wasmMemory.buffer, examiner);
  }

  // No handle is ever freed: putting the memory back frees them all.
  private constructor(module: QuickJSWASMModule, memory: ArrayBuffer, examiner: string) {
    const runtime = module.newRuntime();
    runtime.setMaxStackSize(STACK_BYTES);
    runtime.setInterruptHandler(() => ++this.work > this.mostWork);
    const intrinsics = { ...DefaultIntrinsics, Date: false };
    const [own, students] = [0, 1].map(() => runtime.newContext({ intrinsics }));
    const sealed = [own, students].map((context) => context.evalCode(SEAL).unwrap());
    const script = `"use strict"; (() => { ${examiner}; return examiner.createExaminer; })()`;
    const askWork = own.newFunction("askWork", () => own.newNumber(this.work));
    const create = own.evalCode(script).unwrap();
    const made = own.callFunction(create, own.undefined, [...sealed, askWork]).unwrap();
    this.#memory = new Uint8Array(memory);
    this.#own = own;
    this.#students = students;
    this.#load = own.getProp(made, "load");
    this.#answer = own.getProp(made, "answer");
    this.#empty = this.save();
  }

  /** Forgets the last program, and takes the text from `watchFiles`. None of it is run yet. */
  load(files: string): void {
    this.restore(this.#empty);
    this.work = 0;
    this.mostWork = Number.POSITIVE_INFINITY;
    this.#call(this.#load, this.#students.evalCode(`"use strict"; (${files})`).unwrap());
  }

  ask(request: Request): Reply {
    const text = this.#own.newString(JSON.stringify(request));
    const reply = this.#call(this.#answer, text);
    const json = this.#own.getString(reply);
    text.dispose();
    reply.dispose();
    if (json === "") throw new Exhausted("it ran out of memory");
    return JSON.parse(json);
  }

  save(): Snapshot {
    return this.#memory.slice();
  }

  restore(snapshot: Snapshot): void {
    this.#memory.set(snapshot);
  }

  #call(method: QuickJSHandle, value: QuickJSHandle): QuickJSHandle {
    const result = this.#own.callFunction(method, this.#own.undefined, value);
    if (!result.error) return result.value;
    // The examiner catches whatever else a program throws.
    const isOverworked = this.work > this.mostWork;
    throw new Exhausted(isOverworked ? "it works for too long" : "it ran out of memory");
  }
}
