import type { Frame } from "./frame.js";
import { ACTION, type Arrows, type Button, ENTER, type RealTimeScreen } from "./screen.js";

/** After a longer hold-up the game loses time, and does not run blind to catch up. */
const MOST_LATENESS_MS = 250;
/** An ENTER this soon after button 1 shows that the player has meant no move by it. */
export const CHORD_MS = 1500;

/** A game in real time. None of its methods may allocate: a collection would show as a jolt. */
export interface Action {
  readonly stepMs: number;
  readonly isOver: boolean;
  /** If none are given, the arrows press 1 to 4: left, up, down, right. */
  readonly arrows?: Arrows;
  /** Moves the world on by `stepMs`. */
  step(): void;
  /** Comes at once, for button 1 too. `atMs` is the button's first edge, in the game's own time. */
  button(button: Button, isDown: boolean, atMs: number): void;
  /** The last press, of button 1, was half of the menu chord: undo it, even if it has ended the round. */
  takeBack?(): void;
  /** A menu has covered it. */
  pause?(): void;
  /** Comes after every step and every button, or once for several that fall together. */
  draw(frame: Frame): void;
}

/** Steps that took no time would never end. */
function stepMsOf({ stepMs }: Action): number {
  if (stepMs >= 1) return stepMs;
  throw new RangeError(`stepMs is ${stepMs}, not 1 or more`);
}

/** Runs an action in fixed steps. Its time starts at 0, and stands still while it is paused. */
export class ActionScreen implements RealTimeScreen {
  readonly kind = ACTION;
  readonly isStill = false;
  readonly #action: Action;
  readonly #onOver: () => void;
  /** By button. A release counts only if its press did. */
  readonly #isDown: boolean[] = new Array(ENTER + 1).fill(false);
  #timeMs = 0;
  #nextStepMs: number;
  /** For how long the last press may yet turn out to be half of the menu chord. */
  #chordMs = 0;

  /** `onOver` has to take this screen away. */
  constructor(action: Action, onOver: () => void) {
    this.#action = action;
    this.#onOver = onOver;
    this.#nextStepMs = stepMsOf(action);
  }

  get dueInMs(): number {
    return this.#nextStepMs - this.#timeMs;
  }

  get arrows(): Arrows | undefined {
    return this.#action.arrows;
  }

  draw(frame: Frame): void {
    this.#action.draw(frame);
  }

  advance(elapsedMs: number): boolean {
    const action = this.#action;
    if (this.#chordMs > 0) this.#chordMs -= elapsedMs;
    if (!action.isOver) this.#timeMs += Math.min(elapsedMs, MOST_LATENESS_MS);
    const isDue = this.dueInMs <= 0;
    while (this.dueInMs <= 0 && !action.isOver) {
      action.step();
      this.#nextStepMs += stepMsOf(action);
    }
    if (action.isOver && this.#chordMs <= 0) this.#onOver();
    return isDue;
  }

  button(button: Button, isDown: boolean, agoMs: number): void {
    if (isDown === this.#isDown[button]) return;
    const action = this.#action;
    this.#isDown[button] = isDown;
    if (isDown || button === 1) this.#chordMs = 0;
    if (action.isOver) return;
    if (isDown && button === 1 && action.takeBack) this.#chordMs = CHORD_MS;
    action.button(button, isDown, Math.max(0, this.#timeMs - agoMs));
  }

  pause(): void {
    if (this.#chordMs > 0) this.#action.takeBack?.();
    this.#action.pause?.();
    for (let button = 1; button <= ENTER; button++) this.button(button as Button, false, 0);
  }
}
