import {
  type DigitalBank,
  type IoClasses,
  LOG_ENTRY_WORDS,
  LOG_IS_EXACT,
  LOG_LEVELS,
  LOG_MOVED,
  LOG_TICKS,
  type PinLog,
} from "../io.js";
import type { Wiring } from "../wiring.js";

const PINS_PER_BANK = 32;
const BANK_COUNT = 2;
const EVERY_PIN = -1;

/**
 * The buttons' pins, a look at a time. Where the chip logs its pins, the looks replay each change
 * since the last scan. Elsewhere there is one look, at the present.
 */
export class ButtonPins {
  /** When the pins were as the last look found them. */
  ticks = 0;
  haveAnyMoved = false;
  /** Whether they moved at `ticks`. If not, it may have been at any time since the look before. */
  isExact = false;
  #isFirstLook = true;
  readonly #log: PinLog | undefined;
  readonly #entry = new Int32Array(LOG_ENTRY_WORDS);
  readonly #banks: (DigitalBank | undefined)[] = [];
  /** By button: its bank, and its bit in that bank. */
  readonly #bankOf: readonly number[];
  readonly #bitOf: readonly number[];
  /** By bank, with a bit for each pin. */
  readonly #levels = new Int32Array(BANK_COUNT);
  readonly #moved = new Int32Array(BANK_COUNT);
  /** At first all, so that the first look tells every level. */
  readonly #triggered = new Int32Array(BANK_COUNT).fill(EVERY_PIN);

  constructor({ DigitalBank, pinLog }: IoClasses, wiring: Wiring, onEdge: () => void) {
    this.#log = pinLog;
    this.#bankOf = wiring.buttons.map((pin) => Math.floor(pin / PINS_PER_BANK) | 0);
    this.#bitOf = wiring.buttons.map((pin) => 1 << (pin % PINS_PER_BANK));
    const bankLimit = pinLog ? 1 : BANK_COUNT;
    for (const pin of wiring.buttons) {
      if (!(pin >= 0 && pin < bankLimit * PINS_PER_BANK)) throw new RangeError(`no pin ${pin}`);
    }

    pinLog?.watch(this.#pinsOf(0));
    const isPulledDown = wiring.buttonWiring === "pull-down";
    const mode = isPulledDown ? DigitalBank.InputPullDown : DigitalBank.InputPullUp;
    // One callback for a whole bank: the Pico's queue has four places, and drops a fifth for good.
    for (let bank = 0; bank < BANK_COUNT; bank++) {
      const pins = this.#pinsOf(bank);
      if (pins === 0) continue;
      const onReadable = (triggered: number): void => {
        this.#triggered[bank] |= triggered;
        onEdge();
      };
      this.#banks[bank] = new DigitalBank({
        bank,
        pins,
        mode,
        rises: pins,
        falls: pins,
        onReadable,
      });
    }
  }

  /** True if this look was at a logged change, and false if it was at the present. */
  look(nowTicks: number): boolean {
    const log = this.#log;
    if (!log) {
      this.#readBanks(nowTicks);
      return false;
    }
    const entry = this.#entry;
    const isLogged = log.take(entry);
    this.ticks = entry[LOG_TICKS];
    this.haveAnyMoved = isLogged || this.#isFirstLook;
    if (this.haveAnyMoved) {
      this.isExact = entry[LOG_IS_EXACT] === 1;
      this.#moved[0] = this.#isFirstLook ? EVERY_PIN : entry[LOG_MOVED];
      this.#isFirstLook = false;
      this.#levels[0] = entry[LOG_LEVELS];
    }
    return isLogged;
  }

  /** Whether the button's pin had an edge between the last two looks. Ask only if any had. */
  hasMoved(index: number): boolean {
    return (this.#moved[this.#bankOf[index]] & this.#bitOf[index]) !== 0;
  }

  isHigh(index: number): boolean {
    return (this.#levels[this.#bankOf[index]] & this.#bitOf[index]) !== 0;
  }

  #readBanks(nowTicks: number): void {
    this.ticks = nowTicks;
    this.haveAnyMoved = false;
    for (let bank = 0; bank < BANK_COUNT; bank++) {
      const levels = this.#banks[bank]?.read() ?? 0;
      this.#moved[bank] = this.#triggered[bank] | (levels ^ this.#levels[bank]);
      this.#triggered[bank] = 0;
      this.#levels[bank] = levels;
      if (this.#moved[bank] !== 0) this.haveAnyMoved = true;
    }
  }

  #pinsOf(bank: number): number {
    let pins = 0;
    for (let index = 0; index < this.#bitOf.length; index++) {
      if (this.#bankOf[index] === bank) pins |= this.#bitOf[index];
    }
    return pins >>> 0;
  }
}
