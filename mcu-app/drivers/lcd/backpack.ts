import type { I2C } from "../io.js";
import type { PinMap } from "../wiring.js";
import { MOST_TRANSFERS, type Transport, viewsOf } from "./transport.js";

/** E goes up and down for each half of a byte. */
const PULSE_STATES = 4;
/** With one before those, in which E is low and RS settles. */
const MOST_STATES_PER_TRANSFER = 5;
/** Writes come in multiples of this length, so that few views are needed. */
const LENGTH_STEP = 4;

function inEachByte(byte: number): number {
  return Math.imul(byte, 0x01010101);
}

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
  /** Whether one state is time enough for the LCD between two bytes. A slow clone needs two. */
  protected isQuick = false;
  readonly #i2c: I2C;
  readonly #bits: PortBits;
  /** For each of the sixteen nibbles, two states: its data pins with E high, and with E low. */
  readonly #pulses: number[] = [];
  /** The backlight's level, which every state has to carry, and RS: each for four states at once. */
  #lights: number;
  readonly #registerSelects: number;
  readonly #bytes: Uint8Array;
  readonly #words: DataView;
  readonly #views: readonly Uint8Array[];
  readonly #headerLength: number;
  #length: number;

  /** `header` goes before the states in each write. */
  constructor(i2c: I2C, bits: PortBits, isLit: boolean, header: readonly number[]) {
    this.#i2c = i2c;
    this.#bits = bits;
    for (let nibble = 0; nibble < 16; nibble++) {
      const pins = bits.nibble(nibble);
      this.#pulses.push(((pins | bits.enable) << 8) | pins);
    }
    const mostStates = MOST_TRANSFERS * MOST_STATES_PER_TRANSFER;
    this.#bytes = new Uint8Array(header.length + mostStates + LENGTH_STEP);
    this.#bytes.set(header);
    this.#words = new DataView(this.#bytes.buffer);
    this.#views = viewsOf(this.#bytes, LENGTH_STEP);
    this.#headerLength = header.length;
    this.#length = header.length;
    this.#lights = inEachByte(bits.lightLevel(isLit));
    this.#registerSelects = inEachByte(bits.registerSelect);
  }

  protected get light(): number {
    return this.#lights & 0xff;
  }

  abstract hasLostPower(): boolean;

  /** E rises two states after it last fell, which is the 100 µs that the start sequence needs. */
  queueNibble(nibble: number): void {
    const pins = this.light | this.#bits.nibble(nibble);
    this.#bytes[this.#length++] = pins;
    this.#bytes[this.#length++] = pins | this.#bits.enable;
    this.#bytes[this.#length++] = pins;
  }

  /** RS settles before E rises, and nothing else moves when E falls (datasheet, figure 25). */
  queueCommand(command: number): void {
    const pulses = this.#pulses;
    const length = this.#length;
    this.#bytes[length] = this.#lights & 0xff;
    const states = (pulses[command >> 4] << 16) | pulses[command & 0x0f];
    this.#words.setInt32(length + 1, states | this.#lights);
    this.#length = length + MOST_STATES_PER_TRANSFER;
  }

  /** The same states, with RS high. Once that has settled, a quick LCD needs no rest between bytes. */
  queueData(source: readonly number[], from: number, to: number): void {
    const { isQuick } = this;
    const pulses = this.#pulses;
    const words = this.#words;
    const controls = this.#lights | this.#registerSelects;
    let length = this.#length;
    for (let at = from; at < to; at++) {
      if (at === from || !isQuick) this.#bytes[length++] = controls & 0xff;
      const byte = source[at];
      words.setInt32(length, (pulses[byte >> 4] << 16) | pulses[byte & 0x0f] | controls);
      length += PULSE_STATES;
    }
    this.#length = length;
  }

  send(): void {
    const spare = this.#length % LENGTH_STEP;
    if (spare > 0) this.queueRest(LENGTH_STEP - spare);
    const view = this.#views[this.#length];
    this.#length = this.#headerLength;
    this.#i2c.write(view);
  }

  setBacklight(isOn: boolean): void {
    this.#lights = inEachByte(this.#bits.lightLevel(isOn));
    this.queueRest(1);
    this.send();
  }

  close(): void {
    this.#i2c.close();
  }

  /** States in which the LCD is left alone. */
  protected queueRest(count: number): void {
    this.#bytes.fill(this.light, this.#length, this.#length + count);
    this.#length += count;
  }
}
