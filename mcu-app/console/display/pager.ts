import { type Cell, cellsOf } from "./cells.js";

export const PAGE_MS = 1500;
/** A game's end has to be readable within three seconds. */
const HURRIED_LAST_PAGE_MS = 2600;
const MOST_LATENESS_MS = 100;

/** Breaks text into lines at "\n" and between words. */
export function wrap(text: string, columns: number): string[] {
  if (!(columns >= 1)) throw new RangeError(`no text fits in ${columns} columns`);
  const lines: string[] = [];
  for (let rest = text; ; ) {
    let end = rest.indexOf("\n");
    if (end < 0) end = rest.length;
    if (end > columns) end = rest.lastIndexOf(" ", columns);
    // A word wider than the display is broken, so that nothing is ever lost.
    const isBroken = end < 0;
    if (isBroken) end = columns;
    lines.push(rest.slice(0, end));
    if (end === rest.length) return lines;
    rest = rest.slice(isBroken ? end : end + 1);
  }
}

function fillPage(lines: string[], height: number): void {
  while (lines.length % height > 0) lines.push("");
}

/** Shows a text in some rows, a page at a time. Pages stay sharp where scrolling smears an LCD. */
export class Pager {
  /** The rows that it covers: none while it has no text. */
  height = 0;
  #text: string | undefined;
  #columns = 0;
  #lines: string[] = [];
  /** Made when a line is first shown, so that neither a long text nor a later turn is slow. */
  #cells: Cell[][] = [];
  #firstLine = 0;
  #hurriedLines = 0;
  #leftMs = 0;

  /** A text that is there already stays on its page. */
  show(text: string | undefined, columns: number, height: number, hurry: boolean): void {
    const rows = text === undefined ? 0 : height;
    if (text === this.#text && columns === this.#columns && rows === this.height) return;
    this.#text = text;
    this.#columns = columns;
    this.height = rows;
    const oldLines = this.#lines;
    const oldCells = this.#cells;
    this.#lines = [];
    this.#cells = [];
    this.#firstLine = 0;
    this.#hurriedLines = 0;
    if (text === undefined) return;
    const paragraphs = text.split("\f");
    this.#lines = wrap(paragraphs[0], columns);
    if (hurry) this.#hurriedLines = this.#lines.length;
    for (let at = 1; at < paragraphs.length; at++) {
      const lines = wrap(paragraphs[at], columns);
      if ((this.#lines.length % height) + lines.length > height) fillPage(this.#lines, height);
      this.#lines = this.#lines.concat(lines);
    }
    fillPage(this.#lines, height);
    // A list that scrolls keeps most of its lines.
    for (let row = 0; row < height && height > 1; row++)
      this.#cells[row] = oldCells[oldLines.indexOf(this.#lines[row])];
    this.#leftMs = this.#pageMs;
  }

  /** Says whether the page has turned. */
  advance(elapsedMs: number): boolean {
    if (this.#lines.length <= this.height) return false;
    this.#leftMs -= elapsedMs;
    if (this.#leftMs > 0) return false;
    this.#firstLine = (this.#firstLine + this.height) % this.#lines.length;
    if (this.#firstLine + this.height >= this.#hurriedLines) this.#hurriedLines = 0;
    // Lateness is carried over, so that pages keep their pace; but no page is skipped.
    this.#leftMs = this.#pageMs + Math.max(this.#leftMs, -MOST_LATENESS_MS);
    return true;
  }

  /** The same array for as long as the row shows the same line. */
  line(row: number): readonly Cell[] {
    const line = this.#firstLine + row;
    this.#cells[line] ??= cellsOf(this.#lines[line]);
    return this.#cells[line];
  }

  get #pageMs(): number {
    const turns = this.#hurriedLines - 1;
    return turns > 1 ? (HURRIED_LAST_PAGE_MS / turns) | 0 : PAGE_MS;
  }
}
