/** Draws the board at the left of the display. */
import { type Frame, freeze } from "../../../console/index.js";
import { EMPTY, O } from "../rules/board.js";
import { BLANK, CROSS, CURSOR, DASH, DOT, NOUGHT, PAIRS } from "./marks.js";
import type { View } from "./view.js";

const GLYPH_COUNT = 8;
const LARGE_GRID_COLUMNS = 10;
/** By shape. */
const LARGE_MARKS: readonly string[] = freeze([" ", "O", "X", "."]);

/** Whether each cell can have a whole character. */
function isLarge(frame: Frame, view: View): boolean {
  return view.isDirect && frame.rows > 2;
}

/** The first column that the grid leaves free. */
export function columnAfterGrid(frame: Frame, view: View): number {
  return isLarge(frame, view) ? LARGE_GRID_COLUMNS : view.match.setup.width + 1;
}

/** `empty` is the shape of an empty cell. Below the last row, all is blank. */
function shapeOf(view: View, cell: number, empty: number): number {
  const { board } = view.match;
  const mark = board.cells[cell];
  if (mark === undefined) return BLANK;
  if (mark === EMPTY)
    return view.row !== undefined && board.rowOf(cell) === view.row ? DASH : empty;
  const blinks = board.winningCells.includes(cell) || (view.isNews && cell === view.cursor);
  if (blinks && !view.isBlinkOn) return BLANK;
  return mark === O ? NOUGHT : CROSS;
}

function drawLarge(frame: Frame, view: View): void {
  const { width, height } = view.match.setup;
  const top = frame.rows - height;
  for (let column = 0; column < width && top > 0; column++)
    frame.drawNumber(2 + 2 * column, 0, column + 1, 1);
  for (let row = 0; row < height; row++) {
    frame.drawNumber(0, top + row, row + 1, 1);
    if (row === view.row) frame.drawText(1, top + row, ">");
    for (let column = 0; column < width; column++) {
      const shape = shapeOf(view, row * width + column, DOT);
      if (shape === DASH) frame.drawNumber(2 + 2 * column, top + row, column + 1, 1);
      else frame.drawText(2 + 2 * column, top + row, LARGE_MARKS[shape]);
    }
  }
}

/** Draws two rows of the board on each line of the display, and says how many glyphs that takes. */
function drawPairs(frame: Frame, view: View, topRow: number, empty: number): number {
  const { width, height } = view.match.setup;
  let seen = 0;
  let glyphs = 0;
  for (let line = 0; line < frame.rows && topRow + 2 * line < height; line++) {
    for (let column = 0; column < width; column++) {
      const cell = (topRow + 2 * line) * width + column;
      const upper = shapeOf(view, cell, empty);
      const lower = shapeOf(view, cell + width, empty);
      if (upper === BLANK && lower === BLANK) {
        frame.drawText(column, line, " ");
        continue;
      }
      frame.drawSprite(column, line, PAIRS[upper][lower]);
      const bit = 1 << (upper * PAIRS.length + lower);
      if ((seen & bit) === 0) glyphs++;
      seen |= bit;
    }
  }
  return glyphs;
}

/** A bar at the right, with an arrow wherever more rows are out of sight. */
function drawEdge(frame: Frame, { match }: View, topRow: number): void {
  const { width, height } = match.setup;
  for (let line = 0; topRow + 2 * line < height; line++) frame.drawText(width, line, "|");
  if (topRow > 0) frame.drawText(width, 0, "^");
  if (topRow + 2 * frame.rows < height) frame.drawText(width, frame.rows - 1, "v");
}

/** Empty cells have dots until the marks and the cursor need all the glyphs. */
function drawWithCursor(frame: Frame, view: View): void {
  const { board, setup, isOver, isOpponentsTurn } = view.match;
  const topRow = view.topRow(2 * frame.rows);
  const hasDots = !isOver && drawPairs(frame, view, topRow, DOT) < GLYPH_COUNT;
  const isFull = !hasDots && drawPairs(frame, view, topRow, BLANK) === GLYPH_COUNT;
  drawEdge(frame, view, topRow);
  if (isOver || isOpponentsTurn || !view.isBlinkOn) return;

  const { cursor } = view;
  const row = board.rowOf(cursor) - topRow;
  const column = board.columnOf(cursor);
  const isUpper = row % 2 === 0;
  const other = shapeOf(
    view,
    cursor + (isUpper ? setup.width : -setup.width),
    hasDots ? DOT : BLANK,
  );
  // As a ninth glyph the cursor cannot be shown, so one of the LCD's own letters stands in.
  if (isFull) frame.drawText(column, row >> 1, isUpper ? '"' : "_");
  else frame.drawSprite(column, row >> 1, isUpper ? PAIRS[CURSOR][other] : PAIRS[other][CURSOR]);
}

export function drawGrid(frame: Frame, view: View): void {
  if (isLarge(frame, view)) drawLarge(frame, view);
  else if (view.isDirect) drawPairs(frame, view, 0, DOT);
  else drawWithCursor(frame, view);
}
