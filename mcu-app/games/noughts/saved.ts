/** What noughts and crosses keeps. A game is saved as its moves, and checked by playing them again. */
import { demand, freeze, LOST_AT_A_CUT_MS, type Reader, type Writer } from "../../console/index.js";
import { LEVELS, type Level } from "./opponent/levels.js";
import { type Mark, nameOf, O, X } from "./rules/board.js";
import { LONGEST_THINKING_MS, Match, type Setup } from "./rules/match.js";
import { DEFAULT_SIZE, isPlayable } from "./rules/size.js";

/** A saved record holds positions in this list: add to its end only. */
export const OPPONENTS: readonly (Level | undefined)[] = freeze([undefined, ...LEVELS]);

interface SavedGame {
  readonly setup: Setup;
  readonly seed: number;
  readonly noughtsMs: number;
  readonly crossesMs: number;
  readonly moves: readonly number[];
  /** For O and for X: the most that the clock lacks, if the game has to go on from this save. */
  readonly lostMs: readonly number[];
}

/** A draw or a win against the board. */
interface Feat {
  readonly level: Level;
  readonly isWin: boolean;
}

export interface State {
  /** For the next game. */
  readonly setup: Setup;
  readonly best: Feat | undefined;
  /** A game that is not over, and that a person has moved in. */
  readonly game: SavedGame | undefined;
}

export const FRESH: State = freeze({
  setup: { ...DEFAULT_SIZE, opponent: "normal", opponentFirst: false },
  best: undefined,
  game: undefined,
});

/** A draw at one level ranks above a win at the level below. */
function rankOf(feat: Feat | undefined): number {
  return feat ? 2 * LEVELS.indexOf(feat.level) + Number(feat.isWin) : -1;
}

function featOf({ setup, board, opponentMark }: Match): Feat | undefined {
  if (!setup.opponent || !opponentMark) return undefined;
  if (board.result === "open" || board.result === nameOf(opponentMark)) return undefined;
  return { level: setup.opponent, isWin: board.result !== "draw" };
}

/** The state with this match as it stands. A clock that `isRunning` will be behind after a restart. */
export function withMatch(state: State, match: Match, isRunning: boolean): State {
  const { setup, seed, board } = match;
  const atRiskMs = (mark: Mark): number =>
    isRunning && mark === board.turn ? LOST_AT_A_CUT_MS : 0;
  const lostMs = (mark: Mark): number =>
    Math.min(match.lostMs(mark) + atRiskMs(mark), LONGEST_THINKING_MS);
  const feat = featOf(match);
  const isWorthKeeping = !match.isOver && board.moves.length > (match.opponentMark === O ? 1 : 0);
  const game = {
    setup,
    seed,
    noughtsMs: Math.floor(match.thinkingMs(O)),
    crossesMs: Math.floor(match.thinkingMs(X)),
    moves: board.moves.slice(),
    lostMs: [lostMs(O), lostMs(X)],
  };
  return {
    setup: state.setup,
    best: rankOf(feat) > rankOf(state.best) ? feat : state.best,
    game: isWorthKeeping ? game : undefined,
  };
}

export function replay({ setup, seed, noughtsMs, crossesMs, moves, lostMs }: SavedGame): Match {
  const match = new Match(setup, seed, lostMs);
  for (const cell of moves) demand(match.board.play(cell), "move");
  match.addThinking(O, noughtsMs);
  match.addThinking(X, crossesMs);
  return match;
}

function writeSetup(setup: Setup, out: Writer): void {
  out.number(setup.width);
  out.number(setup.height);
  out.number(setup.count);
  out.choice(OPPONENTS, setup.opponent);
  out.flag(setup.opponentFirst);
}

function readSetup(input: Reader): Setup {
  const size = { width: input.number(), height: input.number(), count: input.number() };
  demand(isPlayable(size), "size");
  return { ...size, opponent: input.choice(OPPONENTS), opponentFirst: input.flag() };
}

/** Version 1.0.0 saved none, and the power may have gone while its clock ran. */
function readLostMs(input: Reader, moveCount: number): number[] {
  if (input.hasMore) return [input.number(3), input.number(3)];
  return moveCount % 2 === 0 ? [LOST_AT_A_CUT_MS, 0] : [0, LOST_AT_A_CUT_MS];
}

function readGame(input: Reader): SavedGame {
  const played = {
    setup: readSetup(input),
    seed: input.number(4),
    noughtsMs: input.number(3),
    crossesMs: input.number(3),
    moves: Array.from({ length: input.number() }, () => input.number()),
  };
  const game = { ...played, lostMs: readLostMs(input, played.moves.length) };
  demand(Math.max(game.noughtsMs, game.crossesMs, ...game.lostMs) <= LONGEST_THINKING_MS, "clock");
  demand(!replay(game).isOver, "game");
  return game;
}

export function writeState({ setup, best, game }: State, out: Writer): void {
  writeSetup(setup, out);
  out.choice(OPPONENTS, best?.level);
  if (best) out.flag(best.isWin);
  out.flag(game !== undefined);
  if (!game) return;
  writeSetup(game.setup, out);
  out.number(game.seed, 4);
  out.number(game.noughtsMs, 3);
  out.number(game.crossesMs, 3);
  out.number(game.moves.length);
  for (const cell of game.moves) out.number(cell);
  for (const lostMs of game.lostMs) out.number(lostMs, 3);
}

export function readState(input: Reader): State {
  const setup = readSetup(input);
  const level = input.choice(OPPONENTS);
  const best = level && { level, isWin: input.flag() };
  return { setup, best, game: input.flag() ? readGame(input) : undefined };
}
