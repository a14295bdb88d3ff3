/** The chips that light an AiP31068 module. Each stays dark until it is set up. */
import { freeze } from "../../lib/freeze.js";
import type { I2C } from "../io.js";

export type OpenDevice = (address: number) => I2C;

/** Writes, each a register in its high byte and a value in its low one. */
interface Chip {
  readonly on: readonly number[];
  readonly off: readonly number[];
}

const PCA9633_ADDRESSES: readonly number[] = freeze([0x60, 0x62]);
/**
 * Awake, open drain, full blue, green and red, and the outputs under those (datasheet, 7.3).
 * The second write also gives the oscillator the 500 us that it needs before PWM is set.
 */
const PCA9633: Chip = freeze({
  on: [0x00_00, 0x01_00, 0x02_ff, 0x03_ff, 0x04_ff, 0x08_aa],
  off: [0x08_00],
});
/** From SUBADR1 on, with auto-increment: four spare addresses that no program changes. */
const PCA9633_SPARES_POINTER = 0x89;
const PCA9633_SPARES: readonly number[] = freeze([0xe2, 0xe4, 0xe8, 0xe0]);

/** These are known by their addresses alone: they have nothing to read, and can hang if asked. */
const WRITE_ONLY_CHIPS: readonly (Chip & { readonly address: number })[] = freeze([
  // An SN3193: awake, steady, 10 mA, full PWM on the first output, that output on, and "update".
  { address: 0x6b, on: [0x00_20, 0x02_00, 0x03_04, 0x04_ff, 0x1d_01, 0x07_00], off: [0x00_01] },
  // An SGM31323: awake whatever the bus does, 10 mA for each colour, and all three on.
  { address: 0x30, on: [0x00_18, 0x06_4f, 0x07_4f, 0x08_4f, 0x04_15], off: [0x04_00] },
  // On DFRobot's RGB module, version 2: red, green and blue.
  { address: 0x2d, on: [0x01_ff, 0x02_ff, 0x03_ff], off: [0x01_00, 0x02_00, 0x03_00] },
]);

export class Backlight {
  readonly #i2c: I2C;
  readonly #chip: Chip;
  readonly #pair = new Uint8Array(2);

  constructor(i2c: I2C, chip: Chip) {
    this.#i2c = i2c;
    this.#chip = chip;
  }

  set(isOn: boolean): void {
    const writes = isOn ? this.#chip.on : this.#chip.off;
    for (let at = 0; at < writes.length; at++) {
      this.#pair[0] = writes[at] >> 8;
      this.#pair[1] = writes[at] & 0xff;
      this.#i2c.write(this.#pair);
    }
  }

  close(): void {
    this.#i2c.close();
  }
}

function tryChip(
  open: OpenDevice,
  address: number,
  chip: Chip,
  isChip: (i2c: I2C) => boolean,
): Backlight | undefined {
  const i2c = open(address);
  try {
    if (isChip(i2c)) return new Backlight(i2c, chip);
  } catch {
    // Nothing answers.
  }
  i2c.close();
  return undefined;
}

function readSpares(i2c: I2C): Uint8Array {
  const spares = new Uint8Array(PCA9633_SPARES.length);
  // This throws if nothing is there, and then nothing is written.
  i2c.read(spares);
  i2c.write(Uint8Array.of(PCA9633_SPARES_POINTER));
  i2c.read(spares);
  return spares;
}

function isPca9633(i2c: I2C): boolean {
  return readSpares(i2c).every((byte, at) => byte === PCA9633_SPARES[at]);
}

function isBlank(i2c: I2C): boolean {
  return readSpares(i2c).every((byte, _, spares) => byte === spares[0]);
}

function takesWrite(i2c: I2C): boolean {
  i2c.write(Uint8Array.of(0x00));
  return true;
}

function findPca9633(open: OpenDevice, isChip: (i2c: I2C) => boolean): Backlight | undefined {
  const [first, second] = PCA9633_ADDRESSES;
  return tryChip(open, first, PCA9633, isChip) ?? tryChip(open, second, PCA9633, isChip);
}

function findWriteOnlyChip(open: OpenDevice): Backlight | undefined {
  for (const chip of WRITE_ONLY_CHIPS) {
    const backlight = tryChip(open, chip.address, chip, takesWrite);
    if (backlight) return backlight;
  }
  return undefined;
}

/** Once the module is known to be there, a look-alike without the spare addresses will do. */
export function findBacklight(open: OpenDevice, isModuleNamed: boolean): Backlight | undefined {
  return (
    findPca9633(open, isPca9633) ??
    findWriteOnlyChip(open) ??
    (isModuleNamed ? findPca9633(open, isBlank) : undefined)
  );
}
