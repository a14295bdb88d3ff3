/** Marks of three by three dots, two to a character: one row of the board above another. */
import { freeze, type Sprite, spriteOf } from "../../../console/index.js";

/** What half a character can show. */
export const BLANK = 0;
export const NOUGHT = 1;
export const CROSS = 2;
export const DOT = 3;
export const DASH = 4;
export const CURSOR = 5;

const DOTS: readonly (readonly number[])[] = freeze([
  [0b00000, 0b00000, 0b00000],
  [0b01110, 0b01010, 0b01110],
  [0b01010, 0b00100, 0b01010],
  [0b00000, 0b00100, 0b00000],
  [0b00000, 0b01110, 0b00000],
  [0b11111, 0b11111, 0b11111],
]);

/** The letter that each pair goes by: a line for each upper shape, and a column for each lower. */
const LETTERS: readonly string[] = freeze([
  "?ox.-_",
  "O8QOO_",
  "XYHXX_",
  "'ox:-_",
  "-ox--_",
  '""""""',
]);

/** By upper shape, then lower. Two blanks need no glyph, so noughts and crosses take eight. */
export const PAIRS: readonly (readonly Sprite[])[] = freeze(
  DOTS.map((upper, row) =>
    DOTS.map((lower, column) => spriteOf(LETTERS[row][column], [...upper, 0, ...lower])),
  ),
);
