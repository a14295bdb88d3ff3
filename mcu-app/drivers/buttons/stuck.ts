import { freeze } from "../../lib/freeze.js";
import type { Button, ButtonListener } from "./buttons.js";

const STUCK_MS = 20_000;
/** Button 1 makes the chords, and a player may well keep it down while pondering the history. */
const SHIFT: Button = 1;
const SHIFT_STUCK_MS = 60_000;
const LONG_PRESS_MS = 700;
const FIRST_CHECK_MS = 25;
/** Every button, from the best stand-in to the worst. A stand-in's own taps are reported late. */
const STAND_INS: readonly Button[] = freeze([4, 3, 2, 5, 1]);

/** What is known of one button. */
class Watch {
  isDown = false;
  downAtTicks = 0;
  isStuck = false;
  /** The button that the listener was told is down: this one, or the one that it stands in for. */
  reportedAs: Button | undefined = undefined;
  standsFor: Button | undefined = undefined;
  /** A stand-in is down, and it is not yet known whether for a short press or a long one. */
  isUndecided = false;
}

/**
 * Keeps the games playable with a button that never comes up. That button is left out, and a long
 * press of another stands in for it. All other presses and releases pass straight through.
 */
export class StuckButtons {
  /** How soon after `advanceTo` time alone may change something. */
  dueInMs = 0;
  readonly #listener: ButtonListener;
  #dueAtTicks = 0;
  /** By button, less one. */
  readonly #watches: readonly Watch[] = STAND_INS.map(() => new Watch());

  constructor(listener: ButtonListener) {
    this.#listener = listener;
  }

  /** The button is down, and counts for nothing until it has been let go. */
  ignore(button: Button, atTicks: number): void {
    this.#watches[button - 1].isDown = true;
    this.#watches[button - 1].downAtTicks = atTicks;
    this.#dueAtTicks = atTicks;
  }

  change(button: Button, isDown: boolean, atTicks: number): void {
    const watch = this.#watches[button - 1];
    watch.isDown = isDown;
    if (isDown) {
      watch.downAtTicks = atTicks;
      // The timers are next looked at a moment later, when the press has had its answer.
      this.#dueAtTicks = (atTicks + FIRST_CHECK_MS) | 0;
      // Button 1 may be held for as long as chords keep coming.
      const shift = this.#watches[SHIFT - 1];
      if (shift.reportedAs === SHIFT) shift.downAtTicks = atTicks;
      if (watch.standsFor === undefined) this.#press(watch, button, atTicks);
      else watch.isUndecided = true;
    } else if (watch.isStuck) {
      this.#takeBack(button, atTicks);
    } else {
      // Only on release is a stand-in's press known to be short, so that is when it is passed on.
      if (watch.isUndecided) this.#press(watch, button, watch.downAtTicks);
      this.#release(watch, atTicks);
    }
  }

  advanceTo(ticks: number): void {
    this.dueInMs = (this.#dueAtTicks - ticks) | 0;
    if (this.dueInMs > 0) return;
    this.dueInMs = STUCK_MS;
    for (let button = 1; button <= this.#watches.length; button++) {
      const watch = this.#watches[button - 1];
      if (!watch.isDown || watch.isStuck) continue;
      const stuckMs = watch.reportedAs === SHIFT ? SHIFT_STUCK_MS : STUCK_MS;
      const limitMs = watch.isUndecided ? LONG_PRESS_MS : stuckMs;
      const leftMs = limitMs - ((ticks - watch.downAtTicks) | 0);
      if (leftMs > 0) this.dueInMs = Math.min(this.dueInMs, leftMs);
      else if (!watch.isUndecided) this.#giveUp(button as Button, ticks);
      else this.#press(watch, watch.standsFor ?? (button as Button), (ticks + leftMs) | 0);
    }
    this.#dueAtTicks = (ticks + this.dueInMs) | 0;
  }

  #press(watch: Watch, button: Button, atTicks: number): void {
    watch.isUndecided = false;
    watch.reportedAs = button;
    this.#listener.onButton(button, true, atTicks);
  }

  #release(watch: Watch, atTicks: number): void {
    const button = watch.reportedAs;
    watch.reportedAs = undefined;
    if (button !== undefined) this.#listener.onButton(button, false, atTicks);
  }

  #giveUp(button: Button, atTicks: number): void {
    const watch = this.#watches[button - 1];
    const { standsFor, reportedAs } = watch;
    // The listener drops the two buttons that it is about to be told of. Any other must be let go.
    if (reportedAs !== button && reportedAs !== standsFor) this.#release(watch, atTicks);
    watch.isStuck = true;
    watch.reportedAs = undefined;
    watch.standsFor = undefined;
    if (standsFor !== undefined) this.#findStandIn(standsFor);
    this.#findStandIn(button);
  }

  /** The best that is free. With three buttons stuck there are too few, and the latest is served. */
  #findStandIn(stuck: Button): void {
    let standIn: Button | undefined;
    for (let rank = STAND_INS.length - 1, isFree = false; rank >= 0; rank--) {
      const { isStuck, standsFor } = this.#watches[STAND_INS[rank] - 1];
      if (isStuck || (isFree && standsFor !== undefined)) continue;
      standIn = STAND_INS[rank];
      isFree = standsFor === undefined;
    }
    if (standIn !== undefined) this.#watches[standIn - 1].standsFor = stuck;
    this.#listener.onStuck(stuck, standIn ?? STAND_INS[0]);
  }

  /** A stuck button has come up after all, and its stand-in is let off. */
  #takeBack(button: Button, atTicks: number): void {
    this.#watches[button - 1].isStuck = false;
    for (let index = 0; index < this.#watches.length; index++) {
      const other = this.#watches[index];
      if (other.standsFor === button) other.standsFor = undefined;
      if (other.reportedAs === button) this.#release(other, atTicks);
    }
  }
}
