import type { Arrows } from "../../mcu-app/console/screen.js";
import { fill } from "../../mcu-app/console/text.js";
import { InputError } from "../input-error.js";
import { KeyReader, USUAL_CODE_LENGTH } from "../script/keys.js";
import { BUTTON_KEYS } from "../script/player.js";
import { findDial } from "./dial.js";
import type { LiveBoard } from "./live-board.js";
import { TEXTS } from "./texts.js";

/** By button. Each keeps its button down: until the key comes up or, if that is never told, until Space. */
export const HOLD_KEYS: readonly string[] = ["a", "s", "d", "f", "r"];
const LONG_PRESS_KEYS: readonly string[] = ["u", "i", "o", "p"];
const USUAL_ARROWS: Arrows = { left: 1, up: 2, down: 3, right: 4 };

/** The keys that every host shares. A key is a character, or a browser's name for it, as in "Enter". */
export class Keyboard {
  readonly #live: LiveBoard;
  readonly #reader = new KeyReader(
    () => findDial(this.#live.face)?.code.length ?? USUAL_CODE_LENGTH,
  );

  constructor(live: LiveBoard) {
    this.#live = live;
  }

  /** What has been typed of a key such as "=9347", for the host to show. */
  get partial(): string {
    return this.#live.hands.isPreparingToDial ? "=" : this.#reader.partial;
  }

  /** With a `finger`, a button stays down until the host lifts that. False if the key means nothing. */
  press(key: string, finger?: string): boolean {
    const name = key.toLowerCase();
    if (name === "=") this.#startCode();
    else if (name === "backspace") this.#retype(this.partial.slice(0, -1));
    else if (name === "escape" && this.partial) this.#retype("");
    else if (name === "escape") this.#live.hands.back();
    else if (this.partial) return this.#goOnTyping(name, finger);
    else if (name.startsWith("arrow")) this.#pressArrow(name, finger);
    else return this.#pressButton(name === "enter" ? "e" : name, finger);
    return true;
  }

  /** A held key repeats only where that can do no harm, and never faster than the board answers. */
  repeat(key: string, finger?: string): void {
    if (/^(Arrow|Backspace)/.test(key) && !this.#live.hands.isBusy) this.press(key, finger);
  }

  /** Says why a key has meant nothing. */
  explain(key: string): void {
    this.#live.tell(/^\d$/.test(key) ? TEXTS.startWithEquals : fill(TEXTS.unknownKey, key));
  }

  #startCode(): void {
    this.#reader.cancel();
    this.#live.tell();
    if (findDial(this.#live.face)) this.#retype("=");
    else this.#live.hands.prepareToDial(() => this.#retype("="));
  }

  #pressButton(key: string, finger: string | undefined): boolean {
    const { hands } = this.#live;
    const button = [...BUTTON_KEYS].indexOf(key);
    const held = HOLD_KEYS.indexOf(key);
    if (held >= 0) this.#hold(held, finger);
    else if (key === " ") this.#letGo();
    else if (LONG_PRESS_KEYS.includes(key)) hands.pressLong(LONG_PRESS_KEYS.indexOf(key));
    else if (button < 0) return this.#take(key);
    else if (finger) hands.press(finger, button);
    else if (!hands.lift(HOLD_KEYS[button])) hands.tap(button);
    return true;
  }

  /** In an action game an arrow holds a button down. Elsewhere it is a tap or a chord. */
  #pressArrow(name: string, finger: string | undefined): void {
    const { hands, status } = this.#live;
    // One that is held beyond the end of an action repeats, and must not work the next screen.
    if (finger && hands.isDown(finger)) return;
    const direction = name.slice("arrow".length) as keyof Arrows;
    const button = (status.arrows ?? USUAL_ARROWS)[direction];
    if (!status.isInAction) hands.point(direction);
    else if (button) this.#pressButton(String(button), finger);
  }

  #hold(button: number, finger: string | undefined): void {
    this.#live.hands.press(finger ?? HOLD_KEYS[button], button);
    if (!finger) this.#live.tell(TEXTS.isHeld);
  }

  #letGo(): void {
    for (const key of HOLD_KEYS) if (this.#live.hands.lift(key)) this.#live.tell();
  }

  /** Enter does nothing to half a code: it would submit what the display shows, and not what was meant. */
  #goOnTyping(name: string, finger: string | undefined): boolean {
    const { partial } = this;
    const isDialling = partial[0] === "=";
    if (this.#take(name)) return true;
    if (!isDialling || (name !== "enter" && name !== "e")) return this.press(name, finger);
    this.#retype(partial);
    return true;
  }

  /** A character that does not fit ends whatever was being typed. */
  #take(character: string): boolean {
    try {
      const key = this.#reader.take(character);
      if (key === "q") return false;
      if (key) this.#live.hands.play(key);
      else this.#live.tell();
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#reader.cancel();
      return false;
    }
  }

  #retype(partial: string): void {
    this.#reader.cancel();
    for (const character of partial) this.#reader.take(character);
  }
}
