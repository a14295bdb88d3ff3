/** The board that a person sees and touches. It knows its other half only by scenes and gestures. */
import type { Gesture, Scene } from "../live/messages.js";
import { createTranslator, find, make, whenChanged } from "./elements.js";
import { listenToKeys } from "./keys.js";
import { createParts } from "./parts.js";
import { Pointers } from "./pointers.js";
import { createReading } from "./reading.js";
import { createSound } from "./sound.js";
import { BOARD_TEXTS } from "./texts.js";

function digitButton(digit: number): string {
  return `<button type="button" data-label="button${digit}"><wokwi-pushbutton inert color="white"></wokwi-pushbutton>${digit}</button>`;
}

const MARKUP = `
  <section id="board" tabindex="0" data-label="board">
    <div id="lcd" aria-hidden="true"></div>
    <div id="leds" aria-hidden="true">${"<wokwi-rgb-led></wokwi-rgb-led>".repeat(4)}</div>
    <div id="buttons">
      ${[1, 2, 3, 4].map(digitButton).join("")}
      <button type="button" aria-label="ENTER"><wokwi-pushbutton inert color="orange"></wokwi-pushbutton>ENTER</button>
    </div>
    <div id="chords">
      <button type="button" id="latch" aria-pressed="false" data-text="latch"></button>
      <div id="shortcuts"></div>
    </div>
    <p id="message" role="alert"></p>
    <div id="reading" role="status" aria-atomic="false"></div>
  </section>`;

function createShortcuts(send: (gesture: Gesture) => void): (all: Scene["shortcuts"]) => void {
  const place = find("#shortcuts");
  return whenChanged((shortcuts: Scene["shortcuts"]): void => {
    const hadFocus = place.contains(document.activeElement);
    const buttons = shortcuts.map(({ label, key }) => {
      const button = make("button", label);
      button.addEventListener("click", () => send({ kind: "play", key }));
      return button;
    });
    place.replaceChildren(...buttons);
    if (hadFocus) find("#board").focus({ preventScroll: true });
  });
}

/**
 * Gives a function to call with every scene, changed or not. Keys are heard in `keyArea`, or else
 * only while the board has the focus.
 */
export function mountBoard(
  container: HTMLElement,
  send: (gesture: Gesture) => void,
  keyArea?: Window,
): (scene: Scene) => void {
  container.innerHTML = MARKUP;
  const board = find("#board");
  const pointers = new Pointers(send);
  const translateBoard = createTranslator(container, BOARD_TEXTS);
  const showShortcuts = createShortcuts(send);
  const showMessage = whenChanged((message: string) => find("#message").replaceChildren(message));
  const views = [createParts(), createReading(), createSound()];

  listenToKeys(keyArea ?? board, (gesture) => {
    // "Hold 1" under the mouse and a key make a chord too.
    if (gesture.kind === "key") pointers.decide();
    send(gesture);
  });
  // A clicked button must not keep the focus, or Enter would press it again.
  board.addEventListener("mousedown", (event) => {
    event.preventDefault();
    board.focus({ preventScroll: true });
  });
  // A hidden page gets no frames, and a phone may close it without another word.
  document.addEventListener("visibilitychange", () => document.hidden && send({ kind: "leave" }));
  window.addEventListener("pagehide", () => send({ kind: "leave" }));

  return (scene: Scene): void => {
    pointers.scene = scene;
    translateBoard(scene.language);
    showShortcuts(scene.shortcuts);
    showMessage(scene.message);
    for (const show of views) show(scene);
  };
}
