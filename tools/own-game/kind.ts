/** What sort of program a user's game is. */
import { GAME_FILE } from "../../mcu-app/own-game/definition.js";
import { CONSOLE_MODULE } from "../../mcu-app/own-game/program.js";
import type { ProgramKind } from "../compiler/compile.js";

export const OWN_GAME: ProgramKind = {
  entries: [GAME_FILE],
  outside: [CONSOLE_MODULE],
  globals: ["Math", "Date", "console", "Promise", "setTimeout", "setInterval"],
};
