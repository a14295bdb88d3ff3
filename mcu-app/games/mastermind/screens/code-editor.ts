import { fill, fixed, type Key, lines, type Text } from "../../../console/index.js";
import { stepDigit } from "../rules/code.js";
import { TEXTS } from "../texts.js";

/** The places in the brackets of a long code: one for each button but the last. */
const BRACKETED = 3;
const MOVE_KEY = 4;

/** Whether a code has more places than there are buttons to dial them. */
export function needsBrackets(length: number): boolean {
  return length > MOVE_KEY;
}

/** How to dial such a code. */
export const BRACKET_KEYS: Text = fixed(lines(fill(TEXTS.dialKeys, BRACKETED), TEXTS.moveKey));

/**
 * A code being dialled. Buttons 1 to 4 raise its digits, and a long press lowers one. A longer code
 * reads "[123]456 4:next": buttons 1 to 3 dial what is in the brackets, and 4 moves those.
 */
export class CodeEditor {
  #code: string;
  readonly #digits: number;
  /** The place that button 1 dials. */
  #first = 0;

  constructor(code: string, digits: number) {
    this.#code = code;
    this.#digits = digits;
  }

  get code(): string {
    return this.#code;
  }

  /** Starts on another code, from its first place. */
  set code(code: string) {
    this.#code = code;
    this.#first = 0;
  }

  /** The row that shows it. `label` has %1 for the code; a long code leaves no room for it. */
  describe(label: Text): Text {
    const code = this.#code;
    if (!needsBrackets(code.length)) return fill(label, code);
    const row = this.#first === 0 ? TEXTS.firstHalf : TEXTS.secondHalf;
    return fill(row, code.slice(0, BRACKETED), code.slice(BRACKETED));
  }

  /** Says whether the key was one of its own. */
  press(key: Key): boolean {
    if (typeof key !== "number") return false;
    const code = this.#code;
    const button = Math.abs(key);
    const place = this.#first + button - 1;
    if (needsBrackets(code.length) && button === MOVE_KEY) this.#first = BRACKETED - this.#first;
    else if (place < code.length)
      this.#code = stepDigit(code, place, this.#digits, key > 0 ? 1 : -1);
    return true;
  }
}
