/** What is on show besides the match itself. None of it is saved. */
import type { Match } from "../rules/match.js";
import { longestLine, type Size } from "../rules/size.js";

/** Four buttons can name the rows and columns of a board up to this size. */
const MOST_DIRECT = 4;
const BLINK_MS = 400;
const PAGE_MS = 2000;
const REFUSAL_MS = 1200;
const SECOND_MS = 1000;
/** After a whole number of blinks and pages the age starts again, so it stays a small integer. */
const AGE_CYCLE_MS = 12_000;
/** Where the help and the clocks share their room, the clocks have the first pages after a key. */
const FIRST_HELP_PAGE = 2;
/** A winning line that is too tall for the display is shown in so many steps, one at each blink. */
const PAN_STEPS = 3;

/** Whether a move is a button for the row and one for the column. Otherwise there is a cursor. */
export function isDirect(size: Size): boolean {
  return longestLine(size) <= MOST_DIRECT;
}

export class View {
  readonly match: Match;
  readonly isDirect: boolean;
  cursor: number;
  /** The first half of a direct move, from 0. */
  row: number | undefined;
  refusal: "taken" | "offBoard" | undefined;
  /** Since the last key or move. A game with a cursor opens on its help. */
  ageMs: number;
  /** Until the running clock has to be saved. */
  saveInMs = 0;
  /** The opponent's move blinks until a key is pressed, for a few seconds at most. */
  isNews = false;
  #topRow = 0;
  #isScrolledByHand = false;

  constructor(match: Match) {
    const { width, height } = match.setup;
    this.match = match;
    this.isDirect = isDirect(match.setup);
    this.ageMs = this.isDirect ? 0 : FIRST_HELP_PAGE * PAGE_MS;
    this.cursor = match.board.moves.at(-1) ?? (height >> 1) * width + (width >> 1);
  }

  get isBlinkOn(): boolean {
    return this.ageMs % (2 * BLINK_MS) < BLINK_MS;
  }

  /** An ending that does not fit the display takes two pages. */
  get isSecondPage(): boolean {
    return this.ageMs % (2 * PAGE_MS) >= PAGE_MS;
  }

  /** Counts the pages since the help began. It is negative before that. */
  get helpPage(): number {
    return ((this.ageMs / PAGE_MS) | 0) - FIRST_HELP_PAGE;
  }

  /** Starts the blinking afresh, so that the answer to a key shows at once. */
  wake(): void {
    this.ageMs = 0;
    this.refusal = undefined;
    this.isNews = false;
  }

  /** Runs the clock, and says whether there may be something new to draw. */
  advance(elapsedMs: number): boolean {
    const before = this.#moment;
    this.match.advance(elapsedMs);
    this.ageMs += elapsedMs;
    if (this.ageMs >= REFUSAL_MS) this.refusal = undefined;
    if (this.ageMs >= PAGE_MS) this.isNews = false;
    this.ageMs %= AGE_CYCLE_MS;
    return this.#moment !== before;
  }

  /** Goes round at the edges. */
  moveCursor(down: number, right: number): void {
    const { board, setup } = this.match;
    const row = (board.rowOf(this.cursor) + down + setup.height) % setup.height;
    const column = (board.columnOf(this.cursor) + right + setup.width) % setup.width;
    this.cursor = row * setup.width + column;
  }

  scroll(down: number): void {
    this.#topRow += down;
    this.#isScrolledByHand = true;
  }

  /** The first of so many rows on show. */
  topRow(shownRows: number): number {
    const { board, setup } = this.match;
    let top = this.#topRow;
    if (!this.#isScrolledByHand)
      top =
        board.winningCells.length > 0 ? this.#topForLine(shownRows) : this.#topForCursor(shownRows);
    this.#topRow = Math.max(0, Math.min(top, setup.height - shownRows));
    return this.#topRow;
  }

  /** One row stays in view on either side of the cursor. */
  #topForCursor(shownRows: number): number {
    const row = this.match.board.rowOf(this.cursor);
    return Math.max(row + 2 - shownRows, Math.min(this.#topRow, row - 1));
  }

  /** The whole of the winning line if it fits, and otherwise from its top to its bottom. */
  #topForLine(shownRows: number): number {
    const { board } = this.match;
    let first = board.size.height;
    let last = 0;
    for (let at = 0; at < board.winningCells.length; at++) {
      first = Math.min(first, board.rowOf(board.winningCells[at]));
      last = Math.max(last, board.rowOf(board.winningCells[at]));
    }
    const hiddenRows = last + 1 - first - shownRows;
    if (hiddenRows <= 0) return Math.max(first + hiddenRows, Math.min(this.#topRow, first));
    const step = Math.min(((this.ageMs % (2 * PAGE_MS)) / (2 * BLINK_MS)) | 0, PAN_STEPS - 1);
    return first + (((hiddenRows * step) / (PAN_STEPS - 1)) | 0);
  }

  /** Changes with each blink, and each second of the running clock. */
  get #moment(): number {
    const seconds = (this.match.thinkingMs(this.match.board.turn) / SECOND_MS) | 0;
    return seconds * AGE_CYCLE_MS + ((this.ageMs / BLINK_MS) | 0);
  }
}
