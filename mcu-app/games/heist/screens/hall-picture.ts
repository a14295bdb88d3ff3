/** Draws a hall from the side: one row for its floor, and one for the wall above. It allocates nothing. */
import {
  allLit,
  BLUE,
  type Frame,
  freeze,
  LED_COUNT,
  lit,
  RED,
  repaint,
  type Sprite,
  spriteOf,
} from "../../../console/index.js";
import {
  BARREL,
  BEAM,
  BURGLAR,
  CHEST_BOX,
  DOORWAY,
  FLOOR_PLATE,
  GATE_BARS,
  GUARD,
  HIDING,
  LEVER_DOWN,
  LEVER_UP,
  PAINTING,
  STRONGBOX,
  spriteOfItem,
  WATCHDOG,
} from "../art/sprites.js";
import {
  ARROW,
  CELL_COUNT,
  CHEST,
  COIN,
  DOG,
  DOOR_CELL,
  GATE,
  GIVES_COINS,
  ITEM,
  LEVER,
  PLATE,
  PORTRAIT,
  ROOM_DOOR,
  SAFE,
  STEP_MS,
  type Thing,
} from "../rules/hall.js";
import type { Walk } from "../rules/walk.js";
import { WORDS } from "../texts.js";

/** By look, for the things that are always drawn alike. */
const SPRITES = freeze<Record<number, Sprite | undefined>>({
  [CHEST]: CHEST_BOX,
  [LEVER]: LEVER_UP,
  [PLATE]: FLOOR_PLATE,
  [GATE]: GATE_BARS,
  [DOG]: WATCHDOG,
  [ROOM_DOOR]: DOORWAY,
  [SAFE]: STRONGBOX,
});
const CELLS_AN_LED = 2;

export class HallPicture {
  /** A thing that has just given something, or asked for something, and so has a sign over it. */
  given: Thing | undefined = undefined;
  wanted: Thing | undefined = undefined;
  readonly #walk: Walk;
  readonly #floor: number;
  readonly #clueCount: number;
  /** The first column of the hall, and the row of its floor. */
  #left = 0;
  #row = 0;
  /** Each figure keeps one glyph, which is repainted: loading another would delay the answer to a press. */
  readonly #burglar = spriteOf("@");
  readonly #guards: readonly Sprite[];

  constructor(walk: Walk, floor: number, clueCount: number) {
    this.#walk = walk;
    this.#guards = walk.guards.map(() => spriteOf("G"));
    this.#floor = floor;
    this.#clueCount = clueCount;
  }

