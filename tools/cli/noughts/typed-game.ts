/** A match that is played by typing: a digit for the row, then one for the column. */
import type { Board } from "../../../mcu-app/games/noughts/rules/board.js";
import type { Match } from "../../../mcu-app/games/noughts/rules/match.js";
import { finish } from "../../../mcu-app/lib/task.js";

/** A cell as it is typed, such as "23". */
export function nameCell(board: Board, cell: number): string {
  return `${board.rowOf(cell) + 1}${board.columnOf(cell) + 1}`;
}

export class TypedGame {
  readonly match: Match;
  readonly #nowMs: () => number;
  #lastMs: number;
  /** The first digit of a half-typed move. */
  row: number | undefined;
  /** Why the last move was refused, until the next digit. */
  refusal = "";

  constructor(match: Match, nowMs: () => number) {
    this.match = match;
    this.#nowMs = nowMs;
    this.#lastMs = nowMs();
    this.#letOpponentMove();
  }

  runClock(): void {
    const nowMs = this.#nowMs();
    this.match.advance(nowMs - this.#lastMs);
    this.#lastMs = nowMs;
  }

  /** Any key but a digit is ignored, and so is every key once the game is over. */
  type(key: string): void {
    if (!/^\d$/.test(key) || this.match.isOver) return;
    const { row } = this;
    this.refusal = "";
    this.row = row === undefined ? Number(key) : undefined;
    if (row !== undefined) this.#move(row, Number(key));
  }

  #move(row: number, column: number): void {
    const { board } = this.match;
    const cell = board.cellAt(row - 1, column - 1);
    this.runClock();
    if (cell === undefined) this.refusal = `Row ${row}, column ${column} is off the board.`;
    else if (board.play(cell)) this.#letOpponentMove();
    else this.refusal = `Row ${row}, column ${column} is taken.`;
  }

  #letOpponentMove(): void {
    const thinking = this.match.think();
    if (!thinking) return;
    const cell = finish(thinking);
    this.runClock();
    this.match.board.play(cell);
  }
}
