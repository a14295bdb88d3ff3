/** Plays piped input, where each line is the keys of one game. No time passes, so there are no clocks. */
import { once } from "node:events";
import type { Match } from "../../../mcu-app/games/noughts/rules/match.js";
import { wantsColour } from "../../../sim/terminal/drawing.js";
import { streamLines } from "../piped-lines.js";
import { drawGrid, drawStatus, painter } from "./drawing.js";
import { nameCell, TypedGame } from "./typed-game.js";

/** The largest board is full after 162 keys. */
const LONGEST_LINE = 10_000;

export function playLine(match: Match, keys: string): TypedGame {
  const game = new TypedGame(match, () => 0);
  for (const key of keys) {
    if (key === "q") break;
    game.type(key);
  }
  return game;
}

function formatJson({ match: { board } }: TypedGame): string {
  const moves = board.moves.map((cell) => nameCell(board, cell));
  return JSON.stringify({ result: board.result, moves });
}

function formatGrid(game: TypedGame): string {
  const paint = painter(wantsColour(process.stdout));
  return [...drawGrid(game, paint), drawStatus(game, paint)].join("\n");
}

export async function playPiped(newMatch: () => Match, asJson: boolean): Promise<void> {
  const { stdout } = process;
  const format = asJson ? formatJson : formatGrid;
  for await (const keys of streamLines(LONGEST_LINE)) {
    if (keys.trim() === "") continue;
    // Waiting for a slow reader keeps the memory flat.
    if (!stdout.write(`${format(playLine(newMatch(), keys))}\n`)) await once(stdout, "drain");
  }
}
