/** A user's program on disk: a student's exercise, or a game of their own. */
import { type Compilation, compile, type ProgramKind } from "../compiler/compile.js";
import { compileFolder, openSources } from "../compiler/disk.js";
import type { Sources } from "../compiler/sources.js";
import { EXERCISE, SOURCE_FOLDER } from "../course/exercise.js";
import { OWN_GAME } from "../own-game/kind.js";

export interface ProgramFolder {
  readonly sort: "exercise" | "game";
  readonly dir: string;
}

/** `under` is the part of the folder that holds the sources. */
const SORTS: Readonly<Record<ProgramFolder["sort"], { kind: ProgramKind; under: string }>> = {
  exercise: { kind: EXERCISE, under: SOURCE_FOLDER },
  game: { kind: OWN_GAME, under: "" },
};

export function openProgram({ sort, dir }: ProgramFolder): Sources {
  return openSources(dir, SORTS[sort].under);
}

/** Throws at the first fault. */
export function compileProgram({ sort, dir }: ProgramFolder): Compilation {
  return compileFolder(dir, SORTS[sort].kind, SORTS[sort].under);
}

/** A file that has a fault is replaced by one that names the fault when it is used. */
export function compileLeniently(folder: ProgramFolder): Compilation {
  return compile(openProgram(folder), SORTS[folder.sort].kind);
}
