import { type Frame, MOST_COLUMNS } from "../frame.js";
import { letterOf, type Sprite } from "../sprite.js";
import { type Language, type Text, translate } from "../text.js";
import { COMMON_ACCENTS } from "./accents.js";
import { type Cell, SPACE } from "./cells.js";
import { type GlyphMemory, Glyphs, NO_SLOT } from "./glyphs.js";
import { Notice } from "./notice.js";
import { Pager } from "./pager.js";

/** Codes 8 to 15 show the custom glyphs, just as 0 to 7 do. */
const FIRST_GLYPH_CODE = 8;
/** XS would allocate a string literal anew for each cell. */
const NUMBER = "number";

interface CharacterMemory extends GlyphMemory {
  setRow(row: number, codes: readonly number[]): void;
}

interface Row {
  /** What it shows, and that as character codes. */
  cells: readonly Cell[];
  readonly codes: number[];
  /** A bit for each slot whose glyph it shows. */
  slots: number;
  /** It has sprites that have yet to be offered a glyph. */
  needsGlyphs: boolean;
  isStale: boolean;
}

/** The one module that talks to the display. It lays frames out in rows, and turns their pages. */
export class Display {
  readonly notice = new Notice();
  readonly #memory: CharacterMemory;
  readonly #glyphs: Glyphs;
  readonly #top = new Pager();
  readonly #bottom = new Pager();
  #rows: Row[] = [];
  #topText: Text | undefined;
  #shownNotice: Text | undefined;

  constructor(memory: CharacterMemory) {
    this.#memory = memory;
    this.#glyphs = new Glyphs(memory);
  }

  /** `isNew` says that a screen has drawn the frame since the last call. It comes translated. */
  show(frame: Frame, isNew: boolean, elapsedMs: number): void {
    const hasTopTurned = this.#top.advance(elapsedMs);
    const hasBottomTurned = this.#bottom.advance(elapsedMs);
    if (isNew || this.notice.text !== this.#shownNotice) this.#layOut(frame);
    else if (!hasTopTurned && !hasBottomTurned) return;
    this.#send(frame);
  }

  /** For a quiet moment. */
  loadCommonAccents(language: Language): void {
    const accents = COMMON_ACCENTS[language];
    for (let at = 0; at < accents.length; at++) this.#glyphs.load(accents[at], accents);
  }

  #layOut(frame: Frame): void {
    const { columns, rows, language, whole, bottom } = frame;
    const { notice } = this;
    if (this.#rows.length !== rows) this.#resize(columns, rows);
    const top = whole ?? frame.top;
    if (top !== this.#topText) notice.makeWay();
    this.#topText = top;
    this.#shownNotice = notice.text;
    const covering = this.#shownNotice && translate(this.#shownNotice, language);
    const height = whole === undefined ? rows - 1 : rows;
    this.#top.show(covering ?? (top as string | undefined), columns, height, false);
    this.#bottom.show(bottom as string | undefined, columns, 1, frame.hurry);
  }

  #send(frame: Frame): void {
    const rows = this.#rows;
    const rowCount = rows.length;
    const glyphs = this.#glyphs;
    const topHeight = this.#top.height;
    const bottomAt = rowCount - this.#bottom.height;
    let drawnSlots = 0;
    glyphs.shown = 0;
    for (let at = 0; at < rowCount; at++) {
      const row = rows[at];
      const isDrawn = at >= topHeight && at < bottomAt;
      const cells = isDrawn
        ? frame.cells[at]
        : at < topHeight
          ? this.#top.line(at)
          : this.#bottom.line(0);
      row.isStale = isDrawn || cells !== row.cells;
      row.cells = cells;
      if (row.isStale) this.#encode(row, false);
      if (isDrawn) drawnSlots |= row.slots;
      glyphs.shown |= row.slots;
    }
    glyphs.refresh(drawnSlots);
    // Only now is it known which glyphs stay, and which may make way for new sprites.
    for (let at = rowCount - 1; at >= 0; at--) {
      if (rows[at].needsGlyphs) this.#encode(rows[at], true);
    }
    for (let at = rowCount - 1; at >= 0; at--) {
      const row = rows[at];
      if (glyphs.hasChangedRows) this.#encode(row, true);
      if (glyphs.hasChangedRows || row.isStale) this.#memory.setRow(at, row.codes);
    }
    glyphs.hasChangedRows = false;
  }

  /** Turns a row's cells into codes. A sprite that can have no glyph is shown by its letter. */
  #encode(row: Row, mayLoad: boolean): void {
    const glyphs = this.#glyphs;
    const { cells, codes } = row;
    const columns = codes.length;
    const { length } = cells;
    let sprite: Sprite | undefined;
    let spriteCode = SPACE;
    row.slots = 0;
    row.needsGlyphs = false;
    for (let at = 0; at < columns; at++) {
      const cell = at < length ? cells[at] : SPACE;
      if (typeof cell === NUMBER) {
        codes[at] = cell as number;
        continue;
      }
      // A bar or a wall is one sprite many times over.
      if (cell !== sprite) {
        sprite = cell as Sprite;
        const slot = mayLoad ? glyphs.load(sprite) : glyphs.find(sprite);
        if (slot !== NO_SLOT) {
          spriteCode = FIRST_GLYPH_CODE + slot;
          row.slots |= 1 << slot;
          glyphs.shown |= 1 << slot;
        } else if (mayLoad) spriteCode = letterOf(sprite);
        else row.needsGlyphs = true;
      }
      codes[at] = spriteCode;
    }
  }

  #resize(columns: number, rows: number): void {
    const blank = new Array(MOST_COLUMNS).fill(SPACE);
    for (let at = 0; at < this.#rows.length; at++) this.#memory.setRow(at, blank);
    this.#rows = Array.from({ length: rows }, () => ({
      cells: blank,
      codes: blank.slice(0, columns),
      slots: 0,
      needsGlyphs: false,
      isStale: false,
    }));
  }
}
