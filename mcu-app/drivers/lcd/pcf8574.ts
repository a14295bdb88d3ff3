/** The common backpack: a PCF8574, whose outputs are the last byte written to it. */
import { freeze } from "../../lib/freeze.js";
import type { PinMap } from "../wiring.js";
import { Backpack, PortBits } from "./backpack.js";
import type { Candidate } from "./candidate.js";
import { type DisplayKind, FAINT, FAIR, LIKELY, NO, type Transport } from "./transport.js";

/** Every address of a PCF8574 or PCF8574A, the usual two first. */
export const PCF8574_ADDRESSES: readonly number[] = freeze([
  0x27, 0x3f, 0x20, 0x21, 0x22, 0x23, 0x24, 0x25, 0x26, 0x38, 0x39, 0x3a, 0x3b, 0x3c, 0x3d, 0x3e,
]);

export const PIN_MAPS: Readonly<Record<"usual" | "mjkdz", PinMap>> = freeze({
  usual: { rs: 0, rw: 1, e: 2, data: [4, 5, 6, 7], backlight: 3, backlightOn: "high" },
  mjkdz: { rs: 6, rw: 5, e: 4, data: [0, 1, 2, 3], backlight: 7, backlightOn: "low" },
});

const ALL_HIGH = 0xff;

class Pcf8574Backpack extends Backpack {
  readonly #device: Candidate;
  readonly #enable: number;

  constructor(device: Candidate, bits: PortBits) {
    super(device.i2c, bits, device.wantsBacklight, []);
    this.#device = device;
    this.#enable = bits.enable;
  }

  /** We always leave E low, and a PCF8574 starts with it high. */
  hasLostPower(): boolean {
    return (this.#device.read() & this.#enable) !== 0;
  }
}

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
    if (port === undefined) return NO;
    if (readWrite === 0) return device.isExpected ? LIKELY : isUsualAddress(device) ? FAINT : NO;
    // At power-on every pin is high, which asks an LCD to speak: it pulls some data pins low.
    const control = registerSelect | readWrite | enable;
    if ((port & control) === control && port !== ALL_HIGH) return LIKELY;
    // So a program leaves a backpack, and so it is found after a reset.
    if ((port & (readWrite | enable)) === 0)
      return device.isExpected && !this.#isGuess ? LIKELY : FAIR;
    return this.#isGuess ? NO : FAINT;
  }

  claim(device: Candidate): Transport | undefined {
    if (this.#hasLcd(device)) return new Pcf8574Backpack(device, this.#bits);
    device.restore();
    return undefined;
  }

  #hasLcd(device: Candidate): boolean {
    const bits = this.#bits;
    const { enable, readWrite, data, light } = bits;
    const found = device.reading[0];
    // The backlight's pin reads low while it is lit, so what was read of it is not written back.
    const lightLevel = bits.lightLevel(device.wantsBacklight);
    // E falls alone, whatever state the pins are in.
    device.write((found & ~(enable | light)) | lightLevel);
    const listening = readWrite | data | lightLevel;
    const echo = device.ask(listening);
    if ((echo | light) !== (listening | light)) return false;
    if (readWrite === 0 || this.#givesStatus(device, listening)) return true;
    // With RW tied to ground an LCD cannot speak, but its backlight's transistor gives it away.
    const hasTransistor = bits.lightLevel(true) !== 0 && ((found | echo) & light) === 0;
    return hasTransistor && (device.isExpected || isUsualAddress(device));
  }

  /** An LCD drives its data pins while E is high. One half of its status has the busy flag, low. */
  #givesStatus(device: Candidate, listening: number): boolean {
    const { enable, data } = this.#bits;
    let pins = data;
    for (let half = 0; half < 2; half++) {
      pins &= device.ask(listening | enable);
      device.write(listening);
    }
    return pins !== data;
  }
}

function isUsualAddress({ address }: Candidate): boolean {
  return address === PCF8574_ADDRESSES[0] || address === PCF8574_ADDRESSES[1];
}
