import type { Gesture, Scene } from "../live/messages.js";
import { BUTTON_KEYS, ENTER, SHIFT } from "../script/player.js";
import { find, findAll } from "./elements.js";

/** Where a hold means something, a touch that has stayed this long is one. */
const HOLD_MS = 150;
/** Two fingers that land this close in time meant to land together. */
const TOGETHER_MS = 40;

/** One of the five buttons, or "Hold 1". */
interface Target {
  readonly element: HTMLElement;
  readonly button: number;
  readonly isLatch: boolean;
}

/** A pointer that has landed, and has pressed nothing yet. */
interface Landing {
  readonly target: Target;
  readonly event: PointerEvent;
  readonly timer: number | undefined;
}

function fingerOf({ pointerId }: PointerEvent): string {
  return `pointer ${pointerId}`;
}

function isWithin(element: HTMLElement, { clientX, clientY }: PointerEvent): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

/**
 * A mouse, or fingers, on the buttons. A press cannot be taken back, and a touch may yet become a
 * swipe, so it presses only when it lifts or another finger joins it. In an action game nothing
 * waits, and nothing scrolls.
 */
export class Pointers {
  scene: Scene | undefined;
  readonly #send: (gesture: Gesture) => void;
  readonly #down = new Set<string>();
  #undecided: Landing | undefined;

  constructor(send: (gesture: Gesture) => void) {
    this.#send = send;
    findAll("#buttons > button").forEach((element, button) => {
      this.#listen({ element, button, isLatch: false });
    });
    this.#listen({ element: find("#latch"), button: SHIFT, isLatch: true });
    window.addEventListener("pointerup", (event) => this.#lift(event));
    window.addEventListener("pointercancel", (event) => this.#lift(event));
    // A scroll would take the finger off a button that it is holding.
    const keepStill = (event: Event): void => void (this.#down.size > 0 && event.preventDefault());
    find("#board").addEventListener("touchmove", keepStill, { passive: false });
  }

  /** Presses the button under a pointer that was waiting. */
  decide(): void {
    const landing = this.#forget();
    if (landing) this.#press(landing.event, landing.target.button);
  }

  #listen(target: Target): void {
    const { element } = target;
    element.addEventListener(
      "pointerdown",
      (event) => event.button === 0 && this.#land(event, target),
    );
    // A click with no pointer behind it comes from the keyboard or a screen reader.
    element.addEventListener("click", (event) => {
      if (event.detail > 0 || (event as PointerEvent).pointerType === "touch") return;
      const key = BUTTON_KEYS[target.button];
      this.#send(target.isLatch ? { kind: "toggleLatch" } : { kind: "play", key });
    });
    element.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  #land(event: PointerEvent, target: Target): void {
    const waiting = this.#undecided;
    const isAlone = !waiting && this.#down.size === 0;
    const mayWait = target.isLatch || event.pointerType === "touch";
    if (isAlone && mayWait && !this.scene?.isInAction) {
      const timer = this.#takesHold(target)
        ? window.setTimeout(() => this.decide(), HOLD_MS)
        : undefined;
      this.#undecided = { target, event, timer };
      return;
    }
    const isTogether = waiting && event.timeStamp - waiting.event.timeStamp < TOGETHER_MS;
    // A chord needs button 1 to be first.
    if (target.button !== SHIFT || !isTogether) this.decide();
    this.#press(event, target.button);
    this.decide();
  }

  /** ENTER is held only for the games list, with the latch on. */
  #takesHold({ button, isLatch }: Target): boolean {
    if (isLatch || !this.scene) return false;
    return button === ENTER ? this.scene.isLatched : this.scene.takesLongPresses;
  }

  #press(event: PointerEvent, button: number): void {
    const finger = fingerOf(event);
    this.#down.add(finger);
    this.#send({ kind: "press", finger, button, agoMs: performance.now() - event.timeStamp });
  }

  #lift(event: PointerEvent): void {
    if (this.#undecided?.event.pointerId === event.pointerId) {
      const { element, isLatch } = this.#undecided.target;
      const isTap = event.type === "pointerup" && isWithin(element, event);
      if (isTap && !isLatch) this.decide();
      else this.#forget();
      if (isTap && isLatch) this.#send({ kind: "toggleLatch" });
    }
    const finger = fingerOf(event);
    if (this.#down.delete(finger)) this.#send({ kind: "lift", finger });
  }

  #forget(): Landing | undefined {
    const landing = this.#undecided;
    clearTimeout(landing?.timer);
    this.#undecided = undefined;
    return landing;
  }
}
