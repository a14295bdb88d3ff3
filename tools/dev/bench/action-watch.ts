/** Turns what the watched firmware reports into figures. Only the time in an action counts. */

import type { Breadboard } from "../../../sim/parts/breadboard.js";
import { PROFILER } from "./profile.js";
import { DRAWN, DUE_IN, ELAPSED, EVENT_BITS, FRAME, PRESS, SCREEN } from "./watched/events.js";

/** The firmware counts whole milliseconds, so a step may have been due for up to one more. */
const TICK_MS = 1;
/** The PWM object that a new pitch needs: the one allocation that an action may make. */
const SLOTS_PER_PITCH = 2;

interface Waiting {
  readonly sinceMs: number;
  readonly times: number[];
}

export class ActionWatch {
  readonly frameMs: number[] = [];
  readonly pressMs: number[] = [];
  readonly counts = { collections: 0, allocatingTurns: 0, flashWrites: 0, droppedSteps: 0 };
  playedMs = 0;
  isInAction = false;

  readonly #parts: Breadboard;
  /** By button, from 0. */
  readonly #edgeAtMs: number[] = [];
  /** Steps and presses that have yet to be drawn, and those whose frame is on its way to the LCD. */
  #waiting: Waiting[] = [];
  #sending: Waiting[] = [];
  #drawnAtMs = 0;
  #stepMs = 0;
  #dueInMs = 0;
  /** What the turn under way has done. The turn that ends an action may do as it likes. */
  #turn = { collections: 0, allocations: 0, flashWrites: 0 };

  constructor(parts: Breadboard) {
    this.#parts = parts;
    parts.wiring.buttons.forEach((pin, button) => {
      parts.pins[pin].listen(() => {
        if (parts.buttons[button].isPressed) this.#edgeAtMs[button] = this.#nowMs;
      });
    });
    parts.flash.onChange = (): void => {
      this.#turn.flashWrites++;
    };
  }

  get #nowMs(): number {
    return this.#parts.clock.nowUs / 1000;
  }

  onAllocation(): void {
    this.#turn.allocations++;
  }

  onNewPitch(): void {
    this.#turn.allocations -= SLOTS_PER_PITCH;
  }

  onCollection(): void {
    this.#turn.collections++;
  }

  onReport(report: number, atMs: number): void {
    const event = report & ((1 << EVENT_BITS) - 1);
    const value = report >> EVENT_BITS;
    if (event === DUE_IN) this.#startTurn(value);
    else if (event === ELAPSED) this.#pass(value, atMs);
    else if (event === FRAME) this.#startDrawing(atMs);
    else if (event === DRAWN) this.#finishDrawing(atMs);
    else if (event === SCREEN) this.#leaveAction();
    else if (event === PRESS && this.isInAction)
      this.#waiting.push({ sinceMs: this.#edgeAtMs[value - 1], times: this.pressMs });
  }

  #startTurn(dueInMs: number): void {
    if (this.isInAction) {
      this.counts.collections += this.#turn.collections;
      if (this.#turn.allocations > 0) this.counts.allocatingTurns++;
      this.counts.flashWrites += this.#turn.flashWrites;
    } else {
      this.#stepMs = dueInMs;
    }
    this.#turn = { collections: 0, allocations: 0, flashWrites: 0 };
    this.isInAction = true;
    this.#dueInMs = dueInMs;
    // An action that has been paused goes on from the middle of a step.
    this.#stepMs = Math.max(this.#stepMs, dueInMs);
  }

  #pass(elapsedMs: number, atMs: number): void {
    this.playedMs += elapsedMs;
    const lateMs = elapsedMs - this.#dueInMs;
    if (lateMs < 0) return;
    this.counts.droppedSteps += Math.floor(lateMs / this.#stepMs);
    this.#waiting.push({ sinceMs: atMs - lateMs - TICK_MS, times: this.frameMs });
  }

  #startDrawing(atMs: number): void {
    // Of several steps in one frame, only the last is ever seen.
    const steps = this.#waiting.filter(({ times }) => times === this.frameMs).length;
    this.counts.droppedSteps += Math.max(0, steps - 1);
    this.#sending.push(...this.#waiting.splice(0));
    this.#drawnAtMs = atMs;
  }

  #finishDrawing(atMs: number): void {
    const changedAtMs = this.#parts.lcd.changedAtUs / 1000;
    const endMs = changedAtMs > this.#drawnAtMs ? changedAtMs : atMs;
    for (const { sinceMs, times } of this.#sending.splice(0))
      times.push(PROFILER.span(this.#parts, sinceMs, endMs));
  }

  #leaveAction(): void {
    this.isInAction = false;
    this.#waiting = [];
    this.#sending = [];
  }
}
