import type { Pwm, PwmClass } from "./io.js";

/** Both chips reach every pitch between these at this resolution. */
const RESOLUTION_BITS = 10;
const LOWEST_HERTZ = 100;
const HIGHEST_HERTZ = 8000;
const HALF_DUTY = 1 << (RESOLUTION_BITS - 1);
const FIRST_HERTZ = 440;

/** A passive buzzer: a square wave while it sounds, and a low pin, so no current, while it does not. */
export class Buzzer {
  readonly #PWM: PwmClass;
  /** The open output and its pitch. They are also the options for the next, which saves an object. */
  readonly #output: { from: Pwm; hz: number };
  #tone = 0;
  #isSounding = false;

  constructor(PWM: PwmClass, pin: number) {
    const hz = FIRST_HERTZ;
    this.#PWM = PWM;
    this.#output = { from: new PWM({ pin, hz, resolution: RESOLUTION_BITS }), hz };
  }

  /** In hertz. What is out of the buzzer's reach, as 0 is, gives silence. */
  play(tone: number): void {
    if (tone === this.#tone) return;
    this.#tone = tone;
    const output = this.#output;
    const hertz = tone >= LOWEST_HERTZ && tone <= HIGHEST_HERTZ ? tone | 0 : 0;
    if (hertz !== 0 && hertz !== output.hz) {
      // Only the constructor takes a pitch. With `from`, the new output takes the old one's pin
      // and timer over, and the old one is closed: the only garbage that sound makes.
      output.hz = hertz;
      output.from = new this.#PWM(output);
    }
    // A new output keeps the duty, and a write straight after it stalls an ESP32 for one period.
    if (this.#isSounding === (hertz !== 0)) return;
    this.#isSounding = hertz !== 0;
    output.from.write(this.#isSounding ? HALF_DUTY : 0);
  }
}
