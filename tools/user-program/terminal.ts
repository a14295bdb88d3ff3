import type { Program } from "../../mcu-app/console/program.js";
import { exerciseProgram } from "../../mcu-app/exercise/runtime.js";
import { GAMES } from "../../mcu-app/main.js";
import { ownGameProgram } from "../../mcu-app/own-game/program.js";
import { joinFiles } from "../compiler/compile.js";
import { evaluate } from "../course/evaluate.js";
import { compileProgram, type ProgramFolder } from "./folder.js";

const MOST_KEPT_LINES = 1000;

/** The board fills the terminal, so the last of a program's lines are shown when it is given back. */
function logAtExit(): (line: string) => void {
  const lines: string[] = [];
  let isWaiting = false;
  return (line: string): void => {
    if (!isWaiting) process.once("exit", () => console.error(lines.join("\n")));
    isWaiting = true;
    if (lines.push(line) > MOST_KEPT_LINES) lines.shift();
  };
}

/** Its `console.log` goes to standard error, since standard output may be JSON. */
export function loadProgram(folder: ProgramFolder, isInteractive: boolean): Program {
  const log = isInteractive && process.stderr.isTTY ? logAtExit() : console.error;
  const compiled = { files: evaluate(joinFiles(compileProgram(folder))), log };
  return folder.sort === "game" ? ownGameProgram(compiled, GAMES) : exerciseProgram(compiled);
}
