/** The 3.3 V modules with no backpack: an AiP31068 is an HD44780 that speaks I2C itself. */
import { freeze } from "../../lib/freeze.js";
import type { I2C } from "../io.js";
import { type Backlight, findBacklight, type OpenDevice } from "./backlights.js";
import type { Candidate } from "./candidate.js";
import {
  type DisplayKind,
  LIKELY,
  MOST_TRANSFERS,
  NO,
  type Transport,
  viewsOf,
} from "./transport.js";

export const AIP31068_ADDRESSES: readonly number[] = freeze([0x3e]);

// Control bytes: one command follows, or data up to the end of the write.
const ONE_COMMAND = 0x80;
const ALL_DATA = 0x40;
/** A control byte with nothing after it does nothing; to a PCF8574 this one is the power-on state. */
const KNOCK = 0xff;

class Aip31068 implements Transport {
  /** It cannot be asked whether it has lost its power, so it is set up again all the more often. */
  readonly refreshEveryMs = 600;
  readonly #i2c: I2C;
  readonly #backlight: Backlight | undefined;
  readonly #bytes = new Uint8Array(2 * MOST_TRANSFERS);
  readonly #views = viewsOf(this.#bytes, 1);
  #length = 0;

  constructor(i2c: I2C, backlight: Backlight | undefined) {
    this.#i2c = i2c;
    this.#backlight = backlight;
  }

  queueCommand(command: number): void {
    this.#bytes[this.#length++] = ONE_COMMAND;
    this.#bytes[this.#length++] = command;
  }

  /** No command can follow data in the same write, so this sends at once. */
  queueData(source: readonly number[], from: number, to: number): void {
    this.#bytes[this.#length++] = ALL_DATA;
    for (let at = from; at < to; at++) this.#bytes[this.#length++] = source[at];
    this.send();
  }

  send(): void {
    const length = this.#length;
    this.#length = 0;
    if (length > 0) this.#i2c.write(this.#views[length]);
  }

  setBacklight(isOn: boolean): void {
    this.#backlight?.set(isOn);
  }

  /** All that can be known is that it still answers. */
  hasLostPower(): boolean {
    this.#bytes[this.#length++] = ONE_COMMAND;
    this.send();
    return false;
  }

  close(): void {
    this.#backlight?.close();
    this.#i2c.close();
  }
}

/** Some of these modules lock up for good when they are read, so that is the last resort. */
export class Aip31068Kind implements DisplayKind {
  readonly addresses = AIP31068_ADDRESSES;
  readonly #open: OpenDevice;
  readonly #isNamed: boolean;

  constructor(open: OpenDevice, isNamed: boolean) {
    this.#open = open;
    this.#isNamed = isNamed;
  }

  judge(device: Candidate): number {
    device.write(KNOCK);
    return this.#isNamed || this.#hasBacklightChip() || refusesRead(device) ? LIKELY : NO;
  }

  claim(device: Candidate): Transport {
    return new Aip31068(device.i2c, findBacklight(this.#open, this.#isNamed));
  }

  #hasBacklightChip(): boolean {
    const backlight = findBacklight(this.#open, false);
    backlight?.close();
    return backlight !== undefined;
  }
}

/** One refusal may be noise. A device that has been unplugged refuses too, but then this throws. */
function refusesRead(device: Candidate): boolean {
  for (let tries = 0; tries < 2; tries++) {
    try {
      device.read();
      return false;
    } catch {
      device.write(KNOCK);
    }
  }
  return true;
}
