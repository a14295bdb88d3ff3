import { BUTTON_COUNT, type Button, ENTER } from "../drivers/buttons/buttons.js";
import { freeze } from "../lib/freeze.js";
import type { Console } from "./console.js";
import type { Key } from "./screen.js";

/** An ENTER sooner than this after the last, with no other button between, is a slip of the finger. */
export const DOUBLE_PRESS_MS = 350;
export const LONG_PRESS_MS = 400;
/** The menu chord, held this long, opens the games list. */
export const GAMES_HOLD_MS = 1000;
const SLEEP_AFTER_MS: number = 5 * 60_000;
const SHIFT = 1;
const UP = -1;

/** By button. */
const PLAIN_KEYS = freeze([undefined, 1, 2, 3, 4, "enter"] as const);
const CHORDS = freeze([undefined, undefined, "older", "newer", "hint", "menu"] as const);

/**
 * Presses and releases in, keys out; an action game gets them as they are. Button 1 is also the
 * shift key, so it acts on release, and only if no other button was pressed while it was down.
 */
export class Input {
  readonly #console: Console;
  /** By button: for how long it has been down, and whether this press has yet to act. */
  readonly #downMs = new Int32Array(BUTTON_COUNT + 1).fill(UP);
  readonly #isPending: boolean[] = new Array(BUTTON_COUNT + 1).fill(false);
  #downCount = 0;
  #idleMs = 0;
  #sinceEnterMs = DOUBLE_PRESS_MS;
  /** At the last press. An action takes quick ENTERs, but not a slip on the one that began it. */
  #wasInAction = false;
  #isMenuChordHeld = false;
  /** From the press that wakes the board until all buttons are up, nothing acts. */
  #isWaking = false;

  constructor(console: Console) {
    this.#console = console;
  }

  get isAsleep(): boolean {
    return this.#idleMs >= SLEEP_AFTER_MS;
  }

  press(button: Button, agoMs: number): void {
    if (this.isAsleep) {
      this.#isWaking = true;
      this.#console.pause();
    }
    this.#idleMs = 0;
    this.#downCount++;
    this.#downMs[button] = agoMs;
    const isSlip = button === ENTER && this.#sinceEnterMs - agoMs < DOUBLE_PRESS_MS;
    if (!isSlip) this.#sinceEnterMs = button === ENTER ? agoMs : 2 * DOUBLE_PRESS_MS;
    if (this.#isWaking) return;
    this.#isPending[SHIFT] = false;
    // Fingers overlap, and an earlier press acts first.
    for (let other = SHIFT + 1; other < ENTER; other++) this.#act(other as Button, false);

    const isChord = button !== SHIFT && this.#downMs[SHIFT] !== UP;
    this.#isMenuChordHeld = isChord && button === ENTER;
    const { screen } = this.#console;
    if (!isSlip) this.#wasInAction = screen?.button !== undefined;
    if (screen?.button && !this.#isMenuChordHeld) {
      if (this.#wasInAction) this.#console.button(button, true, agoMs);
    } else if (isChord && !isSlip) {
      this.#console.press(CHORDS[button] as Key);
    } else if (!isSlip) {
      this.#isPending[button] = true;
      const waits = button === SHIFT || (button !== ENTER && screen?.takesLongPresses);
      if (!waits) this.#act(button, false);
    }
  }

  release(button: Button, agoMs: number): void {
    this.#act(button, this.#downMs[button] - agoMs >= LONG_PRESS_MS);
    this.drop(button, agoMs);
  }

  /** Takes a button for up, with no key for it. */
  drop(button: Button, agoMs: number): void {
    if (this.#downMs[button] === UP) return;
    this.#downMs[button] = UP;
    this.#isPending[button] = false;
    if (button === SHIFT || button === ENTER) this.#isMenuChordHeld = false;
    if (--this.#downCount === 0) this.#isWaking = false;
    if (this.#console.screen?.button) this.#console.button(button, false, agoMs);
  }

  advance(elapsedMs: number): void {
    if (!this.isAsleep) this.#idleMs += elapsedMs;
    if (this.#sinceEnterMs < 2 * DOUBLE_PRESS_MS) this.#sinceEnterMs += elapsedMs;
    if (this.#downCount === 0) return;
    for (let button = SHIFT; button <= ENTER; button++) {
      if (this.#downMs[button] === UP) continue;
      this.#downMs[button] += elapsedMs;
      // Button 1 may yet become half of a chord, however long it has been down.
      if (button !== SHIFT && this.#downMs[button] >= LONG_PRESS_MS)
        this.#act(button as Button, true);
    }
    if (this.#isMenuChordHeld && this.#downMs[ENTER] >= GAMES_HOLD_MS) {
      this.#isMenuChordHeld = false;
      this.#console.press("games");
    }
  }

  #act(button: Button, isLong: boolean): void {
    if (!this.#isPending[button]) return;
    this.#isPending[button] = false;
    const isHeld = isLong && this.#console.screen?.takesLongPresses;
    this.#console.press((isHeld ? -button : PLAIN_KEYS[button]) as Key);
  }
}
