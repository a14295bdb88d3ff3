import { letterOf, type Sprite } from "../sprite.js";
import { type Cell, SPACE } from "./cells.js";
import { type Glyphs, LAST_GLYPH_CODE, NO_GLYPH } from "./glyphs.js";

/** XS would allocate a string literal anew for each cell. */
const NUMBER = "number";

/** One row of the display, as character codes. It works on those cells alone that have changed. */
export class Row {
  readonly codes: number[];
  /** Set when a code changes. Whoever sends the codes clears it. */
  hasChanged = true;
  /** The cells that it was last given. */
  source: readonly Cell[] | undefined;
  readonly #glyphs: Glyphs;
  /** What each code stands for; nothing, where a letter stands in for a sprite. */
  readonly #shown: (Cell | undefined)[];
  /** A bit for each column whose sprite has no glyph yet. */
  #waiting = 0;

  constructor(columns: number, glyphs: Glyphs) {
    this.codes = new Array(columns).fill(SPACE);
    this.#shown = this.codes.slice();
    this.#glyphs = glyphs;
  }

  /** Takes new cells, all but the sprites that have no glyph yet. */
  show(cells: readonly Cell[]): void {
    const { codes } = this;
    const { length } = cells;
    const shown = this.#shown;
    const glyphs = this.#glyphs;
    this.source = cells;
    for (let at = codes.length - 1; at >= 0; at--) {
      const cell = at < length ? cells[at] : SPACE;
      if (cell === shown[at]) continue;
      if (codes[at] <= LAST_GLYPH_CODE) glyphs.release(codes[at]);
      const code = typeof cell === NUMBER ? (cell as number) : glyphs.share(cell as Sprite);
      if (code === NO_GLYPH) this.#waiting |= 1 << at;
      codes[at] = code === NO_GLYPH ? SPACE : code;
      shown[at] = cell;
      this.hasChanged = true;
    }
  }

  /** For when every row has its new cells, and so it is known which glyphs may make way. */
  loadGlyphs(): void {
    const glyphs = this.#glyphs;
    for (let at = 0; this.#waiting !== 0; at++, this.#waiting >>= 1) {
      if ((this.#waiting & 1) === 0) continue;
      const sprite = this.#shown[at] as Sprite;
      glyphs.load(sprite);
      const code = glyphs.share(sprite);
      if (code === NO_GLYPH) this.#showLetter(at);
      else this.codes[at] = code;
    }
  }

  /** Gives up a glyph that is needed elsewhere. */
  evict(code: number): void {
    for (let at = this.codes.indexOf(code); at >= 0; at = this.codes.indexOf(code, at)) {
      this.#glyphs.release(code);
      this.#showLetter(at);
    }
  }

  #showLetter(at: number): void {
    this.codes[at] = letterOf(this.#shown[at] as Sprite);
    this.#shown[at] = undefined;
    this.hasChanged = true;
  }
}
