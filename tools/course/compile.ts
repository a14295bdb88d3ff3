import { type Compilation, compile } from "../compiler/compile.js";
import { compileFolder, openSources } from "../compiler/disk.js";
import { EXERCISE, SOURCE_FOLDER } from "./exercise.js";

/** Throws at the first fault. */
export function compileExercise(dir: string): Compilation {
  return compileFolder(dir, EXERCISE, SOURCE_FOLDER);
}

/** A file that has a fault is replaced by one that names the fault when it is used. */
export function compileLeniently(dir: string): Compilation {
  return compile(openSources(dir, SOURCE_FOLDER), EXERCISE);
}