  draw(frame: Frame): void {
    const { hall, guards, cell, isSheltered } = this.#walk;
    const { covers } = hall;
    const left = (frame.columns - CELL_COUNT) >> 1;
    const row = frame.rows >> 1;
    this.#left = left;
    this.#row = row;
    this.#drawThings(frame);
    for (let at = 0; at < guards.length; at++) {
      // Over the things, for the light matters more.
      const { watched } = guards[at];
      const first = 31 - Math.clz32(watched & -watched);
      frame.repeatSprite(left + first, row, 32 - Math.clz32(watched) - first, BEAM);
    }
    for (let at = 0; at < covers.length; at++) frame.drawSprite(left + covers[at], row, BARREL);
    const isHiding = isSheltered && cell > 0;
    repaint(this.#burglar, isHiding ? HIDING : BURGLAR[cell & 1]);
    frame.drawSprite(left + cell, row, this.#burglar);
    if (isHiding) frame.drawText(left + cell, row - 1, WORDS.pointer);
    this.#drawSigns(frame);
    this.#drawGuards(frame);
    if (frame.rows > 2) this.#drawPanels(frame);
    frame.leds = this.#lights(isSheltered);
  }

  #drawThings(frame: Frame): void {
    const { hall, spent, openSteps } = this.#walk;
    const { things } = hall;
    const row = this.#row;
    for (let at = 0; at < things.length; at++) {
      const { cell, look, value, waitsFor } = things[at];
      const column = this.#left + cell;
      if (look === PORTRAIT) frame.drawSprite(column, row - 1, PAINTING);
      else if (look === ARROW) frame.drawText(column, row, WORDS.arrow);
      else if ((spent >> at) & 1) {
        if (look === LEVER) frame.drawSprite(column, row, LEVER_DOWN);
      } else if (look === COIN) frame.drawText(column, row, WORDS.money);
      else if (look === ITEM) {
        const isHanging = waitsFor !== undefined && ((spent >> waitsFor) & 1) === 0;
        frame.drawSprite(column, isHanging ? row - 1 : row, spriteOfItem(value));
      } else if (cell !== DOOR_CELL || openSteps === 0) {
        const sprite = SPRITES[look];
        if (sprite) frame.drawSprite(column, row, sprite);
      }
    }
  }

  #drawGuards(frame: Frame): void {
    const { guards, chaser } = this.#walk;
    for (let at = 0; at < guards.length; at++) {
      const guard = guards[at];
      const column = this.#left + guard.cell;
      repaint(this.#guards[at], GUARD[guard.facing + 1 + (guard.cell & 1)]);
      frame.drawSprite(column, this.#row, this.#guards[at]);
      if (guard === chaser) frame.drawText(column, this.#row - 1, WORDS.alarmed);
      else if (guard.isTurning) frame.drawText(column, this.#row - 1, WORDS.puzzled);
    }
  }

  #drawSigns(frame: Frame): void {
    const { bag, cell, openSteps, usable, chaser } = this.#walk;
    const { given, wanted } = this;
    const left = this.#left;
    const row = this.#row - 1;
    for (let item = 1, column = frame.columns - 1; item <= bag; item <<= 1)
      if (bag & item)
        frame.drawSprite(column--, frame.rows > 2 ? row + 2 : row, spriteOfItem(item));
    if (openSteps > 0)
      frame.drawNumber(left + DOOR_CELL - 1, row, ((openSteps * STEP_MS + 999) / 1000) | 0, 2);
    if (chaser) return;
    if (usable) {
      const prompt =
        usable.look === LEVER
          ? WORDS.pull
          : usable.look === CHEST || usable.look === SAFE
            ? WORDS.search
            : WORDS.goIn;
      // Below the display nothing shows, but the text is measured.
      const width = frame.drawText(0, frame.rows, prompt);
      frame.drawText(
        left + Math.max(0, Math.min(cell - (width >> 1), CELL_COUNT - 1 - width)),
        row,
        prompt,
      );
    } else if (wanted?.needs) {
      frame.drawSprite(left + DOOR_CELL - 1, row, spriteOfItem(wanted.needs));
      frame.drawText(left + DOOR_CELL, row, WORDS.puzzled);
    } else if (given?.effect === GIVES_COINS) {
      frame.drawNumber(left + given.cell - 1, row, given.value, 2);
      frame.drawText(left + given.cell - (given.value > 9 ? 2 : 1), row, WORDS.money);
    } else if (given) {
      frame.drawText(left + given.cell - 1, row, WORDS.plus);
      frame.drawSprite(left + given.cell, row, spriteOfItem(given.value));
    } else if (cell === 0 && this.#floor === 0 && frame.rows === 2) {
      frame.drawText(0, row, WORDS.walkKeys);
    }
  }

  #drawPanels(frame: Frame): void {
    const { columns } = frame;
    frame.drawNumber(frame.drawText(0, 0, WORDS.floor) + 1, 0, this.#floor + 1, 1);
    frame.drawText(columns - 5, 0, WORDS.money);
    frame.drawNumber(columns - 4, 0, this.#walk.coins, 4);
    for (let row = 1; row <= 2; row++) {
      frame.drawText(this.#left - 1, row, WORDS.wall);
      frame.drawText(this.#left + CELL_COUNT, row, WORDS.wall);
    }
    const column = frame.drawText(0, 3, WORDS.walkKeys) + 3;
    frame.drawNumber(frame.drawText(column, 3, WORDS.clues) + 1, 3, this.#clueCount, 1);
  }

  /** The nearer a guard who is coming this way, the more are lit: red in the open, blue in hiding. */
  #lights(isSheltered: boolean): number {
    const { guards, cell, chaser } = this.#walk;
    if (chaser) return allLit(RED);
    let count = isSheltered ? 1 : 0;
    for (let at = 0; at < guards.length; at++) {
      const ahead = (cell - guards[at].cell) * guards[at].facing;
      if (ahead >= 0) count = Math.max(count, LED_COUNT + 1 - ((ahead / CELLS_AN_LED) | 0));
    }
    const pattern = allLit(isSheltered ? BLUE : RED);
    return count < LED_COUNT ? pattern & (lit(count, 1) - 1) : pattern;
  }
}
