import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Game } from "../../../mcu-app/console/game.js";
import { GAMES } from "../../../mcu-app/main.js";
import type { ArcadePlayer } from "../../../sim/arcade/player.js";
import { UsageError } from "../../errors.js";
import { PROJECT_DIR } from "../../files.js";

export type PlayerClass = new (seed?: number) => ArcadePlayer;

/** A game's test player is the default export of test/games/NAME/player.js, if it has one. */
export async function loadPlayer({ name }: Game): Promise<PlayerClass | undefined> {
  const file = join(PROJECT_DIR, "test", "games", name, "player.js");
  return existsSync(file) ? (await import(pathToFileURL(file).href)).default : undefined;
}

export function findGame(name: string, games: readonly Game[] = GAMES): Game {
  const game = games.find((listed) => listed.name === name);
  if (game) return game;
  const names = games.map((listed) => listed.name).join(", ");
  throw new UsageError(`"${name}" is not one of these games: ${names}`);
}
