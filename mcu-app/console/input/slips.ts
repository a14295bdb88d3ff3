import { ACTION, type Button, ENTER, isForKeys, type Screen } from "../screen.js";

/** An ENTER this soon after the last, with no other button between, is a slip on most screens. */
const QUICK_SLIP_MS = 350;
/** The same for a screen that `guardsEnter`. There a slip also starts the time again. */
export const DOUBLE_PRESS_MS = 500;
const LONG_AGO_MS: number = 2 * DOUBLE_PRESS_MS;

function slipMsOf(screen: Screen | undefined): number {
  if (screen?.kind === ACTION) return 0;
  return isForKeys(screen) && screen.guardsEnter ? DOUBLE_PRESS_MS : QUICK_SLIP_MS;
}

/** Tells a slip of the finger from a second ENTER that was meant. */
export class Slips {
  #sinceEnterMs = LONG_AGO_MS;
  /** That of the screen which took the last ENTER: a slip must not fall through to the next one. */
  #lastSlipMs = 0;

  advance(elapsedMs: number): void {
    if (this.#sinceEnterMs < LONG_AGO_MS) this.#sinceEnterMs += elapsedMs;
  }

  /** Hears of every press, with the screen that would get it. */
  isSlip(button: Button, agoMs: number, screen: Screen | undefined): boolean {
    if (button !== ENTER) {
      this.#sinceEnterMs = LONG_AGO_MS;
      return false;
    }
    const slipMs = Math.max(this.#lastSlipMs, slipMsOf(screen));
    const isSlip = this.#sinceEnterMs - agoMs < slipMs;
    if (!isSlip) this.#lastSlipMs = slipMsOf(screen);
    if (!isSlip || slipMs === DOUBLE_PRESS_MS) this.#sinceEnterMs = agoMs;
    return isSlip;
  }
}
