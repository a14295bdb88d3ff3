import { freeze } from "../../lib/freeze.js";
import { ACTION, type Button, ENTER, type Key, type Screen } from "../screen.js";
import { Slips } from "./slips.js";

export const LONG_PRESS_MS = 400;
/** The menu chord, held this long, opens the games list. */
export const GAMES_HOLD_MS = 1000;
const SHIFT = 1;
const UP = -1;

/** By button. */
const PLAIN_KEYS = freeze([undefined, 1, 2, 3, 4, "enter"] as const);
const CHORDS = freeze([undefined, undefined, "older", "newer", "hint", "menu"] as const);

/** "games" is the menu chord, held. It is the console's own, and no screen gets it. */
export type Gesture = Key | "games";

interface Receiver {
  readonly screen: Screen | undefined;
  press(key: Gesture): void;
  button(button: Button, isDown: boolean, agoMs: number): void;
}

/**
 * Presses and releases in, keys out; an action game gets them as they are. Button 1 is also the
 * shift key, so it acts on release, and only if no other button was pressed while it was down.
 */
export class Input {
  readonly #receiver: Receiver;
  readonly #slips = new Slips();
  /** By button: for how long it has been down. */
  readonly #downMs = new Int32Array(ENTER + 1).fill(UP);
  #downCount = 0;
  /** A button that is down and has yet to act, since it may become a chord or a long press. */
  #pending: Button | undefined;
  #isMenuChordHeld = false;

  constructor(receiver: Receiver) {
    this.#receiver = receiver;
  }

  press(button: Button, agoMs: number): void {
    this.#downMs[button] = agoMs;
    this.#downCount++;
    // Fingers overlap, and an earlier press acts first. Button 1 has become half of a chord.
    if (this.#pending === SHIFT) this.#pending = undefined;
    else this.#actOnPending(false);

    const receiver = this.#receiver;
    const isChord = button !== SHIFT && this.#downMs[SHIFT] !== UP;
    this.#isMenuChordHeld = isChord && button === ENTER;
    if (this.#slips.isSlip(button, agoMs, receiver.screen)) return;
    if (receiver.screen?.kind === ACTION && !this.#isMenuChordHeld)
      receiver.button(button, true, agoMs);
    else if (isChord) receiver.press(CHORDS[button] as Key);
    else if (button === SHIFT || (button !== ENTER && this.#takesLongPresses))
      this.#pending = button;
    else receiver.press(PLAIN_KEYS[button]);
  }

  /** For a press that does nothing. A slip on it does nothing either. */
  ignore(button: Button, agoMs: number): void {
    this.#slips.isSlip(button, agoMs, this.#receiver.screen);
  }

  release(button: Button, agoMs: number): void {
    if (button === this.#pending) this.#actOnPending(this.#downMs[button] - agoMs >= LONG_PRESS_MS);
    this.drop(button, agoMs);
  }

  /** Takes a button for up, with no key for it. */
  drop(button: Button, agoMs: number): void {
    if (this.#downMs[button] === UP) return;
    this.#downMs[button] = UP;
    this.#downCount--;
    if (button === this.#pending) this.#pending = undefined;
    if (button === SHIFT || button === ENTER) this.#isMenuChordHeld = false;
    this.#receiver.button(button, false, agoMs);
  }

  advance(elapsedMs: number): void {
    this.#slips.advance(elapsedMs);
    if (this.#downCount === 0) return;
    const downMs = this.#downMs;
    for (let button = SHIFT; button <= ENTER; button++) {
      if (downMs[button] !== UP) downMs[button] += elapsedMs;
    }
    // Button 1 may yet become half of a chord, however long it has been down.
    const pending = this.#pending ?? SHIFT;
    if (pending !== SHIFT && downMs[pending] >= LONG_PRESS_MS) this.#actOnPending(true);
    if (this.#isMenuChordHeld && downMs[ENTER] >= GAMES_HOLD_MS) {
      this.#isMenuChordHeld = false;
      this.#receiver.press("games");
    }
  }

  get #takesLongPresses(): boolean {
    const { screen } = this.#receiver;
    return screen?.kind !== ACTION && screen?.takesLongPresses === true;
  }

  #actOnPending(isLong: boolean): void {
    const button = this.#pending;
    if (button === undefined) return;
    this.#pending = undefined;
    this.#receiver.press(isLong && this.#takesLongPresses ? (-button as Key) : PLAIN_KEYS[button]);
  }
}
