import type { Program } from "../../mcu-app/console/program.js";
import { type Exercise, exerciseProgram } from "../../mcu-app/exercise/runtime.js";
import { GAMES } from "../../mcu-app/main.js";
import { ownGameProgram } from "../../mcu-app/own-game/program.js";
import type { Sort } from "./sorts.js";

/** What a virtual board runs, given a user's compiled files. It needs no Node. */
export function programOf(sort: Sort, compiled: Exercise): Program {
  return sort === "game" ? ownGameProgram(compiled, GAMES) : exerciseProgram(compiled);
}
