/** --exercise and --game FOLDER: a user's own program. The compiler is loaded only for these. */
import { basename, dirname } from "node:path";
import { InvalidArgumentError, Option } from "commander";
import type { Plugin } from "esbuild";
import type { Program } from "../../mcu-app/console/program.js";
import { GAME_FILE } from "../../mcu-app/own-game/definition.js";
import { userPath } from "../files.js";
import type { Build } from "../sdk/mcconfig.js";
import type { ProgramFolder } from "../user-program/folder.js";
import type { FollowedProgram } from "../user-program/terminal.js";

export interface ProgramOptions {
  readonly exercise?: string;
  readonly game?: string;
}

export function exerciseOption(): Option {
  const firmwareOnly = ["game", "digits", "length", "repeat", "tries", "lang", "image"];
  return new Option(
    "--exercise <folder>",
    "a student's program, in the place of the games",
  ).conflicts(firmwareOnly);
}

/** A path such as ./snake, and not the name of a built-in game. */
export function isGameFolder(game: string | undefined): boolean {
  return game !== undefined && /^\.|[\\/]/.test(game);
}

/** For the commands that always bring all of the built-in games. */
export function gameFolderOption(): Option {
  return new Option("--game <folder>", "start with a game of your own, such as ./snake").argParser(
    (text) => {
      if (isGameFolder(text)) return text;
      throw new InvalidArgumentError(
        `Write a folder as ./${text}. The built-in games all come too.`,
      );
    },
  );
}

/** Its game.ts may be named in the place of the folder. */
export function gameFolder(path: string): ProgramFolder {
  return { sort: "game", dir: userPath(basename(path) === GAME_FILE ? dirname(path) : path) };
}

export function chooseProgram({ exercise, game }: ProgramOptions): ProgramFolder | undefined {
  if (exercise !== undefined) return { sort: "exercise", dir: userPath(exercise) };
  return game !== undefined && isGameFolder(game) ? gameFolder(game) : undefined;
}

export async function programInScript(options: ProgramOptions): Promise<Program | undefined> {
  const folder = chooseProgram(options);
  return folder && (await import("../user-program/terminal.js")).loadProgram(folder);
}

export async function programInTerminal(
  options: ProgramOptions,
): Promise<FollowedProgram | undefined> {
  const folder = chooseProgram(options);
  return folder && new (await import("../user-program/terminal.js")).FollowedProgram(folder);
}

export async function programInPage(options: ProgramOptions, isServed: boolean): Promise<Plugin[]> {
  const folder = chooseProgram(options);
  if (!folder) return [];
  return [(await import("../user-program/module.js")).programPlugin(folder, isServed)];
}

export async function programInBuild(
  options: ProgramOptions,
  outDir: string,
): Promise<Build["program"]> {
  const folder = chooseProgram(options);
  return folder && (await import("../user-program/module.js")).prepareBuild(folder, outDir);
}
