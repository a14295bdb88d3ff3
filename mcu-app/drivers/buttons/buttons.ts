import type { Clock, IoClasses } from "../io.js";
import type { Wiring } from "../wiring.js";
import { Debouncer } from "./debouncer.js";
import { ButtonPins } from "./pins.js";
import { StuckButtons } from "./stuck.js";

export type Button = 1 | 2 | 3 | 4 | 5;
export const ENTER = 5;
export const BUTTON_COUNT = 5;

/** A pull-up has 100 ms to charge a capacitor across the button, and a tick may be short. */
const CHARGE_MS = 101;
/** Noise on the pins puts the start off no longer than this. */
const LATEST_START_MS = 150;
/** Nobody holds all five buttons this long: the wiring was misjudged. */
const MISJUDGED_MS = 10_000;
/** Edges call for a scan at once. These only keep the slow timers going. */
const LOGGED_SCAN_MS = 200;
const UNLOGGED_SCAN_MS = 20;
const NONE = -1;

/** All but `onEdge` are called from inside `scan`, in the order in which things happened. */
export interface ButtonListener {
  /** A pin has moved, and wants a scan. */
  onEdge(): void;
  /** Once, when the idle levels are known. A button that is down now gives no event until let go. */
  onStart(isEnterHeld: boolean): void;
  /** A settled press or release, with the clock's ticks at its first edge. */
  onButton(button: Button, isDown: boolean, atTicks: number): void;
  /**
   * The button is given up: no release follows, and a long press of `standIn` is reported as this
   * button from now on. It is told again if the stand-in has to change.
   */
  onStuck(button: Button, standIn: Button): void;
}

/** Pins in, presses and releases out. docs/buttons.md has the reasons for its limits. */
export class Buttons {
  /** When the next scan is needed. */
  dueAtTicks = 0;
  /** Whether a press may be confirmed by then. Slow work would delay the answer to it. */
  isConfirmingPress = false;
  readonly #clock: Clock;
  readonly #listener: ButtonListener;
  readonly #pins: ButtonPins;
  readonly #debouncers: readonly Debouncer[];
  readonly #stuck: StuckButtons;
  readonly #hasLog: boolean;
  readonly #isWiringKnown: boolean;
  readonly #powerOnTicks: number;
  #isIdleHigh: boolean;
  #hasStarted = false;
  #areAllAtRest = true;
  #downCount = 0;
  #lookedAtTicks: number;
  #changedAtTicks: number;

  /** Throws at a pin that the chip does not have, or that is in use. */
  constructor(io: IoClasses, clock: Clock, wiring: Wiring, listener: ButtonListener) {
    this.#clock = clock;
    this.#listener = listener;
    this.#pins = new ButtonPins(io, wiring, () => listener.onEdge());
    this.#debouncers = wiring.buttons.map(() => new Debouncer());
    this.#stuck = new StuckButtons(listener);
    this.#hasLog = io.pinLog !== undefined;
    this.#isWiringKnown = wiring.buttonWiring !== "auto";
    this.#isIdleHigh = wiring.buttonWiring !== "pull-down";
    this.#powerOnTicks = clock.ticks();
    this.#lookedAtTicks = this.#powerOnTicks;
    this.#changedAtTicks = this.#powerOnTicks;
  }

