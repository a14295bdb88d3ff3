import { SAVED_CHOICES } from "../../mcu-app/console/settings.js";
import type { Status } from "../../mcu-app/console/status.js";
import type { Text } from "../../mcu-app/console/text.js";
import type { Board } from "../board.js";
import type { Breadboard } from "../parts/breadboard.js";
import { RgbLed } from "../parts/led.js";
import { loadSaved } from "../saved.js";
import type { Face } from "../snapshot.js";
import { type Bench, Hands } from "./hands.js";
import type { SharedSaves } from "./shared-saves.js";
import { TEXTS } from "./texts.js";

/** A host that was suspended, or an emulator that is slow, lets the rest of the time go. */
const LONGEST_STEP_MS = 100;
const REFRESH_EVERY_MS = 200;
const MESSAGE_MS = 3000;
/** Time for a save that the last key set off. */
export const SAVING_MS = 200;
const MOST_FINISHING_MS = 20_000;

/** A board that a person plays: it keeps real time, and is fitted with the parts that its menu chooses. */
export class LiveBoard implements Bench {
  readonly parts: Breadboard;
  readonly hands: Hands;
  hasPower = false;
  readonly #board: Board;
  readonly #nowMs: () => number;
  readonly #saves: SharedSaves | undefined;
  #caughtUpAtMs: number;
  #refreshedAtMs: number;
  #isAdvancing = false;
  #message: { readonly text: Text; readonly untilMs: number } | undefined;
  #saved: { readonly status: Status; readonly writeCount: number } | undefined;

  constructor(board: Board, nowMs: () => number, saves?: SharedSaves) {
    this.parts = board.parts;
    this.hands = new Hands(this);
    this.#board = board;
    this.#nowMs = nowMs;
    this.#saves = saves;
    this.#caughtUpAtMs = nowMs();
    this.#refreshedAtMs = nowMs();
  }

  get status(): Status {
    const status = this.#board.status ?? this.#statusAsSaved;
    return this.hasPower ? status : { ...status, isMenuOpen: false, isInAction: false };
  }

  /** Both sizes of glass have the same controller, and both kinds of LED sit on the same pins. */
  get face(): Face {
    const { lcdSize, ledPolarity } = this.status;
    const { lcd, isBacklightOn, pins, wiring } = this.parts;
    const [columns, rows] = lcdSize.split("x").map(Number);
    const leds = wiring.red.map(
      (red, led) =>
        new RgbLed([pins[red], pins[wiring.green[led]], pins[wiring.blue[led]]], ledPolarity),
    );
    return {
      columns,
      rows,
      lcd,
      isBacklightOn,
      leds,
      hasFreeWording: this.#board.program?.hasFreeWording,
    };
  }

  /** For the host to show beside the board. */
  get message(): Text | undefined {
    const message = this.#message;
    return message && this.#caughtUpAtMs < message.untilMs ? message.text : undefined;
  }

  /** A message goes at the next press, if not before. */
  tell(text?: Text, durationMs = MESSAGE_MS): void {
    this.#message = text ? { text, untilMs: this.#nowMs() + durationMs } : undefined;
  }

  setPower(hasPower: boolean): void {
    if (hasPower === this.hasPower) return;
    this.hasPower = hasPower;
    this.#saved = undefined;
    if (hasPower) {
      this.#board.powerOn();
      this.hands.awaitBoot();
    } else {
      this.#board.powerOff();
      this.hands.drop();
    }
  }

  /** A host calls it for every frame. Hands call it before they move, so a press has its true time. */
  catchUp(): number {
    const nowMs = this.#nowMs();
    // What was typed ahead is played from within the board's own time.
    if (this.#isAdvancing) return nowMs;
    const elapsedMs = nowMs - this.#caughtUpAtMs;
    this.#caughtUpAtMs = nowMs;
    if (nowMs - this.#refreshedAtMs >= REFRESH_EVERY_MS) this.#refresh(nowMs);
    this.#advance(Math.max(0, Math.min(elapsedMs, LONGEST_STEP_MS)));
    return nowMs;
  }

  /** For when the host may never run again: plays what was typed ahead, pauses the game, and saves. */
  leave(): void {
    this.hands.inTurn(() => this.hands.liftAll());
    for (let leftMs = MOST_FINISHING_MS; leftMs > 0 && this.hands.isBusy; leftMs -= SAVING_MS)
      this.#advance(SAVING_MS);
    if (this.#board.pause) this.#board.pause();
    // A real image cannot be told, and saves in its own time.
    else this.#advance(SAVING_MS);
  }

  #advance(durationMs: number): void {
    this.#isAdvancing = true;
    try {
      this.#board.advance(durationMs);
    } finally {
      this.#isAdvancing = false;
    }
  }

  /** The firmware reads its saves at power-on only, as nothing else writes to a real board's flash. */
  #refresh(nowMs: number): void {
    this.#refreshedAtMs = nowMs;
    if (!this.#saves?.refresh() || !this.hasPower) return;
    this.setPower(false);
    this.setPower(true);
    this.tell(TEXTS.savedElsewhere, Number.POSITIVE_INFINITY);
  }

  /** A real image cannot be asked, so its parts change only when a setting has been confirmed. */
  get #statusAsSaved(): Status {
    const { flash, wiring } = this.parts;
    if (this.#saved?.writeCount !== flash.writeCount) {
      const choices = loadSaved(flash, SAVED_CHOICES);
      const { language, lcdSize = wiring.lcd, ledPolarity = wiring.leds } = choices;
      const status = { language, lcdSize, ledPolarity, isMenuOpen: false, isInAction: false };
      this.#saved = { status, writeCount: flash.writeCount };
    }
    return this.#saved.status;
  }
}
