import { type Cell, cellsOf, SPACE } from "./display/cells.js";
import type { Sprite } from "./sprite.js";
import { type Language, type Text, translate } from "./text.js";

export const MOST_ROWS = 4;
const MOST_COLUMNS = 20;
const ZERO = 0x30;
const MOST_REMEMBERED_TEXTS = 24;

/**
 * What the board should show. A screen fills in a blank one, and knows nothing of pins or buses.
 * It may set texts, which turn their own pages, or draw cell by cell, or both: a text covers its rows.
 */
export class Frame {
  /** The text of all rows but the last, and of the last. */
  top: Text | undefined;
  bottom: Text | undefined;
  /** One text for all the rows, in the place of those two. */
  whole: Text | undefined;
  /** Whether the bottom text's first paragraph has to be through within three seconds. */
  hurry = false;
  /** A pattern from lights.ts. */
  leds = 0;
  /** The part of that pattern which blinks. */
  blinking = 0;
  /** For the buzzer, if there is one: hertz, or 0 for silence. See tune.ts. */
  tone = 0;

  /** The console sets these three. */
  columns = 16;
  rows = 2;
  language: Language = "en";

  readonly cells: readonly Cell[][] = Array.from({ length: MOST_ROWS }, () =>
    new Array(MOST_COLUMNS).fill(SPACE),
  );
  /** XS allocates whenever it looks into a string, so a text is turned into cells only once. */
  readonly #texts: Text[] = [];
  readonly #textCells: Cell[][] = [];
  #textLanguage: Language | undefined;

  clear(): void {
    this.top = undefined;
    this.bottom = undefined;
    this.whole = undefined;
    this.hurry = false;
    this.leds = 0;
    this.blinking = 0;
    this.tone = 0;
    for (let row = 0; row < this.rows; row++) this.cells[row].fill(SPACE);
  }

  /** For the console. A text may be a function, and so has to run where a game's errors are caught. */
  translate(): void {
    if (this.top !== undefined) this.top = translate(this.top, this.language);
    if (this.bottom !== undefined) this.bottom = translate(this.bottom, this.language);
    if (this.whole !== undefined) this.whole = translate(this.whole, this.language);
  }

  /** Columns and rows count from 0, at the top left. What is off the display is left out. */
  drawSprite(column: number, row: number, sprite: Sprite): void {
    if (column >= 0 && column < this.columns && row >= 0 && row < this.rows)
      this.cells[row][column | 0] = sprite;
  }

  /** One sprite in so many cells. It is far quicker than a loop. */
  repeatSprite(column: number, row: number, width: number, sprite: Sprite): void {
    this.#fill(column, row, width, sprite);
  }

  /** The same for the first character of a text. */
  repeatCharacter(column: number, row: number, width: number, text: Text): void {
    this.#fill(column, row, width, this.#cellsOf(text)[0] ?? SPACE);
  }

  /**
   * One line, with no paging; gives the column after it. To allocate nothing, take the text from a
   * table, and draw a changing value beside it with `drawNumber`.
   */
  drawText(column: number, row: number, text: Text): number {
    const cells = this.#cellsOf(text);
    const from = column | 0;
    const end = from + cells.length;
    if (row < 0 || row >= this.rows) return end;
    const line = this.cells[row];
    const to = Math.min(end, this.columns);
    for (let at = Math.max(0, from); at < to; at++) line[at] = cells[at - from];
    return end;
  }

  /** The first drawing of a text allocates. An action does that beforehand, in its countdown. */
  learn(text: Text): void {
    this.#cellsOf(text);
  }

  /** The last `width` digits of a whole number, set to the right, or with zeros before them. */
  drawNumber(column: number, row: number, value: number, width: number, hasZeros = false): void {
    for (let at = width - 1, rest = value; at >= 0; at--, rest = (rest / 10) | 0) {
      const isBlank = rest === 0 && at < width - 1 && !hasZeros;
      this.#put(column + at, row, isBlank ? SPACE : ZERO + (rest % 10));
    }
  }

  #put(column: number, row: number, code: number): void {
    if (column >= 0 && column < this.columns && row >= 0 && row < this.rows)
      this.cells[row][column | 0] = code;
  }

  #fill(column: number, row: number, width: number, cell: Cell): void {
    const from = Math.max(0, column);
    const to = Math.min(this.columns, column + width);
    if (from < to && row >= 0 && row < this.rows) this.cells[row].fill(cell, from, to);
  }

  #cellsOf(text: Text): Cell[] {
    const known = this.#texts.indexOf(text);
    if (known >= 0 && this.#textLanguage === this.language) return this.#textCells[known];
    if (typeof text === "function") return cellsOf(translate(text, this.language));
    if (this.#textLanguage !== this.language || this.#texts.length === MOST_REMEMBERED_TEXTS) {
      this.#textLanguage = this.language;
      this.#texts.length = 0;
      this.#textCells.length = 0;
    }
    const cells = cellsOf(translate(text, this.language));
    this.#texts.push(text);
    this.#textCells.push(cells);
    return cells;
  }
}
