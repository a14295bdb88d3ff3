/** Decides what a turn does with the time that is left once the buttons have been served. */

/** What a program is doing: waiting for a key, making the player wait, or playing in real time. */
export const WAITING = 0;
export const THINKING = 1;
export const COUNTING_DOWN = 2;
export const MOVING = 3;
export type Activity = typeof WAITING | typeof THINKING | typeof COUNTING_DOWN | typeof MOVING;

export function isAction(activity: Activity): boolean {
  return activity === COUNTING_DOWN || activity === MOVING;
}

/** Edges wake a board at once. This only paces animations. */
export const IDLE_TURN_MS = 20;
/** Thinking goes on for this long between scans: a turn for every slice would double its time. */
const THINK_MS = 10;
/** Turns for which other work waits on a press, so that a chattering pin cannot starve it. */
const MOST_WAITS = 6;
/** On a virtual board code takes no time, so work that never ends has to let some pass. */
const SLICES_BETWEEN_RESTS = 100;

/** What a program has to be done. Each call is a slice; one that gives false had nothing to do. */
export interface Work {
  readonly activity: Activity;
  /** Another object for each screen. */
  readonly screen?: object;
  think?(): void;
  save?(): boolean;
  prepare?(): boolean;
}

interface Sender {
  readonly isDrawing: boolean;
  expectChange(): void;
  /** Says in how many milliseconds there is more to do. */
  service(): number;
}

interface Surroundings {
  readonly lcd: Sender;
  /** How long ago this turn began. */
  turnMs(): number;
  /** Collects garbage, and does whatever else is best done while nobody waits. */
  tidyUp(): void;
}

export class Scheduler {
  readonly #work: Work;
  readonly #around: Surroundings;
  #activity: Activity = WAITING;
  /** Turns for which a press has been about to be confirmed. */
  #waits = 0;
  #slices = 0;
  #hasGarbage = false;
  /** Whether this turn has had a key, or a press in an action. */
  #hasKey = false;
  #tidiedScreen: object | undefined;

  constructor(work: Work, around: Surroundings) {
    this.#work = work;
    this.#around = around;
  }

  /** Begins a turn, after the scan. */
  begin(isConfirmingPress: boolean): Activity {
    this.#waits = isConfirmingPress ? this.#waits + 1 : 0;
    this.#activity = this.#work.activity;
    return this.#activity;
  }

  /** A key may have left garbage behind. An action's buttons leave none. */
  noteKey(): void {
    this.#hasKey = true;
    if (!isAction(this.#activity)) this.#hasGarbage = true;
  }

  /** An action's next frame would hold up a press, or the last frame. A press's own frame joins that. */
  get mayDraw(): boolean {
    if (!isAction(this.#activity)) return true;
    return !this.#isPressNear && (this.#hasKey || !this.#around.lcd.isDrawing);
  }

  /** Does the most urgent work for a moment, and says in how many milliseconds there is more. */
  work(hasDrawn: boolean): number {
    const { lcd } = this.#around;
    const hasKey = this.#hasKey;
    this.#hasKey = false;
    // A press that has begun during the drawing of a step must not wait for the bus as well.
    if (this.#activity === MOVING && hasDrawn && !hasKey) return 0;
    // Work that is under way when a press is confirmed would delay the answer to it.
    if (this.#isPressNear) {
      lcd.expectChange();
      return IDLE_TURN_MS;
    }
    if (lcd.isDrawing) return lcd.service();
    // Drawing may have opened another screen.
    const { activity } = this.#work;
    if (activity === THINKING) return this.#think();
    // A write to the flash stalls the chip.
    if (activity !== MOVING && this.#work.save?.()) return 0;
    if (this.#work.prepare?.()) return this.#countSlice() ? 0 : 1;
    return this.#tidyUp() ? 0 : lcd.service();
  }

  get #isPressNear(): boolean {
    return this.#waits > 0 && this.#waits <= MOST_WAITS;
  }

  /** False if it is time for a rest. */
  #countSlice(): boolean {
    this.#slices = (this.#slices + 1) % SLICES_BETWEEN_RESTS;
    return this.#slices > 0;
  }

  #think(): number {
    const work = this.#work;
    const { screen } = work;
    do {
      work.think?.();
      if (!this.#countSlice()) return 1;
    } while (work.screen === screen && this.#around.turnMs() < THINK_MS);
    return 0;
  }

  /** Every action starts on a clean heap, however short its wait, so that none fills up in play. */
  #tidyUp(): boolean {
    const { screen } = this.#work;
    if (screen === this.#tidiedScreen && !this.#hasGarbage) return false;
    this.#hasGarbage = false;
    this.#tidiedScreen = screen;
    this.#around.tidyUp();
    return true;
  }
}
