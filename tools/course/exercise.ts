/** What sort of program a student's is. */
import { BOARD_MODULE, GAME_FILE, LCD_FILE, MAIN_FILE } from "../../mcu-app/exercise/modules.js";
import type { ProgramKind } from "../compiler/compile.js";

export const SOURCE_FOLDER = "ps6/";
export const README_NAME = /^readme(\.(md|txt|markdown))*$/i;

export const EXERCISE: ProgramKind = {
  entries: [MAIN_FILE, GAME_FILE, LCD_FILE],
  outside: [BOARD_MODULE],
  globals: ["Promise", "Date", "console", "setTimeout", "setInterval"],
};
