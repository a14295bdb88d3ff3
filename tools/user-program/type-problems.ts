import type { Compilation } from "../compiler/compile.js";
import { describeProblem, type Problem, type Sources } from "../compiler/sources.js";
import { TypeChecker } from "../compiler/type-checker.js";
import { readExerciseDeclarations } from "../course/marker-parts.js";
import { selectChecked } from "../course/marking/checks/structure.js";
import { UsageError } from "../errors.js";
import { readGameDeclarations } from "../own-game/declarations.js";
import { compileLeniently, openProgram, type ProgramFolder } from "./folder.js";

/** They are kept, so that later checks are quick. */
const checkers: Partial<Record<ProgramFolder["sort"], TypeChecker>> = {};

function selectUsed(sources: Sources, { files }: Compilation): Map<string, string> {
  return new Map([...files.keys()].map((path) => [path, sources.get(path) ?? ""]));
}

/** Wrong types, and promises that are not awaited. An exercise is judged as the marker would. */
export function findTypeProblems(folder: ProgramFolder): Problem[] {
  const compilation = compileLeniently(folder);
  if (compilation.faults.length > 0) return [...compilation.faults];
  const isGame = folder.sort === "game";
  const read = isGame ? readGameDeclarations : readExerciseDeclarations;
  const checker = checkers[folder.sort] ?? new TypeChecker(read());
  checkers[folder.sort] = checker;
  checker.update((isGame ? selectUsed : selectChecked)(openProgram(folder), compilation));
  return [...checker.findErrors(), ...checker.findMissingAwaits()];
}

/** The same as lines of text, for a host that goes on whatever becomes of the folder. */
export function describeTypeProblems(folder: ProgramFolder): string[] {
  try {
    return findTypeProblems(folder).map(describeProblem);
  } catch (error) {
    if (error instanceof UsageError) return [error.message];
    throw error;
  }
}
