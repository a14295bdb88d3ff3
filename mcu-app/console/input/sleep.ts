import type { Button } from "../screen.js";

const SLEEP_AFTER_MS: number = 5 * 60_000;

/** An idle board goes dark. From the press that wakes it until all buttons are up, nothing acts. */
export class Sleep {
  isAsleep = false;
  #idleMs = 0;
  /** A bit for each button that has gone down in waking the board, and is still down. */
  #waking = 0;

  advance(elapsedMs: number): void {
    if (this.isAsleep) return;
    this.#idleMs += elapsedMs;
    this.isAsleep = this.#idleMs >= SLEEP_AFTER_MS;
  }

  /** Hears of every press and release, and says whether a press is a part of the waking. */
  takes(button: Button, isDown: boolean): boolean {
    if (!isDown) {
      this.#waking &= ~(1 << button);
      return false;
    }
    const isWaking = this.isAsleep || this.#waking !== 0;
    if (isWaking) this.#waking |= 1 << button;
    this.isAsleep = false;
    this.#idleMs = 0;
    return isWaking;
  }
}