  scan(): void {
    const pins = this.#pins;
    const nowTicks = this.#clock.ticks();
    let isLogged: boolean;
    // Changes that come during the scan wait for the next, so that a chattering pin cannot hold it.
    do {
      isLogged = pins.look(nowTicks);
      const elapsedMs = (pins.ticks - this.#lookedAtTicks) | 0;
      this.#lookedAtTicks = pins.ticks;
      if (pins.haveAnyMoved || !this.#areAllAtRest) this.#debounce(elapsedMs);
      if (!this.#hasStarted) this.#startIfSettled();
      else if (this.#downCount > 0) this.#timeHeldButtons();
    } while (isLogged && ((pins.ticks - nowTicks) | 0) <= 0);
    this.#planNextScan();
  }

  #debounce(elapsedMs: number): void {
    const pins = this.#pins;
    const debouncers = this.#debouncers;
    const { haveAnyMoved, isExact } = pins;
    let isAnyConfirmed = false;
    this.#areAllAtRest = true;
    for (let index = 0; index < BUTTON_COUNT; index++) {
      const debouncer = debouncers[index];
      const hasMoved = haveAnyMoved && pins.hasMoved(index);
      if (debouncer.isAtRest && !hasMoved) continue;
      if (!debouncer.isAtRest) debouncer.wait(elapsedMs, isExact || !hasMoved);
      if (hasMoved) debouncer.move(pins.isHigh(index) !== this.#isIdleHigh);
      if (debouncer.isConfirmed) isAnyConfirmed = true;
      if (!debouncer.isAtRest) this.#areAllAtRest = false;
    }
    if (isAnyConfirmed) this.#reportChanges();
  }

  /** Oldest first: a change waits for one that began before it, or a chord could come apart. */
  #reportChanges(): void {
    for (let index = this.#oldestChange(); index !== NONE; index = this.#oldestChange()) {
      const debouncer = this.#debouncers[index];
      if (!debouncer.isConfirmed) return;
      const atTicks = (this.#lookedAtTicks - debouncer.ageMs) | 0;
      debouncer.accept();
      this.#downCount += debouncer.isDown ? 1 : -1;
      this.#changedAtTicks = this.#lookedAtTicks;
      if (this.#hasStarted) this.#stuck.change((index + 1) as Button, debouncer.isDown, atTicks);
    }
  }

  #oldestChange(): number {
    const debouncers = this.#debouncers;
    let oldest = NONE;
    for (let index = 0; index < BUTTON_COUNT; index++) {
      const debouncer = debouncers[index];
      if (!debouncer.isChanging || debouncer.isChattering) continue;
      if (oldest === NONE || debouncer.ageMs > debouncers[oldest].ageMs) oldest = index;
    }
    return oldest;
  }

  /**
   * Against the internal pull-up, a button to ground idles high and one with a pull-down resistor
   * idles low. The majority decides, since one or two may be held or stuck.
   */
  #startIfSettled(): void {
    const poweredMs = (this.#lookedAtTicks - this.#powerOnTicks) | 0;
    if (poweredMs < (this.#oldestChange() === NONE ? CHARGE_MS : LATEST_START_MS)) return;
    if (!this.#isWiringKnown && 2 * this.#downCount > BUTTON_COUNT) this.#invert();
    this.#hasStarted = true;
    for (let index = 0; index < BUTTON_COUNT; index++) {
      if (this.#debouncers[index].isDown)
        this.#stuck.ignore((index + 1) as Button, this.#lookedAtTicks);
    }
    this.#listener.onStart(this.#debouncers[ENTER - 1].isDown);
  }

  #timeHeldButtons(): void {
    const ticks = this.#lookedAtTicks;
    this.#stuck.advanceTo(ticks);
    if (this.#isWiringKnown || this.#downCount < BUTTON_COUNT) return;
    if (((ticks - this.#changedAtTicks) | 0) < MISJUDGED_MS) return;
    this.#invert();
    for (let button = 1; button <= BUTTON_COUNT; button++) {
      this.#stuck.change(button as Button, false, ticks);
    }
  }

  #invert(): void {
    this.#isIdleHigh = !this.#isIdleHigh;
    this.#downCount = BUTTON_COUNT - this.#downCount;
    for (let index = 0; index < BUTTON_COUNT; index++) this.#debouncers[index].invert();
  }

  #planNextScan(): void {
    let dueInMs = this.#hasLog ? LOGGED_SCAN_MS : UNLOGGED_SCAN_MS;
    if (!this.#hasStarted) {
      dueInMs = Math.min(dueInMs, CHARGE_MS - ((this.#lookedAtTicks - this.#powerOnTicks) | 0));
    } else if (this.#downCount > 0) {
      dueInMs = Math.min(dueInMs, this.#stuck.dueInMs);
    }
    this.isConfirmingPress = false;
    if (!this.#areAllAtRest) {
      const debouncers = this.#debouncers;
      for (let index = 0; index < BUTTON_COUNT; index++) {
        const debouncer = debouncers[index];
        if (!debouncer.isChanging) continue;
        dueInMs = Math.min(dueInMs, debouncer.dueInMs);
        if (debouncer.isClosing) this.isConfirmingPress = true;
      }
    }
    // What is overdue waits for another button, and nothing can change before the next tick.
    this.dueAtTicks = (this.#lookedAtTicks + Math.max(1, dueInMs)) | 0;
  }
}
