/** The two sorts of users' programs. It needs no Node. */
import type { ProgramKind } from "../compiler/compile.js";
import { EXERCISE, SOURCE_FOLDER } from "../course/exercise.js";
import { OWN_GAME } from "../own-game/kind.js";

export type Sort = "exercise" | "game";

/** `under` is the part of the folder that holds the sources. */
export const SORTS: Readonly<Record<Sort, { kind: ProgramKind; under: string }>> = {
  exercise: { kind: EXERCISE, under: SOURCE_FOLDER },
  game: { kind: OWN_GAME, under: "" },
};
