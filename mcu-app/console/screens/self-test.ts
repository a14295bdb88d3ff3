/**
 * Shows the LCD's address and a test pattern, lights each LED in each colour by name, sounds any
 * buzzer, then echoes the buttons. The steps go by on their own, so that the test also ends if no
 * button works.
 */
import { freeze } from "../../lib/freeze.js";
import type { Frame } from "../frame.js";
import { BLUE, GREEN, LED_COUNT, lit, RED } from "../lights.js";
import type { Key, KeysScreen } from "../screen.js";
import type { Hardware } from "../settings.js";
import type { ScreenStack } from "../stack.js";
import { fill, lines } from "../text.js";
import { TEXTS } from "../texts.js";

const PATTERN = "0123456789ABCDEFGHIJ";
const PATTERN_MS = 3000;
const LED_MS = 1200;
const BUZZER_HERTZ = 880;
const BUTTONS_MS = 15_000;
const BUTTON_MARKS = "1 2 3 4 E";
const COLOUR_BITS = freeze({ red: RED, green: GREEN, blue: BLUE });

type Colour = keyof typeof COLOUR_BITS;

export class SelfTestScreen implements KeysScreen {
  readonly #stack: ScreenStack;
  readonly #hardware: Hardware;
  readonly #colours: readonly Colour[];
  /** 0 is the pattern, then one step for each colour of each LED, any buzzer, and the buttons. */
  #step = 0;
  readonly #lastLedStep: number;
  readonly #buttonStep: number;
  #leftMs = PATTERN_MS;
  #address: number | undefined;
  #lastButton: string | undefined;
  #unpressed = BUTTON_MARKS;

  constructor(stack: ScreenStack, hardware: Hardware) {
    this.#stack = stack;
    this.#hardware = hardware;
    this.#colours = hardware.hasGreen ? ["red", "green", "blue"] : ["red", "blue"];
    this.#lastLedStep = LED_COUNT * this.#colours.length;
    this.#buttonStep = this.#lastLedStep + (hardware.hasBuzzer ? 2 : 1);
  }

  draw(frame: Frame): void {
    if (this.#step === 0) this.#drawPattern(frame);
    else if (this.#step <= this.#lastLedStep) this.#drawLed(frame, this.#step - 1);
    else if (this.#step < this.#buttonStep) this.#drawBuzzer(frame);
    else this.#drawButtons(frame);
  }

  press(key: Key): void {
    if (this.#step < this.#buttonStep) {
      this.#nextStep();
    } else if (key === "enter" && this.#unpressed.trim() === "") {
      this.#stack.closeMenus();
    } else if (key === "enter" || typeof key === "number") {
      this.#lastButton = key === "enter" ? "ENTER" : String(key);
      this.#unpressed = this.#unpressed.replace(this.#lastButton[0], " ");
      this.#leftMs = BUTTONS_MS;
    }
  }

  advance(elapsedMs: number): boolean {
    this.#leftMs -= elapsedMs;
    // A test begun at power-on may be drawn before the LCD has been found.
    if (this.#leftMs > 0) return this.#step === 0 && this.#address !== this.#hardware.lcdAddress();
    if (this.#step < this.#buttonStep) this.#nextStep();
    else this.#stack.closeMenus();
    return true;
  }

  #nextStep(): void {
    this.#leftMs = ++this.#step < this.#buttonStep ? LED_MS : BUTTONS_MS;
  }

  #drawPattern(frame: Frame): void {
    const address = this.#hardware.lcdAddress();
    const hex = address === undefined ? "??" : PATTERN[address >> 4] + PATTERN[address & 15];
    const patterns = new Array(frame.rows - 1).fill(PATTERN.slice(0, frame.columns));
    this.#address = address;
    frame.whole = lines(fill(TEXTS.lcdAddress, hex), ...patterns);
  }

  #drawLed(frame: Frame, index: number): void {
    const led = Math.floor(index / this.#colours.length);
    const colour = this.#colours[index % this.#colours.length];
    frame.top = fill(TEXTS[colour], led + 1);
    frame.bottom = TEXTS.anyKeyNext;
    frame.leds = lit(led, COLOUR_BITS[colour]);
  }

  #drawBuzzer(frame: Frame): void {
    frame.top = TEXTS.buzzer;
    frame.bottom = TEXTS.anyKeyNext;
    frame.tone = BUZZER_HERTZ;
  }

  #drawButtons(frame: Frame): void {
    frame.top = this.#lastButton ? fill(TEXTS.button, this.#lastButton) : TEXTS.pressEach;
    frame.bottom = this.#unpressed.trim()
      ? fill(TEXTS.toPress, this.#unpressed)
      : TEXTS.allButtonsWork;
  }
}
