import {
  type Action,
  type Arrows,
  type Button,
  type Frame,
  freeze,
  type Tune,
  TunePlayer,
  tune,
} from "../../../console/index.js";
import { GIVES_COINS, GIVES_ITEM, STARTS_TALK, STEP_MS } from "../rules/hall.js";
import type { Walk } from "../rules/walk.js";
import type { HallPicture } from "./hall-picture.js";

const LEFT = 2;
const RIGHT = 3;
const ARROWS: Arrows = freeze({ left: LEFT, right: RIGHT, up: 4 });
/** A tap is one cell. A held button walks on after this long, at about six cells a second. */
const FIRST_STRIDE_STEPS = 4;
const STRIDE_STEPS = 2;
const SIGN_STEPS = 12;

const CHINK: Tune = tune(STEP_MS, "B5 E6:2");
const CLUNK: Tune = tune(STEP_MS, "G4 D5");
const RATTLE: Tune = tune(STEP_MS, "D3 - D3");

/** A walk in real time. It is over whenever the story has to take over, and may then go on. */
export class Sneaking implements Action {
  readonly stepMs = STEP_MS;
  readonly arrows: Arrows = ARROWS;
  readonly #walk: Walk;
  readonly #picture: HallPicture;
  readonly #onPause: () => void;
  readonly #sound = new TunePlayer();
  #direction = 0;
  #strideSteps = 0;
  #signSteps = 0;

  constructor(walk: Walk, picture: HallPicture, onPause: () => void) {
    this.#onPause = onPause;
    this.#walk = walk;
    this.#picture = picture;
  }

  get isOver(): boolean {
    return this.#walk.call !== undefined || this.#walk.chaser !== undefined;
  }

  step(): void {
    this.#sound.advance(STEP_MS);
    if (--this.#signSteps === 0) this.#showSigns(false);
    this.#walk.step();
    if (this.#direction !== 0 && --this.#strideSteps === 0) this.#stride(STRIDE_STEPS);
    this.#react();
  }

  button(button: Button, isDown: boolean): void {
    const direction = button === LEFT ? -1 : button === RIGHT ? 1 : 0;
    if (!isDown) {
      if (direction === this.#direction) this.#direction = 0;
    } else if (direction !== 0) {
      this.#direction = direction;
      this.#stride(FIRST_STRIDE_STEPS);
    } else if (button > RIGHT) {
      this.#walk.use();
    }
    this.#react();
  }

  pause(): void {
    this.#onPause();
  }

  draw(frame: Frame): void {
    this.#picture.draw(frame);
    frame.tone = this.#sound.tone;
  }

  /** A held button stops at each barrel and at each thing to use, so that nobody overshoots. */
  #stride(nextInSteps: number): void {
    const walk = this.#walk;
    this.#strideSteps = nextInSteps;
    if (!walk.move(this.#direction) || walk.isSheltered || walk.usable) this.#direction = 0;
  }

  #react(): void {
    const walk = this.#walk;
    const { acted, refused } = walk;
    if (refused) this.#sound.play(RATTLE);
    if (acted || refused) {
      const isGift = acted?.effect === GIVES_COINS || acted?.effect === GIVES_ITEM;
      if (acted && acted.effect < STARTS_TALK) this.#sound.play(isGift ? CHINK : CLUNK);
      this.#showSigns(isGift);
      this.#signSteps = SIGN_STEPS;
      walk.acted = undefined;
      walk.refused = undefined;
    }
  }

  #showSigns(isGift: boolean): void {
    this.#picture.given = isGift ? this.#walk.acted : undefined;
    this.#picture.wanted = this.#walk.refused;
  }
}
