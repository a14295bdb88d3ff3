import {
  allLit,
  BLUE,
  type Button,
  defineTexts,
  type Frame,
  freeze,
  GREEN,
  lit,
  type Play,
  RED,
  type Sprite,
  spriteOf,
  type Text,
  type Tune,
  TunePlayer,
  tune,
} from "../../../console/index.js";
import { Bar } from "../bar.js";
import { drawLives } from "../hero.js";
import { HOLD, MASH, type QuickEvent } from "./events.js";
import { DONE, NOTHING_YET, QuickQueue, STEP_MS } from "./queue.js";

/** By kind: one blow, many, and a long one. */
export const KIND_SIGNS: readonly Sprite[] = freeze([
  spriteOf(".", [0, 0, 0b00100, 0b01110, 0b01110, 0b00100]),
  spriteOf("*", [0, 0b10101, 0b10101, 0, 0, 0b10101, 0b10101]),
  spriteOf("_", [0b11111, 0b01110, 0b00100, 0b00100, 0b01010, 0b10001, 0b11111]),
]);

/** For a game's card. The Slovak and Czech are model-written. */
export const KIND_LEGEND = freeze<(readonly [Sprite, Text])[]>([
  [KIND_SIGNS[0], ["tap it once", "stlač raz", "stiskni jednou"]],
  [KIND_SIGNS[1], ["mash it", "búchaj doň", "buš do něj"]],
  [KIND_SIGNS[2], ["hold it", "drž ho", "drž ho"]],
]);

/** The Slovak and Czech are model-written. An accent takes a glyph, and only one is to spare. */
const WORDS = defineTexts({
  tap: ["TAP", "Stlač", "Stisk"],
  mash: ["MASH", "Búchaj", "Buš"],
  hold: ["HOLD", "Drž", "Drž"],
  ready: ["Ready", "Pozor", "Pozor"],
  done: ["Good!", "Dobre!", "Dobře!"],
  wrongButton: ["Wrong one!", "Vedľa!", "Vedle!"],
  tooSlow: ["Too slow!", "Neskoro!", "Pozdě!"],
  flawless: ["Not one miss!", "Bez chyby!", "Bez chyby!"],
  times: "x",
  plus: "+",
  // Brackets would make the countdown look like a call for button 3, 2 and 1.
  open: ">",
  close: "<",
});

/** By kind. A board with no green LEDs shows a hold in blue, too. */
const VERBS = freeze([WORDS.tap, WORDS.mash, WORDS.hold]);
const COLOURS = freeze([BLUE, RED | BLUE, GREEN | BLUE]);
/** By ending. */
const ENDINGS = freeze([WORDS.ready, WORDS.done, WORDS.wrongButton, WORDS.tooSlow]);

const ASK: Tune = tune(STEP_MS, "A5:2");
const CHEER: Tune = tune(STEP_MS, "E6 A6:2");
const GROAN: Tune = tune(STEP_MS, "E4:2 C4:4");

const FLASH_MS = 280;
const BUTTON_COLUMN = 7;
const DETAIL_COLUMN = 9;
const HOLD_CELLS = 3;
const SHOWN_QUEUE = 8;

/** A queue of quick-time events on the display, for any game. It has room for three lives. */
export class QuickTime implements Play {
  readonly stepMs = STEP_MS;
  readonly #queue: QuickQueue;
  readonly #allLives: number;
  readonly #timeBar = new Bar();
  readonly #holdBar = new Bar();
  readonly #sound = new TunePlayer();
  #wasAsking = false;
  #endedAtMs = -FLASH_MS;
  /** The queue moves up only after the flash: all at once would make the answer to a press late. */
  #shownAt = 0;
  /** The bar stays where the last event left it. */
  #leftMs = 1;
  #limitMs = 1;

  constructor(events: readonly QuickEvent[], lives: number) {
    this.#queue = new QuickQueue(events, lives);
    this.#allLives = lives;
  }

  get isOver(): boolean {
    return this.#queue.isOver;
  }

  get isWon(): boolean {
    return this.#queue.isOver && this.#queue.lives > 0;
  }

  get score(): number {
    return this.#queue.score;
  }

