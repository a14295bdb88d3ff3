import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Game } from "../../../mcu-app/console/game.js";
import { GAMES } from "../../../mcu-app/main.js";
import type { ArcadePlayer } from "../../../sim/arcade/player.js";
import { UsageError } from "../../errors.js";
import { PROJECT_DIR } from "../../files.js";

export type PlayerClass = new (seed?: number) => ArcadePlayer;

/** A game's test player is the default export of tools/dev/players/NAME.ts, if it has one. */
export async function loadPlayer({ name }: Pick<Game, "name">): Promise<PlayerClass | undefined> {
  const file = `tools/dev/players/${name}.ts`;
  if (!existsSync(join(PROJECT_DIR, file))) return undefined;
  try {
    return (await import(pathToFileURL(join(PROJECT_DIR, file)).href)).default;
  } catch (error) {
    throw new UsageError(`${file} is out of step with its game: ${(error as Error).message}`);
  }
}

export function findGame(name: string, games: readonly Game[] = GAMES): Game {
  const game = games.find((listed) => listed.name === name);
  if (game) return game;
  const names = games.map((listed) => listed.name).join(", ");
  throw new UsageError(`"${name}" is not one of these games: ${names}`);
}
