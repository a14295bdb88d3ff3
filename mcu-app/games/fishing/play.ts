import {
  type Arrows,
  BLUE,
  type Button,
  type Frame,
  freeze,
  LED_COUNT,
  lit,
  type Play,
  RED,
  type Text,
} from "../../console/index.js";
import { LANDED, type Level, Pond, STEP_MS } from "./pond.js";
import { Scene } from "./scene.js";
import { CATCHES, TEXTS } from "./texts.js";

const PULL_BUTTON = 4;
const ARROWS: Arrows = freeze({ left: PULL_BUTTON, up: PULL_BUTTON });
/** The reel ticks while the catch grows, and higher as it does. */
const TICK_STEPS = 4;
const LOWEST_TICK_HERTZ = 600;

export class Fishing implements Play {
  readonly stepMs = STEP_MS;
  readonly arrows: Arrows = ARROWS;
  readonly #pond: Pond;
  readonly #scene: Scene;

  constructor(level: Level) {
    this.#pond = new Pond(level);
    this.#scene = new Scene(this.#pond);
  }

  get isOver(): boolean {
    return this.#pond.isOver;
  }

  get isWon(): boolean {
    return this.#pond.catch === LANDED;
  }

  /** A fish is worth its size, and a point for each percent of the time that it was in the net. */
  get score(): number {
    const { level, steps, stepsInNet } = this.#pond;
    return this.isWon ? 20 * level.difficulty + Math.floor((100 * stepsInNet) / steps) : 0;
  }

  get verdict(): Text {
    return this.isWon ? CATCHES[this.#pond.level.difficulty - 1] : TEXTS.gotAway;
  }

  step(): void {
    this.#pond.step();
    this.#scene.follow(this.#pond);
  }

  button(button: Button, isDown: boolean): void {
    if (button === PULL_BUTTON) this.#pond.isPulled = isDown;
  }

  draw(frame: Frame): void {
    const pond = this.#pond;
    const { isFishInNet } = pond;
    this.#scene.draw(frame, pond);
    for (let led = 0; led * LANDED < pond.catch * LED_COUNT; led++)
      frame.leds |= lit(led, isFishInNet ? BLUE : RED);
    if (isFishInNet && !pond.isOver && pond.steps % TICK_STEPS === 1)
      frame.tone = LOWEST_TICK_HERTZ + pond.catch;
  }
}
