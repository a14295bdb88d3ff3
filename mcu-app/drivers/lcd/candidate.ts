import type { I2C } from "../io.js";

/** Once round an MCP23008's registers, which leaves its pointer where it was. */
const READING_BYTES = 11;

/** What the search knows of an address before it looks. */
export interface Expectation {
  /** It is 0x27 or 0x3F, or the wiring names it. */
  readonly isExpected: boolean;
  readonly wantsBacklight: boolean;
}

/**
 * Whatever is at one address, and may not be a display. It is written one byte at a time: to a
 * chip with registers that only moves a pointer, and to an OLED it is a header with no command.
 */
export class Candidate implements Expectation {
  readonly address: number;
  readonly i2c: I2C;
  readonly isExpected: boolean;
  readonly wantsBacklight: boolean;
  hasAnswered = false;
  readonly #byte = new Uint8Array(1);
  #reading: Uint8Array | undefined;

  constructor(address: number, i2c: I2C, { isExpected, wantsBacklight }: Expectation) {
    this.address = address;
    this.i2c = i2c;
    this.isExpected = isExpected;
    this.wantsBacklight = wantsBacklight;
  }

  /** What the device had to say when first read: no bytes, if it refused or is not there. */
  get reading(): Uint8Array {
    if (!this.#reading) {
      this.#reading = new Uint8Array(READING_BYTES);
      try {
        this.i2c.read(this.#reading);
        this.hasAnswered = true;
      } catch {
        this.#reading = new Uint8Array(0);
      }
    }
    return this.#reading;
  }

  /** The first reading, if it was one byte over and over, as a port's is. */
  get port(): number | undefined {
    const { reading } = this;
    for (let at = 1; at < reading.length; at++) if (reading[at] !== reading[0]) return undefined;
    return reading[0];
  }

  read(): number {
    this.i2c.read(this.#byte);
    return this.#byte[0];
  }

  write(byte: number): void {
    this.#byte[0] = byte;
    this.i2c.write(this.#byte);
    this.hasAnswered = true;
  }

  /** Writes a byte, and reads one back. */
  ask(byte: number): number {
    this.write(byte);
    return this.read();
  }

  /** An expander that turned out to be no backpack gets its outputs back. */
  restore(): void {
    const { port } = this;
    if (port !== undefined) this.write(port);
  }
}
