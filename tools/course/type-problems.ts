import { compile } from "../compiler/compile.js";
import { openSources } from "../compiler/disk.js";
import type { Problem } from "../compiler/sources.js";
import { TypeChecker } from "../compiler/type-checker.js";
import { EXERCISE, SOURCE_FOLDER } from "./exercise.js";
import { readExerciseDeclarations } from "./marker-parts.js";
import { selectChecked } from "./marking/checks/structure.js";

let checker: TypeChecker | undefined;

/** What the marker would say of the types in a folder, and of promises that are not awaited. */
export function findTypeProblems(dir: string): Problem[] {
  const sources = openSources(dir, SOURCE_FOLDER);
  const compilation = compile(sources, EXERCISE);
  if (compilation.faults.length > 0) return [...compilation.faults];
  checker ??= new TypeChecker(readExerciseDeclarations());
  checker.update(selectChecked(sources, compilation));
  return [...checker.findErrors(), ...checker.findMissingAwaits()];
}
