import type { Program } from "../../mcu-app/console/program.js";
import { exerciseProgram } from "../../mcu-app/exercise/runtime.js";
import { joinFiles } from "../compiler/compile.js";
import { compileExercise } from "./compile.js";
import { evaluate } from "./evaluate.js";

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
export function loadProgram(dir: string, isInteractive: boolean): Program {
  const log = isInteractive && process.stderr.isTTY ? logAtExit() : console.error;
  return exerciseProgram({ files: evaluate(joinFiles(compileExercise(dir))), log });
}
