/**
 * Joins the console to the built-in games. A build of a user's own program puts another module in
 * the place of this one.
 */
import { consoleProgram } from "./console/firmware.js";
import type { Game } from "./console/game.js";
import type { Program } from "./console/program.js";
import * as listed from "./games/index.js";
import { freeze } from "./lib/freeze.js";

export const GAMES: readonly Game[] = freeze(
  Object.values<Game>(listed).sort((one, other) => one.number - other.number),
);

export const PROGRAM: Program = consoleProgram(GAMES);
