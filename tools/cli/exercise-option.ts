/** --exercise, on every command that runs or builds the board. The compiler is loaded only for it. */
import { Option } from "commander";
import type { Plugin } from "esbuild";
import type { Program } from "../../mcu-app/console/program.js";
import { userPath } from "../files.js";
import type { Build } from "../sdk/mcconfig.js";

export interface ExerciseOptions {
  readonly exercise?: string;
}

export function exerciseOption(): Option {
  const firmwareOnly = ["game", "digits", "length", "repeat", "tries", "lang", "image"];
  return new Option(
    "--exercise <folder>",
    "a student's program, in the place of the games",
  ).conflicts(firmwareOnly);
}

export async function exerciseInTerminal(
  { exercise }: ExerciseOptions,
  isInteractive: boolean,
): Promise<Program | undefined> {
  if (exercise === undefined) return undefined;
  return (await import("../course/terminal.js")).loadProgram(userPath(exercise), isInteractive);
}

export async function exerciseInPage({ exercise }: ExerciseOptions): Promise<Plugin[]> {
  if (exercise === undefined) return [];
  return [(await import("../course/program-module.js")).exercisePlugin(userPath(exercise))];
}

export async function exerciseInBuild(
  { exercise }: ExerciseOptions,
  outDir: string,
): Promise<Build["program"]> {
  if (exercise === undefined) return undefined;
  return (await import("../course/program-module.js")).prepareBuild(userPath(exercise), outDir);
}
