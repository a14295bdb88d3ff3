import { type Button, ENTER } from "../../../console/index.js";
import { HOLD, type QuickEvent } from "./events.js";

export const STEP_MS = 40;
const NOT_HELD = -1;
const POINTS = 10;
/** For an answer in no time. */
const MOST_BONUS = 40;

export const NOTHING_YET = 0;
export const DONE = 1;
const WRONG_BUTTON = 2;
const TOO_SLOW = 3;

/** The rules of a queue of quick-time events. A miss costs a life, and the queue goes on. */
export class QuickQueue {
  readonly events: readonly QuickEvent[];
  lives: number;
  score = 0;
  /** The event that is asked for, or waited for. */
  at = 0;
  isAsking = false;
  /** How the last event ended, and what it earned. */
  ending = NOTHING_YET;
  points = 0;
  /** Taps that are still wanted. */
  tapsLeft = 0;
  timeMs = 0;
  /** When the wait or the event began. */
  #sinceMs = 0;
  #heldSinceMs = NOT_HELD;
  /** Button 1 may be half of the menu chord, so as a wrong button it counts only when it is let go. */
  #isOneWrong = false;

  constructor(events: readonly QuickEvent[], lives: number) {
    this.events = events;
    this.lives = lives;
  }

  get isOver(): boolean {
    return this.lives === 0 || this.at === this.events.length;
  }

  /** What is left of the bar of the event that is asked for. */
  get leftMs(): number {
    return this.#sinceMs + this.events[this.at].limitMs - this.timeMs;
  }

  get heldMs(): number {
    return this.#heldSinceMs === NOT_HELD ? 0 : Math.max(1, this.timeMs - this.#heldSinceMs);
  }

  step(): void {
    this.timeMs += STEP_MS;
    const event = this.events[this.at];
    if (!this.isAsking) {
      if (this.timeMs - this.#sinceMs >= event.restMs) this.#ask(event);
    } else if (this.heldMs >= event.amount) {
      this.#finish(this.#heldSinceMs + event.amount);
    } else if (this.leftMs < 0) {
      this.#end(TOO_SLOW, 0);
    }
  }

  button(button: Button, isDown: boolean, atMs: number): void {
    // A press from before the event was shown is no answer to it.
    if (!this.isAsking || button === ENTER || atMs < this.#sinceMs) return;
    const event = this.events[this.at];
    if (button !== event.button) {
      if (button === 1 && isDown) this.#isOneWrong = true;
      else if (button === 1 ? this.#isOneWrong : isDown) this.#end(WRONG_BUTTON, 0);
    } else if (event.kind === HOLD) {
      if (isDown) this.#heldSinceMs = atMs;
      else this.#letGo(event, atMs);
    } else if (isDown && --this.tapsLeft === 0) {
      this.#finish(atMs);
    }
  }

  /** An event that a pause breaks into is asked again, after its rest and with its whole bar. */
  pause(): void {
    if (this.isOver) return;
    this.ending = NOTHING_YET;
    this.#rest();
  }

  #ask(event: QuickEvent): void {
    this.isAsking = true;
    this.#sinceMs = this.timeMs;
    this.tapsLeft = event.amount;
  }

  /** Too early, and the hold has to start again. */
  #letGo({ amount }: QuickEvent, atMs: number): void {
    const sinceMs = this.#heldSinceMs;
    this.#heldSinceMs = NOT_HELD;
    if (sinceMs !== NOT_HELD && atMs - sinceMs >= amount) this.#finish(sinceMs + amount);
  }

  /** Judged by the time of the button's edge, which lies between two steps. */
  #finish(atMs: number): void {
    const { limitMs } = this.events[this.at];
    const leftMs = this.#sinceMs + limitMs - atMs;
    if (this.#isOneWrong) this.#end(WRONG_BUTTON, 0);
    else if (leftMs < 0) this.#end(TOO_SLOW, 0);
    else this.#end(DONE, POINTS + (((MOST_BONUS * leftMs) / limitMs) | 0));
  }

  #end(ending: number, points: number): void {
    if (ending !== DONE) this.lives--;
    this.ending = ending;
    this.points = points;
    this.score += points;
    this.at++;
    this.#rest();
  }

  #rest(): void {
    this.isAsking = false;
    this.#sinceMs = this.timeMs;
    this.#heldSinceMs = NOT_HELD;
    this.#isOneWrong = false;
  }
}
