import type { Buzzer } from "../drivers/buzzer.js";
import type { Lcd } from "../drivers/lcd/lcd.js";
import type { Leds } from "../drivers/leds.js";
import type { LedPolarity } from "../drivers/wiring.js";
import { Display } from "./display/display.js";
import type { Frame } from "./frame.js";
import { BLINK_CYCLE_MS, blinkCode } from "./lights.js";

const BLINK_LIT_MS = 500;
const BLINK_MS = 750;

/** Frames in, LCD memory, LED pins and sound out. Without an LCD, the LEDs say what is wrong. */
export class Output {
  readonly display: Display;
  readonly #lcd: Lcd;
  readonly #leds: Leds | undefined;
  readonly #buzzer: Buzzer | undefined;
  #faultMs = 0;
  #blinkMs = 0;
  #pattern = 0;

  constructor(lcd: Lcd, leds: Leds | undefined, buzzer: Buzzer | undefined) {
    this.display = new Display(lcd);
    this.#lcd = lcd;
    this.#leds = leds;
    this.#buzzer = buzzer;
  }

  show(frame: Frame, isNew: boolean, polarity: LedPolarity, elapsedMs: number): void {
    const { fault } = this.#lcd;
    this.#lcd.backlight = true;
    this.#faultMs = fault ? (this.#faultMs + elapsedMs) % BLINK_CYCLE_MS : 0;
    // A new pattern starts lit, so that it answers a key at once.
    this.#blinkMs =
      frame.leds === this.#pattern && frame.blinking !== 0
        ? (this.#blinkMs + elapsedMs) % BLINK_MS
        : 0;
    this.#pattern = frame.leds;
    const leds = this.#blinkMs < BLINK_LIT_MS ? frame.leds : frame.leds & ~frame.blinking;
    this.#leds?.show(fault ? blinkCode(fault === "busHeld", this.#faultMs) : leds, polarity);
    this.#buzzer?.play(frame.tone);
    this.display.show(frame, isNew, elapsedMs);
    // Somebody waits for a new frame, but not for a page that turns by itself.
    if (isNew) this.#lcd.hurry();
  }

  sleep(polarity: LedPolarity): void {
    this.#lcd.backlight = false;
    this.#leds?.show(0, polarity);
    this.#buzzer?.play(0);
  }
}
