/** Draws the words and the clocks beside the grid, in whatever room it leaves. */
import type { Frame, Text } from "../../../console/index.js";
import { type Mark, nameOf, O, X } from "../rules/board.js";
import { PANEL_TEXTS, SMALL_HELP, TEXTS } from "../texts.js";
import { columnAfterGrid, drawGrid } from "./grid.js";
import type { View } from "./view.js";

/** As in "o0:07". */
const CLOCK_COLUMNS = 5;
const BOTH_CLOCKS_COLUMNS = 2 * CLOCK_COLUMNS + 1;
/** A cursor's help has three pages: how to move, how to put a mark, and the count. */
const MOVE_PAGE = 0;
const COUNT_PAGE = 2;
const HELP_PAGES = 3;

/** Four columns hold minutes and seconds up to 9:59, and from then on minutes alone. */
function drawTime(frame: Frame, column: number, row: number, durationMs: number): void {
  const seconds = (durationMs / 1000) | 0;
  const minutes = (seconds / 60) | 0;
  if (minutes >= 10) {
    frame.drawNumber(column, row, minutes, 3);
    frame.drawText(column + 3, row, "m");
    return;
  }
  frame.drawNumber(column, row, minutes, 1);
  frame.drawText(column + 1, row, ":");
  frame.drawNumber(column + 2, row, seconds % 60, 2, true);
}

/** A clock on a row of its own. ">" marks the player to move, and "*" the winner. */
function drawClock(frame: Frame, column: number, row: number, { match }: View, mark: Mark): void {
  const { result, turn } = match.board;
  if (result === nameOf(mark)) frame.drawText(column, row, "*");
  else if (result === "open" && turn === mark) frame.drawText(column, row, ">");
  const hasSpace = column + CLOCK_COLUMNS + 2 <= frame.columns;
  frame.drawText(column + 1, row, hasSpace ? nameOf(mark) : mark === O ? "o" : "x");
  drawTime(frame, column + (hasSpace ? 3 : 2), row, match.thinkingMs(mark));
}

/** With no room for a space, a capital O would read as a digit of the time. */
function drawBothClocks(frame: Frame, column: number, row: number, { match }: View): void {
  drawTime(frame, frame.drawText(column, row, "o"), row, match.thinkingMs(O));
  drawTime(frame, frame.drawText(column + CLOCK_COLUMNS + 1, row, "x"), row, match.thinkingMs(X));
}

/** "O" and " wins!", say. Gives the column after them. */
function drawAbout(frame: Frame, column: number, mark: Mark, text: Text): number {
  return frame.drawText(frame.drawText(column, 0, nameOf(mark)), 0, text);
}

function drawVerdict(frame: Frame, column: number, { match }: View): number {
  const { board, opponentMark } = match;
  const winner = board.result === "O" ? O : X;
  if (board.result === "draw") return frame.drawText(column, 0, PANEL_TEXTS.draw);
  if (!opponentMark) return drawAbout(frame, column, winner, PANEL_TEXTS.wins);
  return frame.drawText(
    column,
    0,
    winner === opponentMark ? PANEL_TEXTS.boardWins : PANEL_TEXTS.youWin,
  );
}

function drawStatus(frame: Frame, column: number, view: View): void {
  const { isOver, quicker, isOpponentsTurn, board } = view.match;
  if (quicker && view.isSecondPage) drawAbout(frame, column, quicker, PANEL_TEXTS.quicker);
  else if (isOver) drawVerdict(frame, column, view);
  else if (view.refusal) frame.drawText(column, 0, PANEL_TEXTS[view.refusal]);
  else if (isOpponentsTurn) drawAbout(frame, column, board.turn, PANEL_TEXTS.thinks);
  else if (!view.isDirect) drawAbout(frame, column, board.turn, PANEL_TEXTS.toMove);
  else
    drawAbout(
      frame,
      column,
      board.turn,
      view.row === undefined ? PANEL_TEXTS.row : PANEL_TEXTS.column,
    );
}

