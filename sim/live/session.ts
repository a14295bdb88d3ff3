import type { Game } from "../../mcu-app/console/game.js";
import { fill, type Language, translate } from "../../mcu-app/console/text.js";
import { takePicture, takeSnapshot } from "../snapshot.js";
import type { Guide, GuideOf } from "./guide.js";
import { Keyboard } from "./keyboard.js";
import type { LiveBoard } from "./live-board.js";
import type { Gesture, Scene } from "./messages.js";
import { TEXTS } from "./texts.js";

/** A board as its view knows it: gestures go in, and scenes come out. */
export class Session {
  /** Shown whenever there is no other message. */
  fault = "";
  readonly #live: LiveBoard;
  readonly #keyboard: Keyboard;
  readonly #guideOf: GuideOf;

  constructor(live: LiveBoard, guideOf: GuideOf) {
    this.#live = live;
    this.#keyboard = new Keyboard(live);
    this.#guideOf = guideOf;
  }

  get guide(): Guide {
    return this.#guideOf(this.#live.status);
  }

  get games(): readonly Game[] {
    return this.#live.status.games ?? [];
  }

  take(gesture: Gesture): void {
    const live = this.#live;
    if (gesture.kind === "power") live.setPower(gesture.isOn);
    else if (gesture.kind === "leave") live.leave();
    else live.hands.inTurn(() => this.#play(gesture));
  }

  /**
   * Brings the board up to the present. A host calls it for every frame. The words around the board
   * follow its language, unless the host has one of its own.
   */
  advance(hostLanguage?: Language): Scene {
    const live = this.#live;
    live.catchUp();
    const { face, status } = live;
    const { isInAction } = status;
    const language = hostLanguage ?? status.language;
    const { title, shortcuts } = this.#guideOf(status);
    const { partial } = this.#keyboard;
    const message = partial ? fill(TEXTS.typing, partial) : live.message;
    return {
      ...takePicture(face),
      rows: takeSnapshot(face).lcd,
      pressed: live.parts.buttons.map(({ isPressed }) => isPressed),
      isLatched: live.hands.isLatched,
      hasPower: live.hasPower,
      hertz: live.parts.buzzer.hertz,
      isInAction,
      // A program that does not say may well time its buttons.
      takesLongPresses: status.takesLongPresses ?? true,
      language,
      message: translate(message ?? this.fault, language),
      title: translate(title, language),
      shortcuts: shortcuts.map(({ label, key }) => ({
        label: translate(label, language),
        key,
      })),
    };
  }

  #play(gesture: Gesture): void {
    const { hands } = this.#live;
    if (gesture.kind === "press") hands.press(gesture.finger, gesture.button, gesture.agoMs);
    else if (gesture.kind === "lift") hands.lift(gesture.finger);
    else if (gesture.kind === "liftAll") hands.liftAll();
    else if (gesture.kind === "key") this.#type(gesture.key, gesture.finger);
    else if (gesture.kind === "repeat") this.#keyboard.repeat(gesture.key, gesture.finger);
    else if (gesture.kind === "play") hands.play(gesture.key);
    else if (gesture.kind === "toggleLatch") hands.isLatched = !hands.isLatched;
  }

  #type(key: string, finger: string | undefined): void {
    if (!this.#keyboard.press(key, finger) && /^\d$/.test(key)) this.#keyboard.explain(key);
  }
}
