/** The two ways in which a match is saved. */
import type { Shell } from "../../console/index.js";
import type { Match } from "./rules/match.js";
import { afterMove, afterStart, type Profile } from "./rules/profile.js";

export type MastermindShell = Shell<Profile>;

/** Makes a new match the current one, and gives it back. */
export function begin<Kind extends Match>(shell: MastermindShell, match: Kind): Kind {
  shell.save(afterStart(shell.state, match));
  return match;
}

/** Saves a move in the current match. */
export function record(shell: MastermindShell, match: Match): void {
  shell.save(afterMove(shell.state, match));
}
