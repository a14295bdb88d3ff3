/** The solver's games, as text. */
import type { Clue } from "../../../mcu-app/games/mastermind/rules/score.js";
import { formatEntry } from "../../../mcu-app/games/mastermind/screens/history.js";
import { counted } from "./spelling.js";

const BAR_WIDTH = 40;

export function drawHistogram(lengths: readonly number[]): string {
  const worst = lengths.reduce((most, length) => Math.max(most, length));
  const counts = Array.from(
    { length: worst },
    (_, at) => lengths.filter((length) => length === at + 1).length,
  );
  const rows = counts.map((count, at) => {
    const bar = "#".repeat(Math.ceil((BAR_WIDTH * count) / Math.max(...counts)));
    return `${String(at + 1).padStart(7)} ${String(count).padStart(8)}  ${bar}`.trimEnd();
  });
  const total = lengths.reduce((sum, length) => sum + length);
  const mean = (total / lengths.length).toFixed(4);
  return [
    "guesses  secrets",
    ...rows,
    `${counted(lengths.length, "secret", "secrets")}: total ${total}, mean ${mean}, worst ${worst}`,
  ].join("\n");
}

export function describeGames(games: readonly Clue[][]): string[] {
  const length = (game: readonly Clue[]): string => counted(game.length, "guess", "guesses");
  if (games.length === 1) return [...games[0].map(formatEntry), `Solved in ${length(games[0])}.`];
  return games.map((game) => {
    const guesses = game.map(({ guess }) => guess);
    return `${guesses.at(-1)}: ${guesses.join(" ")} (${length(game)})`;
  });
}
