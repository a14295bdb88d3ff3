/** The one thing that a pass cannot do without. It overlooks every fault that a player could. */
import { TASK } from "../../task.js";
import { show } from "../exam.js";
import { AFTER_ENTER_MS, type Sitting } from "../sitting.js";
import { passWelcome, SECRET, type Table } from "../table.js";

export const READABLE_MS: number = 1000 * TASK.readableSeconds;
/** A game that has a try too many can still be lost. */
const SPARE_TRIES = 3;

/** Whether the first playGame has returned. */
export function hasLeft({ board }: Table): boolean {
  return board.secrets.length > 1 || !board.isPlaying;
}

/** Whether a button still changes the guess. An end screen's words are free, so this tells it. */
export function takesGuess(table: Table, game: Sitting): boolean {
  for (let taps = 0; taps < 2 && !hasLeft(table); taps++) {
    game.waitFor(() => game.guess !== undefined);
    const before = game.guess ?? "none";
    const isRaised = (): boolean =>
      game.guess !== before && !!game.guess?.startsWith(before.slice(0, 3));
    game.tap("4");
    if (game.waitFor(isRaised, 300)) return !hasLeft(table);
  }
  return false;
}

/** Presses ENTER, and gives what the bottom row shows while the end has to be readable. */
export function recordEnd(game: Sitting): string[] {
  const screens = game.record(() => {
    game.tap("e");
    game.wait(Math.max(0, READABLE_MS - AFTER_ENTER_MS - game.pace.pauseMs));
  });
  return screens.map(({ bottom }) => bottom).filter((row) => row !== screens[0].bottom);
}

export function expectUnlikeLoss(game: Sitting, winRows: string[], lossRows: string[]): void {
  if (winRows.length > 0 && winRows.every((row) => lossRows.includes(row)))
    game.fail("a win", `${show(game.screen.bottom)}, as after a loss`);
}

function enter(table: Table): Sitting {
  const game = table.switchOn(true);
  passWelcome(game, table);
  return game;
}

function playToLoss(table: Table): string[] {
  const { tries } = table.course;
  const game = enter(table);
  let misses = 0;
  let rows: string[] = [];
  while (takesGuess(table, game)) {
    if (++misses > tries + SPARE_TRIES)
      game.fail(`a loss after ${tries} tries`, "a game that goes on");
    const from = table.board.screens.length;
    game.tap("e");
    game.waitFor(() => game.guess === "0000", READABLE_MS);
    rows = table.board.screens.slice(from).map(({ bottom }) => bottom);
  }
  if (misses < tries / 2)
    game.fail(`a game of ${tries} tries`, `one that takes no guess after ${misses}`);
  return rows;
}

export function expectPlayable(table: Table): void {
  const lossRows = playToLoss(table);
  const game = enter(table);
  game.submit("0100");
  game.dial(SECRET);
  const winRows = recordEnd(game);
  if (takesGuess(table, game)) game.fail("a win", "a game that goes on");
  expectUnlikeLoss(game, winRows, lossRows);
}
