/** The steps that the trials are made of. Each overlooks what has already cost points. */
import { TASK } from "../../task.js";
import { show } from "../exam.js";
import {
  describeEntry,
  describeLeds,
  describeScoreLeds,
  hasRepeats,
  numbersIn,
  showsCode,
  showsEntry,
} from "../reading.js";
import type { Sitting } from "../sitting.js";
import { MISSES, passWelcome, SECRET, type Table } from "../table.js";
import { FAIR_CODES } from "./generate-code.js";
import { acceptedScores } from "./get-score.js";
import { hasLeft, READABLE_MS, recordEnd, takesGuess } from "./playable.js";
import { FILLS_ROW, LED_PARTS, SHOWS_GUESS, SHOWS_NUMBERS } from "./rendering.js";

export const SCORED = "guesses are scored";

/** Time for the longest text to scroll round. */
const RETURN_MS = 30_000;
/** Time to be sure that nothing more is going to happen. */
export const SETTLE_MS = 300;
/** Half of all codes repeat a digit, so a main() that allows it seldom gets through so many. */
const LATER_GAMES = 5;

export function hasFailed({ failed }: Table, ...titles: string[]): boolean {
  return titles.some((title) => failed.has(title));
}

export function expectLeds(table: Table, game: Sitting, ...wanted: string[]): void {
  if (hasFailed(table, ...LED_PARTS)) return;
  const got = (): string => describeLeds(table.board.leds);
  if (!game.waitFor(() => wanted.includes(got()))) game.fail(wanted[0], got());
}

/** It asks for no more than renderHistory has been found to do. */
export function expectEntry(table: Table, game: Sitting, tryNumber: number, guess: string): void {
  if (hasFailed(table, SHOWS_GUESS)) return;
  const scores = acceptedScores(table, game.secret, guess);
  const entries = scores.map((score) => ({ ...score, tryNumber, guess }));
  const isShown = (): boolean =>
    hasFailed(table, SHOWS_NUMBERS, FILLS_ROW)
      ? showsCode(game.screen.top, guess)
      : entries.some((entry) => showsEntry(game.screen.top, entry, table.course.tries));
  if (!game.waitFor(isShown)) game.fail(describeEntry(entries[0]), show(game.screen.top));
  // A win may have a light show.
  if (!table.board.screens.some(({ top }) => showsCode(top, game.secret)))
    expectLeds(table, game, ...scores.map(describeScoreLeds));
}

export function expectGuessToStay(game: Sitting, guess: string): void {
  game.wait(SETTLE_MS);
  game.expectGuess(guess);
}

/** Plays each key, and expects the try of that number on the top row. */
export function browse(table: Table, game: Sitting, keys: string, ...tryNumbers: number[]): void {
  tryNumbers.forEach((tryNumber, at) => {
    game.tap(keys[at]);
    game.wait(100);
    expectEntry(table, game, tryNumber, MISSES[tryNumber - 1]);
  });
}

export function expectEnd(
  table: Table,
  game: Sitting,
  rows: string[],
  what: string,
  shows: (row: string) => boolean,
): void {
  const got = (): string => show(game.screen.bottom);
  if (!rows.some(shows))
    game.fail(`${what} on the bottom row within ${TASK.readableSeconds} seconds`, got());
  if (!game.waitFor(() => shows(game.screen.bottom), RETURN_MS))
    game.fail(`${what} to stay, or to come back`, got());
  if (!hasLeft(table) && takesGuess(table, game)) game.fail("the game to be over", got());
}

export function expectWin(table: Table, game: Sitting, tries: number): string[] {
  game.dial(game.secret);
  const { secret } = game;
  const rows = recordEnd(game);
  if (!hasLeft(table) && !hasFailed(table, SCORED)) expectEntry(table, game, tries, secret);
  expectEnd(table, game, rows, `a win, with the number ${tries},`, (row) =>
    numbersIn(row).includes(tries),
  );
  return rows;
}

export function won(table: Table): Sitting {
  const game = table.afterMisses(2);
  game.submit(SECRET);
  return game;
}

export function lost(table: Table): Sitting {
  const game = table.atLastTry();
  game.dial(MISSES[table.course.tries - 1]);
  game.tap("e");
  return game;
}

export function expectToStay(table: Table, game: Sitting): void {
  game.wait(SETTLE_MS);
  if (hasLeft(table)) game.fail("the end screen to stay", "playGame to return");
}

export function expectToLeave(table: Table, game: Sitting): void {
  game.tap("e");
  if (!game.waitFor(() => hasLeft(table)))
    game.fail("playGame to return", show(game.screen.bottom));
}

/** Each is won at the first try. */
export function playLaterGames(table: Table, game: Sitting): void {
  const { secrets } = table.board;
  for (let count = 2; count <= 1 + LATER_GAMES; count++) {
    const { secret: last } = game;
    game.submit(last);
    game.wait(count === 2 ? READABLE_MS : 600);
    for (let taps = 0; taps < 4 && secrets.length < count; taps++) game.tap("e");
    passWelcome(game, table, count);
    if (!game.waitFor(() => !showsCode(game.screen.top, last) || game.secret === last))
      game.fail("a top row without the last game's guess", show(game.screen.top));
    if (hasFailed(table, FAIR_CODES)) return;
    if (!/^"\d{4}"$/.test(secrets[count - 1]) || hasRepeats(game.secret))
      game.fail("a secret of four different digits", secrets[count - 1]);
  }
  if (new Set(secrets.slice(1)).size < 2)
    game.fail("a new secret for each game", `${game.secret} in ${LATER_GAMES} games running`);
}
