import {
  allLit,
  BLUE,
  type Button,
  type Frame,
  freeze,
  GREEN,
  LED_COUNT,
  lit,
  type Play,
  RED,
  type Text,
  TunePlayer,
  tune,
} from "../../console/index.js";
import { pointOutHero } from "../common/hero.js";
import { HIKER, HURT } from "./art.js";
import { herdRests, LanePainter } from "./lanes.js";
import { Panel } from "./panel.js";
import { Climb, NOTHING } from "./rules/climb.js";
import { ANIMALS, AVALANCHE, GUSTS, hasCell, STEP_MS, takenCells } from "./rules/lane.js";
import type { Slope } from "./rules/slope.js";
import { TEXTS } from "./texts.js";

/** By button, from button 1. ENTER goes up too. */
const WAYS = freeze([
  { up: 0, right: -1 },
  { up: 1, right: 0 },
  { up: -1, right: 0 },
  { up: 0, right: 1 },
  { up: 1, right: 0 },
]);

/** The view follows a hop up this much later, so that the hop itself is seen. */
const SCROLL_STEPS = 2;
/** The LEDs warn of what will be in a cell within this time. */
const WARNING_STEPS = 10;
const BLINK_STEPS = 4;

/** By what a step or a hop has led to: nothing, a hop, a coin, a shove, a mishap. */
const SOUNDS = freeze([
  undefined,
  tune(STEP_MS, "C5"),
  tune(STEP_MS, "B5 E6:3"),
  tune(STEP_MS, "A4 G4"),
  tune(STEP_MS, "E4:2 C4:2 G3:4"),
]);

/** A climb on the display, the LEDs and the buzzer. */
export class Hike implements Play {
  readonly stepMs: number = STEP_MS;
  readonly #climb: Climb;
  /** As it was before the last press of button 1. */
  readonly #before: Climb;
  readonly #painter = new LanePainter();
  readonly #panel = new Panel();
  readonly #sound = new TunePlayer();
  /** The lane in the hiker's usual row: their own, or for a moment the one that they have left. */
  #viewLane = 0;
  #scrollSteps = 0;

  constructor(slope: Slope) {
    this.#climb = new Climb(slope);
    this.#before = new Climb(slope);
  }

  get isOver(): boolean {
    return this.#climb.isOver;
  }

  get isWon(): boolean {
    return this.#climb.isWon;
  }

  get score(): number {
    return this.#climb.score;
  }

  get verdict(): Text {
    const { isWon, lives, lanes, lane } = this.#climb;
    if (isWon) return TEXTS.arrived;
    if (lives > 0) return TEXTS.benighted;
    const { kind } = lanes[lane];
    return kind === ANIMALS ? TEXTS.trampled : kind === AVALANCHE ? TEXTS.buried : TEXTS.blownAway;
  }

  step(): void {
    const climb = this.#climb;
    this.#sound.advance(STEP_MS);
    this.#announce(climb.step());
    if (this.#scrollSteps > 0) this.#scrollSteps--;
    if (this.#scrollSteps === 0) this.#viewLane = climb.lane;
  }

  button(button: Button, isDown: boolean): void {
    if (!isDown) return;
    const climb = this.#climb;
    if (button === 1) this.#before.copy(climb);
    const { up, right } = WAYS[button - 1];
    const outcome = climb.hop(up, right);
    this.#announce(outcome);
    if (outcome === NOTHING || up === 0) return;
    // A hop down leaves a 16x2, so the very next step follows it. So does the end of the round.
    this.#viewLane = up < 0 && climb.isOver ? climb.lane : climb.lane - up;
    // A scroll sends the most bytes, so it waits for a step in which the hiker's lane sends none.
    const waitSteps = herdRests(climb.lane, climb.steps + SCROLL_STEPS) ? 0 : 1;
    this.#scrollSteps = up > 0 ? SCROLL_STEPS + waitSteps : 0;
  }

  takeBack(): void {
    this.#climb.copy(this.#before);
    this.#viewLane = this.#climb.lane;
  }

  draw(frame: Frame): void {
    const climb = this.#climb;
    const { lanes, steps } = climb;
    // A 20x4 has room for a lane below the hiker's, too.
    const bottom = frame.rows > 2 ? Math.max(0, this.#viewLane - 1) : this.#viewLane;
    const top = bottom + frame.rows - 1;
    for (let at = bottom; at <= top && at < lanes.length; at++)
      this.#painter.draw(frame, top - at, at, climb);
    this.#panel.draw(frame, climb);

    // A hurt hiker blinks, to show what has hit them. One who has won is in the hut.
    const row = top - climb.lane;
    const isHidden = climb.isWon || (climb.hurtSteps > 0 && (climb.hurtSteps & BLINK_STEPS) === 0);
    if (!isHidden) frame.drawSprite(climb.cell, row, climb.hurtSteps > 0 ? HURT : HIKER);
    if (steps === 0) pointOutHero(frame, climb.cell, row);

    frame.leds = climb.hurtSteps > 0 ? allLit(RED) : this.#lookAround();
    frame.tone = this.#sound.tone;
  }

  #announce(outcome: number): void {
    const sound = SOUNDS[outcome];
    if (sound) this.#sound.play(sound);
  }

  /** The LED over each button tells of the cell that it leads to. It is dark if there is no way. */
  #lookAround(): number {
    const climb = this.#climb;
    let leds = 0;
    for (let led = 0; led < LED_COUNT; led++) {
      const at = climb.lane + WAYS[led].up;
      const cell = climb.cell + WAYS[led].right;
      if (!climb.isOpen(at, cell)) continue;
      const lane = climb.lanes[at];
      const isClear = !hasCell(takenCells(lane, climb.steps, climb.steps + WARNING_STEPS), cell);
      leds |= lit(led, isClear ? GREEN : lane.kind === GUSTS ? BLUE : RED);
    }
    return leds;
  }
}
