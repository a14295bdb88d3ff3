import { freeze } from "../../lib/freeze.js";
import { type Action, ActionScreen } from "../action.js";
import type { Frame } from "../frame.js";
import { GREEN, lit, RED } from "../lights.js";
import { ACTION, type Arrows, type Button, ENTER, type RealTimeScreen } from "../screen.js";
import { type Tune, TunePlayer, tune } from "../tune.js";

const COUNT_MS = 500;
const COUNTDOWN_MS: number = 3 * COUNT_MS;
/** Time for a whole new picture to go out, and for the collection that follows it. */
const SETTLING_MS = 240;
/** By the count that is left. */
const COUNTS = freeze(["", "[1]", "[2]", "[3]"]);
const YELLOW = RED | GREEN;
/** One for each count, and a higher one for the start. */
const BEEPS: Tune = tune(100, "A4 -:4 A4 -:4 A4 -:4 A5");

/** Runs an action after a countdown over its frozen field, and counts down again after a pause. */
export class Stage implements RealTimeScreen {
  readonly kind = ACTION;
  readonly #running: ActionScreen;
  /** By button. One that is held through the countdown goes down at its end. */
  readonly #isDown: boolean[] = new Array(ENTER + 1).fill(false);
  readonly #beeps = new TunePlayer();
  #countdownMs: number;
  /** The count leaves this long before the start, if it may hide something that is about to hit. */
  #clearMs: number;

  /** `onOver` has to take this screen away. One that `startsAtOnce` stands still for a blink. */
  constructor(action: Action, onOver: () => void, startsAtOnce = false) {
    this.#running = new ActionScreen(action, onOver);
    this.#countdownMs = startsAtOnce ? SETTLING_MS : COUNTDOWN_MS;
    this.#clearMs = startsAtOnce ? SETTLING_MS : 0;
    if (!startsAtOnce) this.#beeps.play(BEEPS);
  }

  get dueInMs(): number {
    return this.#countdownMs > 0 ? this.#countdownMs : this.#running.dueInMs;
  }

  get isStill(): boolean {
    return this.#countdownMs > COUNT_MS;
  }

  get arrows(): Arrows | undefined {
    return this.#running.arrows;
  }

  /** 0 once there is none to show. */
  get #count(): number {
    if (this.#countdownMs <= this.#clearMs) return 0;
    return ((this.#countdownMs + COUNT_MS - 1) / COUNT_MS) | 0;
  }

  draw(frame: Frame): void {
    this.#running.draw(frame);
    if (this.#countdownMs > 0 || this.#beeps.tone > 0) frame.tone = this.#beeps.tone;
    if (this.#countdownMs <= this.#clearMs) return;
    const count = this.#count;
    frame.drawText((frame.columns >> 1) - 1, 0, COUNTS[count]);
    frame.leds = 0;
    for (let led = 0; led < count; led++) frame.leds |= lit(led, YELLOW);
  }

  advance(elapsedMs: number): boolean {
    const hasNewTone = this.#beeps.advance(elapsedMs);
    if (this.#countdownMs === 0) return this.#running.advance(elapsedMs) || hasNewTone;
    const count = this.#count;
    this.#countdownMs = Math.max(0, this.#countdownMs - elapsedMs);
    if (this.#countdownMs > 0) return this.#count !== count || hasNewTone;
    for (let button = 1; button <= ENTER; button++)
      this.#running.button(button as Button, this.#isDown[button], 0);
    return true;
  }

  button(button: Button, isDown: boolean, agoMs: number): void {
    this.#isDown[button] = isDown;
    if (this.#countdownMs === 0) this.#running.button(button, isDown, agoMs);
  }

  pause(): void {
    this.#running.pause();
    this.#isDown.fill(false);
    this.#countdownMs = COUNTDOWN_MS;
    this.#clearMs = SETTLING_MS;
    this.#beeps.play(BEEPS);
  }
}
