import { InputError } from "../input-error.js";

const MOST_KEYS = 1_000_000;
export const LONGEST_WAIT_MS = 3_600_000;

/** The digits of a key such as "=9347", unless the game has codes of another length. */
export const USUAL_CODE_LENGTH = 4;
export const COUNT_WORDS: readonly string[] = "no one two three four five six".split(" ");

const SINGLE_KEYS = "1234e<>?mg.q";

/** A key of several characters: how it may begin, what it is when whole, and what to say otherwise. */
interface LongKey {
  readonly start: RegExp;
  readonly whole: RegExp;
  readonly usage: string;
}

const HOLD: LongKey = {
  start: /^[+-]$/,
  whole: /^[+-][1-4e]$/,
  usage: '"+" and "-" take a button, one of 1 2 3 4 e, as in +2',
};

function dialKey(length: number): LongKey {
  return {
    start: new RegExp(`^=\\d{0,${length - 1}}$`),
    whole: new RegExp(`^=\\d{${length}}$`),
    usage: `"=" takes ${COUNT_WORDS[length]} digits, as in =${"934716".slice(0, length)}`,
  };
}

const LONG_KEYS: Readonly<Record<string, LongKey>> = {
  "+": HOLD,
  "-": HOLD,
  "(": {
    start: /^\(\d{0,7}$/,
    whole: /^\(\d+\)$/,
    usage: `a wait is up to ${LONGEST_WAIT_MS} milliseconds in brackets, as in (250)`,
  },
};

/** Cuts a stream of characters into the keys of a script. */
export class KeyReader {
  readonly #codeLength: () => number;
  #partial = "";
  #dial = dialKey(USUAL_CODE_LENGTH);

  /** `codeLength` is asked at each "=". An interactive host reads it off the display. */
  constructor(codeLength: () => number = (): number => USUAL_CODE_LENGTH) {
    this.#codeLength = codeLength;
  }

  /** What has been typed of a key such as "=9347". */
  get partial(): string {
    return this.#partial;
  }

  /** The key that this character completes, if any. Throws at one that cannot be part of a key. */
  take(character: string): string | undefined {
    const lower = character.toLowerCase();
    if (lower.trim() === "") return undefined;
    if (this.#partial === "" && SINGLE_KEYS.includes(lower)) return lower;
    const key = this.#partial + lower;
    if (key === "=") this.#dial = dialKey(this.#codeLength());
    const form = this.#formOf(key);
    if (!form) {
      throw new InputError(
        `unknown key ${JSON.stringify(character)}; the keys are 1 2 3 4 e < > ? m g . q, =1234, +2, -2 and (250)`,
      );
    }
    this.#partial += character;
    if (form.start.test(key)) return undefined;
    if (!form.whole.test(key) || waitOf(key) > LONGEST_WAIT_MS) this.end();
    this.cancel();
    return key;
  }

  cancel(): void {
    this.#partial = "";
  }

  /** Throws if a key is left unfinished. */
  end(): void {
    const key = this.#partial;
    this.cancel();
    if (key) throw new InputError(`bad key ${JSON.stringify(key)}: ${this.#formOf(key).usage}`);
  }

  #formOf(key: string): LongKey {
    return key[0] === "=" ? this.#dial : LONG_KEYS[key[0]];
  }
}

/** The milliseconds of a key such as "(250)", or 0 for any other. */
export function waitOf(key: string): number {
  return key[0] === "(" ? Number(key.slice(1, -1)) : 0;
}

/** A script, checked whole before any of it is played. */
export class KeyScript {
  /** Set at "q". Whatever follows is not read. */
  hasEnded = false;
  readonly #reader: KeyReader;
  readonly #keys: string[] = [];

  constructor(codeLength: number = USUAL_CODE_LENGTH) {
    this.#reader = new KeyReader(() => codeLength);
  }

  static of(text: string, codeLength?: number): KeyScript {
    const script = new KeyScript(codeLength);
    script.add(text);
    script.end();
    return script;
  }

  add(text: string): void {
    for (const character of text) {
      if (this.hasEnded) return;
      const key = this.#reader.take(character);
      if (key === "q") this.hasEnded = true;
      else if (key) this.#keys.push(key);
      if (this.#keys.length > MOST_KEYS)
        throw new InputError("the script has more than a million keys");
    }
  }

  end(): void {
    this.#reader.end();
  }

  [Symbol.iterator](): Iterator<string> {
    return this.#keys.values();
  }
}
