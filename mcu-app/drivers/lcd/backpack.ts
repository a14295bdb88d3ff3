import type { I2C } from "../io.js";
import type { PinMap } from "../wiring.js";
import { MOST_TRANSFERS, type Transport, viewsOf } from "./transport.js";

const STATES_PER_TRANSFER = 5;

/** A pin map as bits of the expander's port. A pin that is not wired has none. */
export class PortBits {
  readonly registerSelect: number;
  readonly readWrite: number;
  readonly enable: number;
  readonly data: number;
  readonly light: number;
  readonly #dataPins: readonly number[];
  readonly #isLitWhenHigh: boolean;

  constructor({ rs, rw, e, data, backlight, backlightOn }: PinMap) {
    this.registerSelect = 1 << rs;
    this.readWrite = rw === undefined ? 0 : 1 << rw;
    this.enable = 1 << e;
    this.light = backlight === undefined ? 0 : 1 << backlight;
    this.#isLitWhenHigh = backlightOn === "high";
    this.#dataPins = data;
    this.data = this.nibble(0x0f);
  }

  nibble(value: number): number {
    const pins = this.#dataPins;
    return (
      ((value & 1) << pins[0]) |
      (((value >> 1) & 1) << pins[1]) |
      (((value >> 2) & 1) << pins[2]) |
      ((value >> 3) << pins[3])
    );
  }

  lightLevel(isOn: boolean): number {
    return isOn === this.#isLitWhenHigh ? this.light : 0;
  }
}

/**
 * Carries bytes to an HD44780 through an expander, whose eight outputs drive the LCD's pins. Every
 * I2C byte is one state of those pins, held for 90 µs or more, so the bus itself keeps time.
 */
export abstract class Backpack implements Transport {
  readonly refreshEveryMs = 5000;
  readonly #i2c: I2C;
  readonly #bits: PortBits;
  /** The data pins for each of the sixteen nibbles. */
  readonly #nibbles: number[] = [];
  readonly #command = new Uint8Array(1);
  readonly #bytes: Uint8Array;
  readonly #views: readonly Uint8Array[];
  readonly #headerLength: number;
  #length: number;
  /** Every state has to carry the backlight's level. */
  #light: number;

  /** `header` goes before the states in each write. */
  constructor(i2c: I2C, bits: PortBits, isLit: boolean, header: readonly number[]) {
    this.#i2c = i2c;
    this.#bits = bits;
    for (let nibble = 0; nibble < 16; nibble++) this.#nibbles.push(bits.nibble(nibble));
    this.#bytes = new Uint8Array(header.length + MOST_TRANSFERS * STATES_PER_TRANSFER);
    this.#bytes.set(header);
    this.#views = viewsOf(this.#bytes, header.length + STATES_PER_TRANSFER, STATES_PER_TRANSFER);
    this.#headerLength = header.length;
    this.#length = header.length;
    this.#light = bits.lightLevel(isLit);
  }

  abstract hasLostPower(): boolean;

  queueNibble(nibble: number): void {
    const pins = this.#light | this.#nibbles[nibble];
    this.#queueSteady(pins);
    this.#bytes[this.#length - 2] = pins | this.#bits.enable;
  }

  queueCommand(command: number): void {
    this.#command[0] = command;
    this.#queueBytes(this.#light, this.#command, 0, 1);
  }

  queueData(source: Uint8Array, from: number, to: number): void {
    this.#queueBytes(this.#light | this.#bits.registerSelect, source, from, to);
  }

  send(): void {
    const view = this.#views[this.#length];
    this.#length = this.#headerLength;
    this.#i2c.write(view);
  }

  setBacklight(isOn: boolean): void {
    this.#light = this.#bits.lightLevel(isOn);
    this.#queueSteady(this.#light);
    this.send();
  }

  close(): void {
    this.#i2c.close();
  }

  /** RS settles before E rises, and nothing else moves when E falls (datasheet, figure 25). */
  #queueBytes(control: number, source: Uint8Array, from: number, to: number): void {
    const { enable } = this.#bits;
    const nibbles = this.#nibbles;
    const states = this.#bytes;
    let length = this.#length;
    for (let at = from; at < to; at++) {
      const byte = source[at];
      const high = control | nibbles[byte >> 4];
      const low = control | nibbles[byte & 0x0f];
      states[length++] = high;
      states[length++] = high | enable;
      states[length++] = high;
      states[length++] = low | enable;
      states[length++] = low;
    }
    this.#length = length;
  }

  #queueSteady(pins: number): void {
    this.#bytes.fill(pins, this.#length, this.#length + STATES_PER_TRANSFER);
    this.#length += STATES_PER_TRANSFER;
  }
}
