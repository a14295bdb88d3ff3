/** One game between two players, with their clocks: what the board and the terminal both play. */
import type { Task } from "../../../lib/task.js";
import { chooseMove, type Level } from "../opponent/levels.js";
import { Board, type Mark, O, X } from "./board.js";
import type { Size } from "./size.js";

export interface Setup extends Size {
  /** With none, two people play. */
  readonly opponent: Level | undefined;
  readonly opponentFirst: boolean;
}

/** 99:59, which is all that a clock has room for. */
export const LONGEST_THINKING_MS = 5_999_000;

/** As in "1:07". */
export function formatClock(durationMs: number): string {
  const seconds = Math.floor(durationMs / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export class Match {
  readonly setup: Setup;
  readonly seed: number;
  readonly board: Board;
  #noughtsMs = 0;
  #crossesMs = 0;
  /** For O and for X: the most that restarts may have taken off the clock. */
  readonly #lostMs: readonly number[];

  constructor(setup: Setup, seed: number, lostMs: readonly number[] = [0, 0]) {
    this.#lostMs = lostMs;
    this.setup = setup;
    this.seed = seed;
    this.board = new Board(setup);
  }

  get isOver(): boolean {
    return this.board.result !== "open";
  }

  get opponentMark(): Mark | undefined {
    if (!this.setup.opponent) return undefined;
    return this.setup.opponentFirst ? O : X;
  }

  get isOpponentsTurn(): boolean {
    return !this.isOver && this.board.turn === this.opponentMark;
  }

  /** After a draw between two people, the one who surely thought for less time. */
  get quicker(): Mark | undefined {
    if (this.board.result !== "draw" || this.setup.opponent) return undefined;
    if (this.#noughtsMs + this.lostMs(O) < this.#crossesMs) return O;
    return this.#crossesMs + this.lostMs(X) < this.#noughtsMs ? X : undefined;
  }

  lostMs(mark: Mark): number {
    return this.#lostMs[mark === O ? 0 : 1];
  }

  thinkingMs(mark: Mark): number {
    return mark === O ? this.#noughtsMs : this.#crossesMs;
  }

  addThinking(mark: Mark, elapsedMs: number): void {
    const totalMs = Math.min(this.thinkingMs(mark) + elapsedMs, LONGEST_THINKING_MS);
    if (mark === O) this.#noughtsMs = totalMs;
    else this.#crossesMs = totalMs;
  }

  /** Runs the clock of the player to move. */
  advance(elapsedMs: number): void {
    if (!this.isOver) this.addThinking(this.board.turn, elapsedMs);
  }

  /** The search for the opponent's move, if it is to move. */
  think(): Task<number> | undefined {
    const { opponent } = this.setup;
    return opponent && this.isOpponentsTurn
      ? chooseMove(this.board, opponent, this.seed)
      : undefined;
  }
}
