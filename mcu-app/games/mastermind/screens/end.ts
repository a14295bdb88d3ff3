/**
 * The end of a game. The history can be browsed, and ENTER goes on. The hint chord opens the review:
 * how many secrets each entry left, and a blinking "!" where a guess could not have been the secret.
 */
import {
  allLit,
  type Frame,
  type Key,
  type KeysScreen,
  paragraphs,
  READING_MS,
  RED,
  rainbow,
  type Screens,
  SHOW_STEP_MS,
  type Text,
} from "../../../console/index.js";
import type { Rules } from "../rules/rules.js";
import type { Clue } from "../rules/score.js";
import { TEXTS } from "../texts.js";
import { browse, renderHistory, turnOffLeds } from "./history.js";
import { Review } from "./review.js";
import { thinkingOver } from "./waiting.js";

const MARK_HIDDEN_MS = 300;
const MARK_CYCLE_MS = 1300;
/** An early ENTER only ends the light show, and then the result has this long to be read. */
const AFTER_SHOW_MS = 700;
const ALL_RED_MS: number = 3 * SHOW_STEP_MS;

/** The winning score for a moment, and then a rainbow. */
function lightShow(elapsedMs: number): number {
  return elapsedMs < ALL_RED_MS ? allLit(RED) : rainbow(elapsedMs - ALL_RED_MS);
}

interface Ending {
  readonly rules: Rules;
  readonly history: readonly Clue[];
  /** The top text, if the history is empty. */
  readonly heading?: Text;
  readonly verdict: Text;
  readonly celebrates: boolean;
  readonly onLeave: () => void;
  /** What button 4 does, if anything. */
  readonly onUndo?: () => void;
}

export class EndScreen implements KeysScreen {
  readonly #screens: Screens;
  readonly #ending: Ending;
  #madeReview: Review | undefined;
  #entry: number;
  #isCelebrating: boolean;
  #isReviewing = false;
  /** Whether the rows that were drawn last have a mark to blink. */
  #hasMark = false;
  #markMs = 0;
  #ageMs = 0;

  constructor(screens: Screens, ending: Ending) {
    this.#screens = screens;
    this.#ending = ending;
    this.#entry = ending.history.length - 1;
    this.#isCelebrating = ending.celebrates;
  }

  prepare(): boolean {
    return this.#review.prepare();
  }

  draw(frame: Frame): void {
    const { history, heading, verdict } = this.#ending;
    this.#hasMark = false;
    if (this.#entry >= 0) renderHistory(frame, history, this.#entry, (at) => this.#mark(at));
    else frame.top = heading;
    frame.hurry = true;
    // A wait that was broken off has left nothing to show.
    this.#isReviewing = this.#showsReview;
    if (this.#isReviewing) frame.bottom = this.#review.describe(this.#entry);
    else frame.bottom = paragraphs(verdict, history.length > 0 ? TEXTS.toReview : undefined);
    if (!this.#isCelebrating) return;
    turnOffLeds(frame);
    frame.leds = lightShow(this.#ageMs);
  }

  press(key: Key): void {
    const { history, onLeave, onUndo } = this.#ending;
    const isBrowsing = key === "older" || key === "newer";
    if (key === "enter" && this.#isCelebrating && this.#ageMs < READING_MS)
      this.#ageMs = READING_MS - AFTER_SHOW_MS;
    this.#isCelebrating = false;
    this.#markMs = 0;
    this.#entry = browse(this.#entry, key, history.length);
    if (key === "enter" && this.#ageMs >= READING_MS) {
      onLeave();
    } else if (key === 4 && onUndo) {
      onUndo();
    } else {
      const opens = key === "hint" && !this.#showsReview && history.length > 0;
      this.#isReviewing = opens || (this.#isReviewing && isBrowsing);
      if (this.#isReviewing && !this.#showsReview) this.#awaitReview();
    }
  }

  advance(elapsedMs: number): boolean {
    if (this.#ageMs < READING_MS || this.#isCelebrating) {
      const shown = lightShow(this.#ageMs);
      this.#ageMs += elapsedMs;
      if (this.#isCelebrating) return lightShow(this.#ageMs) !== shown;
    }
    if (!this.#hasMark) return false;
    const wasHidden = this.#markMs < MARK_HIDDEN_MS;
    this.#markMs = (this.#markMs + elapsedMs) % MARK_CYCLE_MS;
    return wasHidden !== this.#markMs < MARK_HIDDEN_MS;
  }

  /** Made when it is first needed, so that the last score does not wait for it. */
  get #review(): Review {
    this.#madeReview ??= new Review(this.#ending.rules, this.#ending.history);
    return this.#madeReview;
  }

  get #showsReview(): boolean {
    return this.#isReviewing && this.#review.has(this.#entry);
  }

  #mark(entry: number): boolean {
    if (!this.#showsReview || !this.#review.isMarked(entry)) return false;
    this.#hasMark = true;
    return this.#markMs >= MARK_HIDDEN_MS;
  }

  #awaitReview(): void {
    const screens = this.#screens;
    const task = this.#review.workOn(this.#entry).wait();
    screens.push(thinkingOver(screens, this, task, () => screens.pop()));
  }
}
