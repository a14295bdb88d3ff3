import type { DigitalClass } from "../io.js";

/** A device that was cut off in mid-byte lets go within nine clock pulses (I2C manual, 3.1.16). */
const MOST_PULSES = 9;

/** Pulls a line low and lets go. The Pico has no true open drain, so the pin is given up instead. */
function pulse(Digital: DigitalClass, pin: number): void {
  new Digital({ pin, mode: Digital.Output, initialValue: 0 }).close();
}

/** Clocks a held SDA line free, and says whether the bus is idle. No I2C may be open on the pins. */
export function freeBus(Digital: DigitalClass, sda: number, scl: number): boolean {
  const data = new Digital({ pin: sda, mode: Digital.InputPullUp });
  let pulses = 0;
  let isFree: boolean;
  try {
    for (; pulses < MOST_PULSES && !data.read(); pulses++) pulse(Digital, scl);
    isFree = data.read() === 1;
  } finally {
    data.close();
  }
  // SDA rising while SCL is high is a stop condition.
  if (isFree && pulses > 0) pulse(Digital, sda);
  return isFree;
}
