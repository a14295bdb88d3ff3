/** Has a player play rounds of an arcade game, on any board. */

import { PICO_WIRING } from "../../mcu-app/boards/wiring.js";
import type { ArcadeGame } from "../../mcu-app/console/arcade/arcade.js";
import { NO_PROGRESS } from "../../mcu-app/console/arcade/progress.js";
import { ARCADE_TEXTS } from "../../mcu-app/console/arcade/texts.js";
import { consoleProgram } from "../../mcu-app/console/firmware.js";
import type { Game, Outcome } from "../../mcu-app/console/game.js";
import { DOUBLE_PRESS_MS } from "../../mcu-app/console/input/slips.js";
import { LANGUAGES, type Language, type Text, translate } from "../../mcu-app/console/text.js";
import type { Wiring } from "../../mcu-app/drivers/wiring.js";
import type { Board } from "../board.js";
import { Breadboard } from "../parts/breadboard.js";
import { USUAL_RISE_NS } from "../parts/i2c-bus.js";
import { changeSaved } from "../saved.js";
import { Player } from "../script/player.js";
import { readRow } from "../snapshot.js";
import { VirtualBoard } from "../virtual-board.js";
import { ArcadePlayer } from "./player.js";
import type { View } from "./view.js";

const REDRAW_MS = 100;
const MOST_THINKING_MS = 30_000;
const MOST_ROUND_MS: number = 10 * 60_000;

export interface RoundSetup {
  readonly level?: number;
  /** Of the level's layout. */
  readonly number?: number;
  readonly lcd?: Wiring["lcd"];
  readonly language?: Language;
}

interface PlayedRound extends Outcome {
  /** From the end of the countdown to the result. */
  readonly durationMs: number;
}

export class EndlessRound extends Error {}

export function isArcadeGame(game: Game): game is ArcadeGame {
  return "arcade" in game;
}

/** A virtual board that shows a game's first card. Whatever the game throws is thrown on. */
export function arcadeBoard(game: Game, setup: RoundSetup = {}): Board {
  const { level = 1, number = 1, lcd = "16x2", language } = setup;
  const parts = new Breadboard({ ...PICO_WIRING, lcd }, { riseNs: USUAL_RISE_NS });
  if (isArcadeGame(game)) changeSaved(parts.flash, game, () => ({ ...NO_PROGRESS, level, number }));
  const board = new VirtualBoard(parts, {
    program: consoleProgram([game]),
    launch: { game: game.name, language, seed: number, skipsWelcome: true },
    onError(error: unknown): void {
      throw error;
    },
  });
  new Player(board).switchOn();
  return board;
}

function isCountingDown(view: View): boolean {
  return /\[[123]\]/.test(view.text(0));
}

function startsAs(row: string, text: Text): boolean {
  return LANGUAGES.some((language) => row.startsWith(translate(text, language).split("%")[0]));
}

/** What the first page of a result says, in any language. */
function readResult({ parts }: Board): Outcome | undefined {
  const row = readRow(parts, 0);
  const isWon = startsAs(row, ARCADE_TEXTS.won);
  if (!isWon && !startsAs(row, ARCADE_TEXTS.lost)) return undefined;
  return { isWon, score: Number(/\d+/.exec(row)?.[0]) };
}

/** Presses ENTER on a card or a result, and waits for the end of the countdown. */
export function startRound(board: Board, onView?: (view: View) => void): void {
  const idle = new ArcadePlayer();
  const waitFor = (isThere: (view: View) => boolean, what: string): void => {
    const look = (view: View): boolean => {
      onView?.(view);
      return isThere(view);
    };
    if (!idle.play(board, look, MOST_THINKING_MS)) throw new Error(`${what} has not come`);
  };
  waitFor((view) => view.text(view.rows - 1).startsWith("ENTER"), "the prompt for ENTER");
  // An ENTER may have just opened this card, and another so soon would be taken for a slip.
  board.advance(DOUBLE_PRESS_MS);
  new Player(board).play("e");
  waitFor(isCountingDown, "the countdown");
  waitFor((view) => !isCountingDown(view), "the start");
}

/** From a card or a result to the next result, whose score it gives. `onView` sees all of it. */
export function playRound(
  board: Board,
  player: ArcadePlayer,
  onView?: (view: View) => void,
): PlayedRound {
  const { clock, lcd } = board.parts;
  startRound(board, onView);
  const startUs = clock.nowUs;
  const hasResult = (view: View): boolean => {
    onView?.(view);
    return readResult(board) !== undefined;
  };
  if (!player.play(board, hasResult, MOST_ROUND_MS))
    throw new EndlessRound("the round does not end");
  const durationMs = (clock.nowUs - startUs) / 1000;
  // The first word may be on the display before the score is.
  board.advance(REDRAW_MS);
  if (lcd.violations.length > 0) throw new Error(`the LCD reports: ${lcd.violations[0]}`);
  return { ...(readResult(board) as Outcome), durationMs };
}

/** Plays the layouts numbered from 1 to `count`, each on a new board and with a seed of its own. */
export function playRounds(
  game: Game,
  Kind: new (seed: number) => ArcadePlayer,
  count: number,
  setup: RoundSetup = {},
): PlayedRound[] {
  return Array.from({ length: count }, (_, at) =>
    playRound(arcadeBoard(game, { ...setup, number: at + 1 }), new Kind(at + 1)),
  );
}