/** Whether a person is steering a cursor. */
function hasHelp({ match, isDirect }: View): boolean {
  return !isDirect && !match.isOver && !match.isOpponentsTurn;
}

/** On a 16x2 it takes turns with the clocks. */
function drawSmallHelp(frame: Frame, column: number, { match, helpPage }: View): void {
  const hasCount = helpPage === COUNT_PAGE;
  // Beside the widest grid, the arrows at its edge would read as part of the words.
  for (let row = 0; row < frame.rows; row++) frame.drawText(column - 1, row, " ");
  if (hasCount) frame.drawNumber(column, 0, match.setup.count, 1);
  frame.drawText(hasCount ? column + 1 : column, 0, SMALL_HELP[helpPage][0]);
  frame.drawText(column, 1, SMALL_HELP[helpPage][1]);
}

/** The bottom row of a 20x4. */
function drawHint(frame: Frame, column: number, view: View): void {
  const { match, isDirect, row } = view;
  const page = (view.helpPage + HELP_PAGES) % HELP_PAGES;
  if (match.isOpponentsTurn) return;
  if (match.isOver) frame.drawText(column, 3, PANEL_TEXTS.again);
  else if (isDirect)
    frame.drawText(column, 3, row === undefined ? PANEL_TEXTS.topRow : PANEL_TEXTS.back);
  else if (page === COUNT_PAGE)
    frame.drawNumber(frame.drawText(column, 3, PANEL_TEXTS.lineUp), 3, match.setup.count, 1);
  else frame.drawText(column, 3, page === MOVE_PAGE ? PANEL_TEXTS.move : PANEL_TEXTS.put);
}

/** Where the grid leaves no room for words, the ending takes turns with it. */
function drawEndingCard(frame: Frame, view: View): void {
  const { quicker } = view.match;
  if (quicker) drawAbout(frame, frame.drawText(0, 0, TEXTS.drawBut), quicker, PANEL_TEXTS.quicker);
  else drawVerdict(frame, 0, view);
  frame.drawText(0, 1, TEXTS.enterPlaysAgain);
}

/** The grid, and as much beside it as fits. It allocates nothing, as it runs at every blink. */
export function drawMatch(frame: Frame, view: View): void {
  const { match } = view;
  const first = columnAfterGrid(frame, view);
  const room = frame.columns - first;
  const isNarrow = frame.rows === 2 && room < BOTH_CLOCKS_COLUMNS;
  if (isNarrow && match.isOver && view.isSecondPage) {
    drawEndingCard(frame, view);
    return;
  }
  drawGrid(frame, view);
  const narrowColumn = Math.max(first, frame.columns - CLOCK_COLUMNS - 2);
  if (frame.rows === 2 && hasHelp(view) && view.helpPage >= 0 && view.helpPage < HELP_PAGES) {
    drawSmallHelp(frame, narrowColumn, view);
    return;
  }
  if (isNarrow) {
    if (view.refusal) frame.drawText(narrowColumn, 0, PANEL_TEXTS[view.refusal]);
    else drawClock(frame, narrowColumn, 0, view, O);
    drawClock(frame, narrowColumn, 1, view, X);
    return;
  }
  // Only a cursor's words are short enough to keep a column away from the widest grid.
  const gap = frame.rows > 2 && !view.isDirect && !match.isOver ? 1 : 0;
  const column = Math.max(first + gap, frame.columns - BOTH_CLOCKS_COLUMNS);
  drawStatus(frame, column, view);
  if (frame.rows > 2) {
    drawClock(frame, column, 1, view, O);
    drawClock(frame, column, 2, view, X);
    drawHint(frame, column, view);
  } else if (match.isOver && !view.isSecondPage) frame.drawText(column, 1, PANEL_TEXTS.again);
  else drawBothClocks(frame, column, 1, view);
}
