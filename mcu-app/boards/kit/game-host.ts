/** Takes the place of mcu-app/main.ts in a kit's host for a game of one's own. */
import type { Game } from "../../console/game.js";
import type { Host, Program } from "../../console/program.js";
import * as listed from "../../games/index.js";
import { ownGameProgram } from "../../own-game/program.js";
import { importMod } from "./mod.js";

const GAMES: readonly Game[] = Object.freeze(Object.values(listed));

export const PROGRAM: Pick<Program, "start"> = Object.freeze({
  start: (host: Host) => ownGameProgram(importMod(), GAMES).start(host),
});
