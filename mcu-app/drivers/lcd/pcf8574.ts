/** The common backpack: a PCF8574, whose outputs are the last byte written to it. */
import { freeze } from "../../lib/freeze.js";
import type { PinMap } from "../wiring.js";
import { Backpack, PortBits } from "./backpack.js";
import type { Candidate } from "./candidate.js";
import {
  type DisplayKind,
  FAINT,
  FAIR,
  LAST_RESORT,
  LIKELY,
  NO,
  type Transport,
} from "./transport.js";

export const USUAL_ADDRESSES: readonly number[] = freeze([0x27, 0x3f]);
/** Every address of a PCF8574 or PCF8574A, the usual two first. */
export const PCF8574_ADDRESSES: readonly number[] = freeze([
  ...USUAL_ADDRESSES,
  ...[0x20, 0x21, 0x22, 0x23, 0x24, 0x25, 0x26, 0x38, 0x39, 0x3a, 0x3b, 0x3c, 0x3d, 0x3e],
]);

export const PIN_MAPS: Readonly<Record<"usual" | "mjkdz", PinMap>> = freeze({
  usual: { rs: 0, rw: 1, e: 2, data: [4, 5, 6, 7], backlight: 3, backlightOn: "high" },
  mjkdz: { rs: 6, rw: 5, e: 4, data: [0, 1, 2, 3], backlight: 7, backlightOn: "low" },
});

const ALL_HIGH = 0xff;

/** The top bit of an LCD's status. */
const BUSY = 0x80;
/**
 * With the read that follows, these take about 2.5 ms. "Return home" takes 41 times as long as a
 * character (datasheet, table 6), so an LCD that is done by then needs less than a state for one.
 */
const HOME_STATES = 17;

// What a backpack gives when it is read.
const NOTHING = 0;
const ITS_PINS = 1;
const LCD_STATUS = 2;
type Answers = typeof NOTHING | typeof ITS_PINS | typeof LCD_STATUS;

/** The data pins during each half of the LCD's status. The first half is in the high byte. */
function readStatusPins(device: Candidate, bits: PortBits, lightLevel: number): number {
  const listening = bits.readWrite | bits.data | lightLevel;
  let pins = 0;
  device.write(listening);
  for (let half = 0; half < 2; half++) {
    pins = (pins << 8) | (device.ask(listening | bits.enable) & bits.data);
    device.write(listening);
  }
  return pins;
}

/** Lowers E, and says whether the device then reads as a PCF8574 does. */
function echoes(device: Candidate, bits: PortBits): boolean {
  const { enable, readWrite, data, light } = bits;
  const { port } = device;
  // The backlight's pin reads low while it is lit, so what was read of it is not written back.
  const lightLevel = bits.lightLevel(device.wantsBacklight);
  // E falls alone, whatever state the pins are in.
  device.write(((port ?? ALL_HIGH) & ~(enable | light)) | lightLevel);
  const listening = readWrite | data | lightLevel;
  return port !== undefined && (device.ask(listening) | light) === (listening | light);
}

class Pcf8574Backpack extends Backpack {
  readonly #device: Candidate;
  readonly #bits: PortBits;
  readonly #answers: Answers;
  #isTimed = false;

  constructor(device: Candidate, bits: PortBits, answers: Answers) {
    super(device.i2c, bits, device.wantsBacklight, []);
    this.#device = device;
    this.#bits = bits;
    this.#answers = answers;
  }

  /** We always leave E low, and a PCF8574 starts with it high. */
  hasLostPower(): boolean {
    if (this.#answers !== NOTHING) return (this.#device.read() & this.#bits.enable) !== 0;
    // All that can be known is that it still takes a write.
    this.#device.write(this.light);
    return false;
  }

  sendAndTime(): void {
    const shouldTime = this.#answers === LCD_STATUS && !this.#isTimed;
    if (shouldTime) this.queueRest(HOME_STATES);
    this.send();
    if (!shouldTime) return;
    const firstHalf = readStatusPins(this.#device, this.#bits, this.light) >> 8;
    this.isQuick = (firstHalf & this.#bits.nibble(BUSY >> 4)) === 0;
    this.#isTimed = true;
  }
}

/** A backpack that shows that it has an LCD. */
export class Pcf8574Kind implements DisplayKind {
  readonly addresses = PCF8574_ADDRESSES;
  readonly #bits: PortBits;
  readonly #isGuess: boolean;

  /** A map that is only a guess is not tried on a device that shows no sign of it. */
  constructor(map: PinMap, isGuess: boolean) {
    this.#bits = new PortBits(map);
    this.#isGuess = isGuess;
  }

  judge(device: Candidate): number {
    const { registerSelect, readWrite, enable } = this.#bits;
    const { port } = device;
    if (port === undefined || readWrite === 0) return NO;
    // At power-on every pin is high, which asks an LCD to speak: it pulls some data pins low.
    const control = registerSelect | readWrite | enable;
    if ((port & control) === control && port !== ALL_HIGH) return LIKELY;
    // So a program leaves a backpack, and so it is found after a reset.
    if ((port & (readWrite | enable)) === 0)
      return device.isExpected && !this.#isGuess ? LIKELY : FAIR;
    return this.#isGuess ? NO : FAINT;
  }

  claim(device: Candidate): Transport | undefined {
    const bits = this.#bits;
    if (echoes(device, bits)) {
      // An LCD drives its data pins while E is high. One half of its status has the busy flag, low.
      const pins = readStatusPins(device, bits, bits.lightLevel(device.wantsBacklight));
      if ((pins & (pins >> 8)) !== bits.data) return new Pcf8574Backpack(device, bits, LCD_STATUS);
      // With RW tied to ground an LCD cannot speak, but its backlight's transistor gives it away.
      const lightPin = (device.reading[0] | device.read()) & bits.light;
      const hasTransistor = bits.lightLevel(true) !== 0 && lightPin === 0;
      if (hasTransistor && device.isExpected) return new Pcf8574Backpack(device, bits, ITS_PINS);
    }
    device.restore();
    return undefined;
  }
}

/** Many backpacks cannot be read, so in the end whatever takes writes where one is expected will do. */
export class UnprovedKind implements DisplayKind {
  readonly addresses = PCF8574_ADDRESSES;
  readonly #bits: PortBits;

  constructor(map: PinMap) {
    this.#bits = new PortBits(map);
  }

  judge(device: Candidate): number {
    if (!device.isExpected) return NO;
    // This throws if nothing is there.
    if (device.reading.length === 0) echoes(device, this.#bits);
    return LAST_RESORT;
  }

  claim(device: Candidate): Transport {
    const bits = this.#bits;
    return new Pcf8574Backpack(device, bits, echoes(device, bits) ? ITS_PINS : NOTHING);
  }
}
