import type { Clock, IoClasses } from "../io.js";
import type { Wiring } from "../wiring.js";
import { Hd44780 } from "./hd44780.js";
import { LcdMemory } from "./memory.js";
import { type LcdFault, LcdSearch, type Sweep } from "./search.js";

export type { LcdFault };

const SEARCH_PAUSE_MS = 200;
const CHECK_EVERY_MS = 200;
/** After a silence this long, the LCD may have been replugged, so it is checked before a write. */
const SILENCE_MS = 25;

/** Unsigned, because a board may sleep for longer than the ticks take to turn negative. */
function elapsedMs(from: number, to: number): number {
  return (to - from) >>> 0;
}

/** Finds the LCD, keeps it showing what was set, and finds it again after any fault. It never throws. */
export class Lcd {
  backlight = true;
  fault: LcdFault | undefined;

  readonly #clock: Clock;
  readonly #memory = new LcdMemory();
  readonly #search: LcdSearch;
  /** Where the chip logs its pins, no press is lost, and a scan between two writes would only cost time. */
  readonly #canButtonsWait: boolean;
  #sweep: Sweep | undefined;
  #controller: Hd44780 | undefined;
  #contactAt = 0;
  #pauseMs = 0;
  #resynchronisedAt = 0;

  constructor(io: IoClasses, clock: Clock, wiring: Wiring) {
    this.#clock = clock;
    this.#search = new LcdSearch(io, wiring);
    this.#canButtonsWait = io.pinLog !== undefined;
  }

  /** Where the LCD last answered. */
  get address(): number | undefined {
    return this.#search.address;
  }

  /** Whether a change is on its way to a display. It is not, once the search has failed. */
  get isDrawing(): boolean {
    return this.#controller ? this.#controller.isDrawing : this.fault === undefined;
  }

  /** Character codes from column 0, twenty at most. Only changes are sent. */
  setRow(row: number, codes: ArrayLike<number>): void {
    this.#memory.setRow(row, codes);
  }

  /** Eight rows of five dots for one of the eight custom glyphs. Only changes are sent. */
  setGlyph(slot: number, dots: Uint8Array): void {
    this.#memory.setGlyph(slot, dots);
  }

  /** Has what is waiting sent in long writes, since somebody waits for it. */
  hurry(): void {
    this.#memory.isUrgent = this.#memory.isStale;
  }

  /** Does a short piece of work, and says in how many milliseconds there is more. */
  service(): number {
    const now = this.#clock.ticks();
    const silentMs = elapsedMs(this.#contactAt, now);
    if (silentMs < this.#pauseMs) return this.#pauseMs - silentMs;
    const controller = this.#controller;
    if (controller && !this.#hasWork(controller, now) && silentMs < CHECK_EVERY_MS) {
      return CHECK_EVERY_MS - silentMs;
    }
    this.#pauseMs = controller ? this.#drive(controller, silentMs) : this.#find(now);
    this.#contactAt = this.#clock.ticks();
    return this.#pauseMs;
  }

  /** For when a change is about to come: makes the check that would have to go before it. */
  expectChange(): void {
    const controller = this.#controller;
    const now = this.#clock.ticks();
    if (!controller || elapsedMs(this.#contactAt, now) < SILENCE_MS) return;
    this.#pauseMs = this.#drive(controller, SILENCE_MS, false);
    this.#contactAt = now;
  }

  /** Noise can shift the nibble phase with no error on the bus, so it is put right now and then. */
  #hasWork(controller: Hd44780, now: number): boolean {
    if (controller.hasWork(this.backlight)) return true;
    const sinceMs = elapsedMs(this.#resynchronisedAt, now);
    if (!this.backlight || sinceMs < controller.transport.refreshEveryMs) return false;
    this.#resynchronisedAt = now;
    controller.resynchronise();
    return true;
  }

  #drive(controller: Hd44780, silentMs: number, maySend = true): number {
    try {
      if (silentMs >= SILENCE_MS && controller.transport.hasLostPower())
        return this.#disconnect(controller);
      if (!maySend || !controller.hasWork(this.backlight)) return 0;
      let pauseMs: number;
      do pauseMs = controller.step(this.backlight);
      while (pauseMs === 0 && this.#memory.isUrgent && this.#canButtonsWait);
      if (controller.hasStarted) this.fault = undefined;
      return pauseMs;
    } catch {
      return this.#disconnect(controller);
    }
  }

  #find(now: number): number {
    this.#search.wantsBacklight = this.backlight;
    this.#sweep ??= this.#search.sweep();
    try {
      const { done, value } = this.#sweep.next();
      if (!done) return value;
      if (typeof value === "string") return this.#giveUp(value);
      this.#controller = new Hd44780(value, this.#memory);
    } catch {
      // The chip has refused a pin, so no display can be reached.
      return this.#giveUp("missing");
    }
    this.#sweep = undefined;
    this.#resynchronisedAt = now;
    return 0;
  }

  #giveUp(fault: LcdFault): number {
    this.#sweep = undefined;
    this.fault = fault;
    return SEARCH_PAUSE_MS;
  }

  /** A display that answers the search, but cannot be started, is as good as missing. */
  #disconnect({ transport, hasStarted }: Hd44780): number {
    transport.close();
    this.#controller = undefined;
    return hasStarted ? 0 : this.#giveUp("missing");
  }
}
