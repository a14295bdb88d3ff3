/** A user's program on disk: a student's exercise, or a game of their own. */
import { type Compilation, compile } from "../compiler/compile.js";
import { compileFolder, openSources } from "../compiler/disk.js";
import type { Sources } from "../compiler/sources.js";
import { SORTS, type Sort } from "./sorts.js";

export interface ProgramFolder {
  readonly sort: Sort;
  readonly dir: string;
}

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
