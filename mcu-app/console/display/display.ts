import type { Frame } from "../frame.js";
import { type Language, type Text, translate } from "../text.js";
import { COMMON_ACCENTS } from "./accents.js";
import { type GlyphMemory, Glyphs } from "./glyphs.js";
import { Notice } from "./notice.js";
import { Pager } from "./pager.js";
import { Row } from "./row.js";

interface CharacterMemory extends GlyphMemory {
  setRow(row: number, codes: readonly number[]): void;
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
    this.#glyphs = new Glyphs(memory, (code) => {
      for (let at = 0; at < this.#rows.length; at++) this.#rows[at].evict(code);
    });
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
    const topHeight = this.#top.height;
    const bottomAt = rowCount - this.#bottom.height;
    for (let at = 0; at < rowCount; at++) {
      const isDrawn = at >= topHeight && at < bottomAt;
      const cells = isDrawn
        ? frame.cells[at]
        : at < topHeight
          ? this.#top.line(at)
          : this.#bottom.line(0);
      if (isDrawn || cells !== rows[at].source) rows[at].show(cells);
    }
    if (topHeight < bottomAt) this.#glyphs.refresh();
    // The player types in the last row, so that is served first.
    for (let at = rowCount - 1; at >= 0; at--) rows[at].loadGlyphs();
    for (let at = 0; at < rowCount; at++) {
      if (rows[at].hasChanged) this.#memory.setRow(at, rows[at].codes);
      rows[at].hasChanged = false;
    }
  }

  #resize(columns: number, rows: number): void {
    this.#rows.forEach((row, at) => {
      row.show([]);
      this.#memory.setRow(at, row.codes);
    });
    this.#rows = Array.from({ length: rows }, () => new Row(columns, this.#glyphs));
  }
}
