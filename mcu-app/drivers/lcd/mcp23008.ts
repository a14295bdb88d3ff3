/** Adafruit's backpack: an MCP23008, with the LCD's RW tied to ground. */
import { freeze } from "../../lib/freeze.js";
import type { PinMap } from "../wiring.js";
import { Backpack, PortBits } from "./backpack.js";
import type { Candidate } from "./candidate.js";
import { type DisplayKind, FAINT, FAIR, LIKELY, NO, type Transport } from "./transport.js";

export const MCP23008_ADDRESSES: readonly number[] = freeze([
  0x20, 0x21, 0x22, 0x23, 0x24, 0x25, 0x26, 0x27,
]);

const PINS: PinMap = freeze({ rs: 1, e: 2, data: [3, 4, 5, 6], backlight: 7, backlightOn: "high" });

// Registers (datasheet, table 1-2).
const IODIR = 0x00;
const IOCON = 0x05;
const GPIO = 0x09;
const REGISTER_COUNT = 11;
/** IOCON's SEQOP bit: the pointer stands still, so that one write can hold many states of the pins. */
const STAY_ON_REGISTER = 0x20;
/** GP0 is not wired, and is kept low. */
const UNUSED_PIN = 0x01;
const ALL_OUTPUTS = 0x00;
const ALL_INPUTS = 0xff;

class Mcp23008Backpack extends Backpack {
  readonly #device: Candidate;

  constructor(device: Candidate, bits: PortBits) {
    super(device.i2c, bits, device.wantsBacklight, [GPIO]);
    this.#device = device;
    const { i2c } = device;
    // After a reset E may be high, and it has to fall alone.
    const pins =
      (device.ask(GPIO) & ~(bits.enable | bits.light | UNUSED_PIN)) |
      bits.lightLevel(device.wantsBacklight);
    i2c.write(Uint8Array.of(IOCON, STAY_ON_REGISTER));
    i2c.write(Uint8Array.of(GPIO, pins));
    i2c.write(Uint8Array.of(IODIR, ALL_OUTPUTS));
  }

  hasLostPower(): boolean {
    return this.#device.ask(IOCON) !== STAY_ON_REGISTER;
  }
}

/** Its outputs are strong and its LCD cannot be read, so unless it is named it has to look right. */
export class Mcp23008Kind implements DisplayKind {
  readonly addresses = MCP23008_ADDRESSES;
  readonly #bits = new PortBits(PINS);
  #isKnown: boolean;

  constructor(isNamed: boolean) {
    this.#isKnown = isNamed;
  }

  judge(device: Candidate): number {
    if (device.reading.length === 0) return NO;
    if (this.#looksFresh(device)) return LIKELY;
    const { port } = device;
    // After a reset it repeats one register; none that we leave it at has its lowest bit set.
    if (port !== undefined && !(port & UNUSED_PIN)) return FAIR;
    return this.#isKnown && port !== ALL_INPUTS ? FAINT : NO;
  }

  claim(device: Candidate): Transport | undefined {
    if (!this.#looksFresh(device) && !this.#hasOurRegisters(device)) {
      device.restore();
      return undefined;
    }
    this.#isKnown = true;
    return new Mcp23008Backpack(device, this.#bits);
  }

  /** At power-on only IODIR and GPIO are not 0. An LCD pulls RS and its data pins up. */
  #looksFresh({ reading }: Candidate): boolean {
    const { registerSelect, data, light } = this.#bits;
    const pulledUp = registerSelect | data;
    return (
      reading.includes(ALL_INPUTS) &&
      reading.filter((byte) => byte !== 0).length === 2 &&
      reading.some((byte) => (byte & (pulledUp | light)) === pulledUp)
    );
  }

  #hasOurRegisters(device: Candidate): boolean {
    if (device.ask(IOCON) === STAY_ON_REGISTER)
      return this.#isKnown || device.ask(IODIR) === ALL_OUTPUTS;
    if (!this.#isKnown || device.port !== undefined) return false;
    // Unlike its larger kin, an MCP23008 comes round to its first register after eleven.
    const registers = new Uint8Array(REGISTER_COUNT + 1);
    device.write(IODIR);
    device.i2c.read(registers);
    return registers[REGISTER_COUNT] === registers[IODIR];
  }
}
