/** One chart being played: its time, its tune and lights, and the panel beside the lanes. */
import {
  allLit,
  BLUE,
  type Button,
  ENTER,
  type Frame,
  fill,
  freeze,
  GREEN,
  lit,
  type Play,
  RED,
  type Text,
} from "../../console/index.js";
import { drawLives, HEART } from "../common/hero.js";
import { BEAT_STEPS, type Chart, LEAD_IN_SLOTS, SLOT_STEPS } from "./chart.js";
import { EARLY, Judge, LATE, PERFECT, WRONG } from "./judge.js";
import { LANES_COLUMNS, Lanes } from "./lanes.js";
import { SONGS } from "./songs.js";
import { CROSS, LONG_MARKS, SHORT_MARKS, TEXTS } from "./texts.js";

/** A press is told only once it has stopped bouncing, so a star is kept open this much longer. */
const REPORT_MS = 40;
const FLASH_STEPS = 2;
const MARK_STEPS = 6;
const GRUNT_STEPS = 3;
const CLICK_HERTZ = 880;
const GRUNT_HERTZ = 147;
/** By mark. Yellow would look like a miss on a board with no green. */
const MARK_COLOURS: readonly number[] = freeze([GREEN, GREEN | BLUE, RED, RED, RED]);

export class Performance implements Play {
  readonly stepMs: number;
  readonly #chart: Chart;
  readonly #judge: Judge;
  readonly #lanes: Lanes;
  readonly #lastStep: number;
  #step = 0;
  #markedCount = 0;
  #markedAtStep = -MARK_STEPS;
  /** Whether button 1 is down, and has cost a heart. */
  #hasShiftMissed = false;

  constructor(chart: Chart) {
    this.stepMs = chart.stepMs;
    this.#chart = chart;
    this.#judge = new Judge(chart);
    this.#lanes = new Lanes(chart);
    this.#lastStep = (LEAD_IN_SLOTS + chart.verses * SONGS[chart.song].pitches.length) * SLOT_STEPS;
  }

  get score(): number {
    return this.#judge.score;
  }

  get isWon(): boolean {
    return this.#step >= this.#lastStep && this.#judge.isDone && this.#judge.hearts > 0;
  }

  get isOver(): boolean {
    return this.#judge.hearts === 0 || this.isWon;
  }

  /** After a loss, the commonest slip. */
  get verdict(): Text {
    const { counts, next } = this.#judge;
    if (this.isWon) return fill(TEXTS.perfectCount, counts[PERFECT], next);
    if (counts[WRONG] >= Math.max(counts[EARLY], counts[LATE])) return TEXTS.wrongButtons;
    return counts[EARLY] > counts[LATE] ? TEXTS.tooEarly : TEXTS.tooLate;
  }

  step(): void {
    this.#judge.passTime(++this.#step * this.stepMs - REPORT_MS);
    this.#noteMark();
  }

  button(button: Button, isDown: boolean, atMs: number): void {
    const hasMissed = isDown && button !== ENTER && this.#judge.press(button - 1, atMs);
    if (button === 1) this.#hasShiftMissed = hasMissed;
    this.#noteMark();
  }

  takeBack(): void {
    if (this.#hasShiftMissed) this.#judge.forgive();
  }

  draw(frame: Frame): void {
    const step = this.#step;
    const { next, lastMark } = this.#judge;
    const markAge = step - this.#markedAtStep;
    const marks = frame.rows > 2 ? LONG_MARKS : SHORT_MARKS;
    if (step === 0) this.#learnMarks(frame, marks);
    const word = markAge < MARK_STEPS ? marks[lastMark] : undefined;
    const lane = word === undefined ? undefined : this.#chart.lanes[next - 1];
    this.#lanes.draw(frame, step, next, lastMark >= EARLY ? lane : undefined);
    if (frame.rows > 2) this.#drawTallPanel(frame, word);
    else this.#drawPanel(frame, word);
    frame.leds = step % BEAT_STEPS < FLASH_STEPS ? allLit(BLUE) : 0;
    frame.tone = lastMark >= EARLY && markAge < GRUNT_STEPS ? GRUNT_HERTZ : this.#tuneTone;
    if (lane === undefined) return;
    frame.leds = (frame.leds & ~lit(lane, BLUE)) | lit(lane, MARK_COLOURS[lastMark]);
  }

  get #tuneTone(): number {
    const step = this.#step;
    const slot = ((step / SLOT_STEPS) | 0) - LEAD_IN_SLOTS;
    if (slot < 0) return step % BEAT_STEPS === 0 ? CLICK_HERTZ : 0;
    const { pitches, starts } = SONGS[this.#chart.song];
    // A breath before each note marks its start, which is what the player listens for.
    const isBreath =
      step % SLOT_STEPS === SLOT_STEPS - 1 && starts[(slot + 1) % starts.length] === 1;
    return isBreath || step >= this.#lastStep ? 0 : pitches[slot % pitches.length];
  }

  #noteMark(): void {
    if (this.#markedCount === this.#judge.next) return;
    this.#markedCount = this.#judge.next;
    this.#markedAtStep = this.#step;
  }

  #learnMarks(frame: Frame, marks: readonly Text[]): void {
    frame.learn(CROSS);
    for (let mark = 0; mark < marks.length; mark++) frame.learn(marks[mark]);
  }

  #drawPanel(frame: Frame, word: Text | undefined): void {
    if (word === undefined) frame.drawNumber(LANES_COLUMNS, 0, this.score, 4);
    else frame.drawText(LANES_COLUMNS, 0, word);
    frame.drawSprite(LANES_COLUMNS + 2, 1, HEART);
    frame.drawNumber(LANES_COLUMNS + 3, 1, this.#judge.hearts, 1);
  }

  #drawTallPanel(frame: Frame, word: Text | undefined): void {
    const { hearts, multiplier } = this.#judge;
    const left = LANES_COLUMNS + 1;
    frame.drawNumber(frame.columns - 4, 0, this.score, 4);
    if (multiplier > 1) {
      frame.drawText(left, 0, CROSS);
      frame.drawNumber(left + 1, 0, multiplier, 1);
    }
    if (word !== undefined) frame.drawText(left, 2, word);
    drawLives(frame, left, 3, hearts);
  }
}
