import type { Breadboard } from "../parts/breadboard.js";
import { DELIBERATE_MS, ENTER, SHIFT } from "../script/player.js";

/** The firmware is deaf to a button for 22 ms after it has moved, so a briefer click is drawn out. */
const STEADY_MS = 25;
/** The firmware's clock counts whole milliseconds, and has to see which edge came first. */
const APART_MS = 2;

/**
 * Moves the buttons at once, or as soon after as the firmware can tell each move from the last.
 * It only makes appointments, and never advances the clock.
 */
export class Contacts {
  readonly #parts: Breadboard;
  /** By button: when its latest move is due, or was. */
  readonly #movesAtMs: number[];
  /** The same for the latest move that no press may overtake. */
  #inOrderAtMs = Number.NEGATIVE_INFINITY;
  /** When ENTER goes down, if it is the last button to. */
  #enterAtMs: number | undefined;
  #resetCount = 0;

  constructor(parts: Breadboard) {
    this.#parts = parts;
    this.#movesAtMs = parts.buttons.map(() => Number.NEGATIVE_INFINITY);
  }

  /** How long until every move has been made, and has been noticed. */
  get busyMs(): number {
    return Math.max(0, Math.max(...this.#movesAtMs) + this.#steadyMs - this.#nowMs);
  }

  get #nowMs(): number {
    return this.#parts.clock.nowUs / 1000;
  }

  get #steadyMs(): number {
    return STEADY_MS + this.#parts.bounceMs;
  }

  /** Unless it is a slip, an ENTER waits out the firmware's guard against double presses. */
  press(button: number, isSlip = false): void {
    const enterAtMs = button === ENTER && !isSlip ? this.#enterAtMs : undefined;
    const soonestMs = enterAtMs === undefined ? 0 : enterAtMs + DELIBERATE_MS;
    const atMs = this.#move(button, true, soonestMs, true);
    this.#enterAtMs = button === ENTER ? atMs : undefined;
  }

  /** The next press need not wait for a release, unless that would make a chord or cut a hold short. */
  release(button: number, heldMs = 0): void {
    this.#move(button, false, this.#movesAtMs[button] + heldMs, button === SHIFT || heldMs > 0);
  }

  /** Lets every button go, and forgets the moves that are yet to be made. */
  reset(): void {
    this.#resetCount++;
    this.#movesAtMs.fill(this.#nowMs);
    this.#inOrderAtMs = this.#nowMs;
    this.#enterAtMs = undefined;
    for (const button of this.#parts.buttons) button.setPressed(false);
  }

  #move(button: number, isPressed: boolean, soonestMs: number, keepsOrder: boolean): number {
    const atMs = Math.max(
      this.#nowMs,
      soonestMs,
      this.#movesAtMs[button] + this.#steadyMs,
      keepsOrder ? this.#inOrderAtMs + APART_MS : 0,
    );
    const resetCount = this.#resetCount;
    this.#movesAtMs[button] = atMs;
    if (keepsOrder) this.#inOrderAtMs = atMs;
    this.#parts.clock.after(1000 * (atMs - this.#nowMs), () => {
      if (resetCount === this.#resetCount) this.#parts.buttons[button].setPressed(isPressed);
    });
    return atMs;
  }
}
