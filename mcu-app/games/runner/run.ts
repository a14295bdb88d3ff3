import {
  allLit,
  BLUE,
  type Button,
  type Frame,
  freeze,
  GREEN,
  lit,
  type Play,
  RED,
  repaint,
  spriteOf,
  type Text,
  TunePlayer,
  tune,
} from "../../console/index.js";
import { drawLives, pointOutHero } from "../common/hero.js";
import { OTHER_STRIDE, SQUIRRELS } from "./art.js";
import { Chase, FALL_STEPS, FALLEN, JUMPING, RUNNING, SLIDING } from "./rules/chase.js";
import { ACORN, BRANCH, LOG, SIGHT_CELLS, TREE, type Track } from "./rules/track.js";
import { LargeScenery, NO_GATE, type Scenery, SmallScenery } from "./scenery.js";
import { TEXTS } from "./texts.js";

const SLIDE_BUTTON = 1;
const UP_BUTTON = 2;
const DOWN_BUTTON = 3;
const JUMP_BUTTON = 4;

export const RUNNER_COLUMN = 4;
const LEAST_SQUIRREL_CELLS = 2;
/** The lanes that the squirrel takes in turn. */
const ZIGZAG = freeze([0, 1, 2, 2, 1, 0]);

/** A beat is a step, whatever the level's pace. */
const BEAT_MS = 100;
const JUMP_SOUND = tune(BEAT_MS, "G5 C6");
const SLIDE_SOUND = tune(BEAT_MS, "G4 E4");
const ACORN_SOUND = tune(BEAT_MS, "E6 B6");
const FALL_SOUND = tune(BEAT_MS, "E4 C4 G3:2");

/** A chase on the display, the LEDs and the buzzer. */
export class Run implements Play {
  readonly stepMs: number;
  readonly #chase: Chase;
  /** As it was before the last press of button 1. */
  readonly #before: Chase;
  readonly #small = new SmallScenery();
  readonly #large = new LargeScenery();
  readonly #squirrel = spriteOf("S");
  readonly #sound = new TunePlayer();

  constructor(track: Track) {
    this.stepMs = track.stepMs;
    this.#chase = new Chase(track);
    this.#before = new Chase(track);
  }

  get isOver(): boolean {
    return this.#chase.isOver;
  }

  get isWon(): boolean {
    return this.#chase.isWon;
  }

  get score(): number {
    return this.#chase.score;
  }

  get verdict(): Text {
    const { isWon, met } = this.#chase;
    if (isWon) return TEXTS.caught;
    return met === LOG ? TEXTS.hitLog : met === BRANCH ? TEXTS.hitBranch : TEXTS.hitTree;
  }

  step(): void {
    const chase = this.#chase;
    chase.step();
    this.#sound.advance(BEAT_MS);
    if (chase.pose === FALLEN) {
      if (chase.poseSteps === FALL_STEPS) this.#sound.play(FALL_SOUND);
    } else if (chase.met === ACORN) this.#sound.play(ACORN_SOUND);
  }

  button(button: Button, isDown: boolean): void {
    if (!isDown) return;
    const chase = this.#chase;
    if (button === UP_BUTTON) chase.steer(-1);
    else if (button === DOWN_BUTTON) chase.steer(1);
    else if (button === SLIDE_BUTTON) {
      this.#before.copy(chase);
      if (chase.leap(SLIDING)) this.#sound.play(SLIDE_SOUND);
    } else if (chase.leap(JUMPING)) this.#sound.play(JUMP_SOUND);
  }

  takeBack(): void {
    this.#chase.copy(this.#before);
  }

  draw(frame: Frame): void {
    const chase = this.#chase;
    const scenery: Scenery = frame.rows > 2 ? this.#large : this.#small;
    scenery.drawGround(frame);
    this.#drawStanding(frame);
    this.#drawAhead(frame, scenery);

    // A gate is behind a runner who has turned off from it, and must not seem to be hit.
    const isInGate =
      chase.gateCells === 0 && !chase.isWon && chase.thingIn(chase.lane) === chase.met;
    // A fallen runner blinks, to show what they have hit.
    const isHidden = chase.pose === FALLEN && (chase.poseSteps & 1) === 1;
    const gate = isInGate ? chase.track.gates[chase.gate] : NO_GATE;
    const pose = chase.pose === RUNNING && chase.cellsRun & 1 ? OTHER_STRIDE : chase.pose;
    if (isHidden) scenery.drawGate(frame, RUNNER_COLUMN, gate, chase.gate);
    else scenery.drawRunner(frame, RUNNER_COLUMN, chase.lane, pose, gate);
    if (chase.cellsRun === 0) pointOutHero(frame, RUNNER_COLUMN, scenery.rows[chase.lane]);

    frame.leds = this.#advice();
    frame.tone = this.#sound.tone;
  }

  #drawStanding(frame: Frame): void {
    const { lead, lives, score } = this.#chase;
    frame.drawNumber(0, 0, lead, 2);
    frame.drawText(2, 0, TEXTS.metres);
    if (frame.rows > 2) {
      drawLives(frame, 4, 0, lives);
      frame.drawNumber(frame.columns - 4, 0, score, 4);
    } else drawLives(frame, 0, 1, lives);
  }

  /** The gates in sight, and the squirrel among them: the smaller its lead, the nearer. */
  #drawAhead(frame: Frame, scenery: Scenery): void {
    const chase = this.#chase;
    const { gates, gaps, lead: headStart } = chase.track;
    const sight = frame.columns - 1 - RUNNER_COLUMN;
    const spread =
      ((sight - 1 - LEAST_SQUIRREL_CELLS) * Math.min(chase.lead, headStart)) / headStart;
    let squirrelCells = chase.isWon ? 1 : LEAST_SQUIRREL_CELLS + (spread | 0);

    const last = chase.gate + chase.lead - (chase.gateCells === 0 ? 0 : 1);
    let cells = chase.gateCells;
    // Not in the last column: a gate would come in just as one is left, and make that frame late.
    for (let at = chase.gate; at <= last && at < gates.length && cells < sight; at++) {
      if (cells > 0) scenery.drawGate(frame, RUNNER_COLUMN + cells, gates[at], at);
      // It darts through a gate, so that neither hides the other.
      if (cells === squirrelCells) squirrelCells++;
      cells += at + 1 < gaps.length ? gaps[at + 1] : 0;
    }

    const lane = chase.isWon ? chase.lane : ZIGZAG[(chase.cellsRun >> 3) % ZIGZAG.length];
    repaint(this.#squirrel, SQUIRRELS[chase.isOver ? 0 : chase.cellsRun & 1]);
    frame.drawSprite(RUNNER_COLUMN + squirrelCells, scenery.rows[lane], this.#squirrel);
  }

  /** Lights the LED over the button that the next gate calls for: blue for soon, green for now. */
  #advice(): number {
    const chase = this.#chase;
    const { lane, pose, gateCells } = chase;
    if (pose === FALLEN) return allLit(RED);
    if (gateCells === 0 || gateCells > SIGHT_CELLS) return 0;
    const thing = chase.thingIn(lane);
    if (thing === TREE) {
      const goesUp = lane === 2 || (lane === 1 && chase.thingIn(0) !== TREE);
      return lit((goesUp ? UP_BUTTON : DOWN_BUTTON) - 1, GREEN);
    }
    const colour = gateCells <= chase.track.leapCells ? GREEN : BLUE;
    if (thing === LOG) return lit(JUMP_BUTTON - 1, colour);
    return thing === BRANCH ? lit(SLIDE_BUTTON - 1, colour) : 0;
  }
}
