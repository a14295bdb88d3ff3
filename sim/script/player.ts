import { GAMES_HOLD_MS } from "../../mcu-app/console/input/input.js";
import { DOUBLE_PRESS_MS } from "../../mcu-app/console/input/slips.js";
import type { Board } from "../board.js";
import { InputError } from "../input-error.js";
import { readRow } from "../snapshot.js";
import { buttonFor, type Dial, MOST_TAPS_PER_DIGIT, readDial } from "./dial-reading.js";
import { waitOf } from "./keys.js";

export const ENTER = 4;
export const SHIFT = 0;
export const BUTTON_KEYS = "1234e";
/** By the button that goes with button 1. */
export const CHORD_KEYS = " <>?m";

const HOLD_MS = 35;
const GAP_MS = 55;
/** Two taps of ENTER in a row are this far apart, so that the second is not taken for a slip. */
export const DELIBERATE_MS: number = DOUBLE_PRESS_MS + 10;
/** Past the LEDs' sweep, and within the first page of the welcome text. */
const BOOT_MS = 700;
/** A display that has not changed for this long has finished drawing. */
export const QUIET_MS = 8;
export const MOST_QUIET_WAITS = 25;

/** Plays the keys of a script with its fingers: it presses buttons, and reads the display. */
export class Player {
  readonly #board: Board;
  #hasPressed = false;
  /** When ENTER went down, if it was the last button to. */
  #enterAtUs: number | undefined;

  constructor(board: Board) {
    this.#board = board;
  }

  switchOn(): void {
    this.#hasPressed = false;
    this.#board.powerOn();
    this.#board.advance(BOOT_MS);
  }

  play(key: string): void {
    if (key[0] === "+" || key[0] === "-") {
      this.#setPressed(BUTTON_KEYS.indexOf(key[1]), key[0] === "+");
    } else if (key[0] === "(") {
      this.#board.advance(waitOf(key));
    } else {
      this.#gesture(key);
      this.#letDisplayFinish();
    }
  }

  #gesture(key: string): void {
    if (key === ".") this.#board.advance(1000);
    else if (key[0] === "=") this.#dial(key);
    else if (key === "g") this.#chord(ENTER, GAMES_HOLD_MS);
    else if (BUTTON_KEYS.includes(key)) this.#tap(BUTTON_KEYS.indexOf(key));
    else this.#chord(CHORD_KEYS.indexOf(key));
  }

  #letDisplayFinish(): void {
    const { clock, lcd } = this.#board.parts;
    for (
      let wait = 0;
      wait < MOST_QUIET_WAITS && clock.nowUs - lcd.changedAtUs < QUIET_MS * 1000;
      wait++
    ) {
      this.#board.advance(QUIET_MS);
    }
  }

  /** Even the briefest click is given time enough to count. */
  move(button: number, isPressed: boolean): void {
    this.#setPressed(button, isPressed);
    this.#board.advance((isPressed ? HOLD_MS : GAP_MS) + this.#board.parts.bounceMs);
  }

  #setPressed(button: number, isPressed: boolean): void {
    const { buttons, clock } = this.#board.parts;
    if (isPressed && !buttons[button].isPressed) {
      this.#hasPressed = true;
      this.#enterAtUs = button === ENTER ? clock.nowUs : undefined;
    }
    buttons[button].setPressed(isPressed);
  }

  #tap(button: number, longerMs = 0): void {
    const board = this.#board;
    if (button === ENTER && this.#enterAtUs !== undefined) {
      const sinceMs = (board.parts.clock.nowUs - this.#enterAtUs) / 1000;
      board.advance(Math.max(0, DELIBERATE_MS + board.parts.bounceMs - sinceMs));
    }
    this.move(button, true);
    board.advance(longerMs);
    this.move(button, false);
  }

  /** A button 1 that is held already stays so. */
  #chord(button: number, longerMs = 0): void {
    const wasHeld = this.#board.parts.buttons[SHIFT].isPressed;
    this.move(SHIFT, true);
    this.#tap(button, longerMs);
    if (!wasHeld) this.move(SHIFT, false);
  }

  #readDial(): Dial | undefined {
    const { parts } = this.#board;
    // A 20x4 display that is driven as a 16x2 has the code on its second row.
    for (let row = parts.rows - 1; row > 0; row -= 2) {
      const dial = readDial(readRow(parts, row), this.#board.program?.hasFreeWording);
      if (dial) return dial;
    }
    return undefined;
  }

  #demandDial(key: string): Dial {
    const dial = this.#readDial();
    if (!dial) throw new InputError(`key "${key}": the display shows no guess to set`);
    const { length } = dial.code;
    if (length === key.length - 1) return dial;
    throw new InputError(
      `key "${key}": the display shows a code of ${length} digits; a script needs --length ${length}`,
    );
  }

  #dial(key: string): void {
    // On the welcome screen the first tap starts the game.
    if (!this.#hasPressed && !this.#readDial()) this.#tap(1);
    for (let place = 0; place < key.length - 1; place++) this.#dialPlace(key, place);
  }

  #dialPlace(key: string, place: number): void {
    const { bounceMs } = this.#board.parts;
    let dial = this.#demandDial(key);
    for (let taps = 0; dial.code[place] !== key[place + 1]; taps++) {
      if (taps === MOST_TAPS_PER_DIGIT) {
        throw new InputError(`key "${key}": the digit ${key[place + 1]} is not in this game`);
      }
      const before = Number(dial.code[place]);
      this.#tap(buttonFor(dial, place));
      dial = this.#demandDial(key);
      if (bounceMs > 0 && Number(dial.code[place]) > before + 1) {
        throw new InputError(
          `key "${key}": with --bounce ${bounceMs} one tap counts as several; the firmware is made for a bounce of up to 20 ms`,
        );
      }
    }
  }
}
