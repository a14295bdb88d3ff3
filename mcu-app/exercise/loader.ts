export const NO_FUNCTION = "exports no function";

export type Exports = Record<string, unknown>;

/**
 * One of a user's files, as tools/compiler leaves it. It runs anew at each power-on,
 * so XS preloads none of its variables, and they may all be written to.
 */
export type Module = (
  exports: Exports,
  require: (name: string) => Exports,
  globals: object,
) => void;

/** An exception in a user's program. Its message begins with the file and line, if known. */
export class ProgramError extends Error {
  readonly place: string | undefined;
  readonly reason: string;

  constructor(place: string | undefined, reason: string) {
    super(place ? `${place}: ${reason}` : reason);
    this.place = place;
    this.reason = reason;
  }
}

export function describe(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value);
  // Not instanceof: under Node, the program has built-ins of its own.
  const { name, message } = value as Error;
  if (typeof message === "string") return name === "Error" ? message : `${name}: ${message}`;
  try {
    return JSON.stringify(value);
  } catch {
    return "[object]";
  }
}

/** What compiled code calls, and the globals that its `ProgramKind` names. */
export interface Globals {
  /** `Guard.step`. */
  $step(since?: number, canAwait?: boolean): number;
  /** Is handed the result of each call that a statement throws away. */
  $drop(result: unknown): void;
}

/** Loads a user's files, and knows which line threw the last exception. */
export class Loader {
  readonly #files: Readonly<Record<string, Module>>;
  readonly #loaded: Map<string, Exports>;
  readonly #globals: object;
  #blamed: unknown;
  #place: string | undefined;

  /** `outside` has the modules that are not the user's, by the names that import them. */
  constructor(
    files: Readonly<Record<string, Module>>,
    outside: Readonly<Record<string, Exports>>,
    globals: Globals,
  ) {
    this.#files = files;
    this.#loaded = new Map(Object.entries(outside));
    this.#globals = {
      ...globals,
      // Each function that an exception leaves calls this. The first has the line that threw.
      $blame: (error: unknown, place: string): unknown => {
        if (error !== this.#blamed || this.#place === undefined) this.#place = place;
        this.#blamed = error;
        return error;
      },
    };
  }

  load(name: string): Exports {
    const known = this.#loaded.get(name);
    if (known) return known;
    if (!Object.hasOwn(this.#files, name)) throw new Error(`there is no module "${name}"`);
    const exports = Object.create(null);
    const run = this.#files[name];
    this.#loaded.set(name, exports);
    try {
      run(exports, (other) => this.load(other), this.#globals);
    } catch (error) {
      this.#loaded.delete(name);
      throw error;
    }
    return exports;
  }

  /** Changes what the files that have yet to be loaded get from this one. */
  replace(name: string, replacements: Exports): void {
    // The other exports are inherited, so that they follow their variables.
    const properties = Object.getOwnPropertyDescriptors(replacements);
    this.#loaded.set(name, Object.create(this.load(name), properties));
  }

  findFunction(file: string, name: string): (...values: unknown[]) => unknown {
    const found = this.load(file)[name];
    if (typeof found !== "function") throw new Error(`${file} ${NO_FUNCTION} ${name}`);
    return found as (...values: unknown[]) => unknown;
  }

  explain(error: unknown): ProgramError {
    return new ProgramError(error === this.#blamed ? this.#place : undefined, describe(error));
  }
}
