import type { Sprite } from "../sprite.js";
import { accentSprite } from "./accents.js";
import { isLoneAccent, plainFormOf } from "./plain-forms.js";

export const SPACE = 0x20;
const NO_BREAK_SPACE = 0x7e;
/** The two character ROMs differ here, and above the no-break space. */
const BACKSLASH = 0x5c;

/** What one place on the display shows: a character of the LCD's own, by its code, or a sprite. */
export type Cell = number | Sprite;

export function cellsOf(words: string): Cell[] {
  const { length } = words;
  // XS would otherwise make the array anew for each cell.
  const cells: Cell[] = new Array(length).fill(SPACE);
  let count = 0;
  for (let at = 0; at < length; at++) {
    const code = words.charCodeAt(at);
    if (code < NO_BREAK_SPACE && code >= SPACE && code !== BACKSLASH) cells[count++] = code;
    else if (code === NO_BREAK_SPACE) count++;
    else if (!isLoneAccent(code)) cells[count++] = accentSprite(code) ?? plainFormOf(code);
  }
  if (count < length) cells.length = count;
  return cells;
}