  get verdict(): Text | undefined {
    const { lives, ending } = this.#queue;
    if (lives === 0) return ENDINGS[ending];
    return lives === this.#allLives ? WORDS.flawless : undefined;
  }

  step(): void {
    this.#sound.advance(STEP_MS);
    this.#queue.step();
    this.#follow();
    if (this.#queue.timeMs - this.#endedAtMs >= FLASH_MS) this.#shownAt = this.#queue.at;
  }

  button(button: Button, isDown: boolean, atMs: number): void {
    this.#queue.button(button, isDown, atMs);
    this.#follow();
  }

  pause(): void {
    this.#queue.pause();
    this.#wasAsking = false;
  }

  draw(frame: Frame): void {
    const queue = this.#queue;
    const { columns, rows } = frame;
    const isLarge = rows > 2;
    if (queue.isAsking) this.#drawEvent(frame, isLarge ? 1 : 0);
    else this.#drawRest(frame, isLarge ? 1 : 0);
    drawLives(frame, columns - queue.lives, 0, queue.lives);

    const barWidth = isLarge ? columns - 3 : columns - 4;
    this.#timeBar.draw(frame, 0, rows - 1, barWidth, this.#leftMs, this.#limitMs);
    frame.drawNumber(
      columns - 2,
      rows - 1,
      queue.events.length - (queue.isOver ? queue.at : this.#shownAt),
      2,
    );
    if (isLarge) {
      this.#drawQueue(frame, 0, 0, SHOWN_QUEUE);
      frame.drawNumber(columns - 8, 0, queue.score, 4);
      this.#drawButtons(frame, 2);
    } else {
      this.#drawQueue(frame, columns - 3, 1, 1);
    }
    frame.tone = this.#sound.tone;
  }

  #follow(): void {
    const queue = this.#queue;
    if (queue.isAsking) {
      this.#leftMs = queue.leftMs;
      this.#limitMs = queue.events[queue.at].limitMs;
    }
    if (queue.isAsking === this.#wasAsking) return;
    this.#wasAsking = queue.isAsking;
    if (!queue.isAsking) this.#endedAtMs = queue.timeMs;
    this.#sound.play(queue.isAsking ? ASK : queue.ending === DONE ? CHEER : GROAN);
  }

  #drawEvent(frame: Frame, row: number): void {
    const queue = this.#queue;
    const { kind, button, amount } = queue.events[queue.at];
    frame.drawText(0, row, VERBS[kind]);
    frame.drawNumber(BUTTON_COLUMN, row, button, 1);
    if (kind === MASH) {
      frame.drawText(DETAIL_COLUMN, row, WORDS.times);
      frame.drawNumber(DETAIL_COLUMN + 1, row, queue.tapsLeft, 1);
    } else if (kind === HOLD) {
      this.#holdBar.draw(frame, DETAIL_COLUMN, row, HOLD_CELLS, queue.heldMs, amount);
    }
    frame.leds = lit(button - 1, COLOURS[kind]);
  }

  #drawRest(frame: Frame, row: number): void {
    const { ending, points, timeMs } = this.#queue;
    frame.drawText(0, row, ENDINGS[ending]);
    if (ending === DONE) {
      frame.drawText(BUTTON_COLUMN + 1, row, WORDS.plus);
      frame.drawNumber(DETAIL_COLUMN, row, points, 2);
    }
    if (ending !== NOTHING_YET && timeMs - this.#endedAtMs < FLASH_MS)
      frame.leds = allLit(ending === DONE ? GREEN : RED);
  }

  /** The kinds that are to come, but not their buttons. */
  #drawQueue(frame: Frame, column: number, row: number, count: number): void {
    const { events } = this.#queue;
    const at = this.#shownAt;
    for (let place = 0; place < count && at + place < events.length; place++)
      frame.drawSprite(column + place, row, KIND_SIGNS[events[at + place].kind]);
  }

  #drawButtons(frame: Frame, row: number): void {
    const { events, at, isAsking } = this.#queue;
    const width = frame.columns >> 2;
    for (let button = 1; button <= 4; button++)
      frame.drawNumber(button * width - 3, row, button, 1);
    if (!isAsking) return;
    const column = events[at].button * width - 3;
    frame.drawText(column - 1, row, WORDS.open);
    frame.drawText(column + 1, row, WORDS.close);
  }
}
