import type { Screen } from "../../../console/index.js";
import { afterRestart } from "../rules/duel.js";
import { goesOn, type Match } from "../rules/match.js";
import type { MastermindShell } from "../shell.js";
import { nextClassic, playClassic } from "./classic.js";
import { playDuel } from "./duel.js";
import { playPuzzle } from "./puzzle.js";
import { playReverse } from "./reverse.js";

/** A match as it stands. */
export function playMatch(shell: MastermindShell, match: Match): Screen {
  if (match.mode === "classic") return playClassic(shell, match);
  if (match.mode === "puzzle") return playPuzzle(shell, match);
  return match.mode === "reverse"
    ? playReverse(shell, match)
    : playDuel(shell, afterRestart(match));
}

/** Goes on with the saved match, or with a new classic game if that is over. */
export function resume(shell: MastermindShell): Screen {
  const { match } = shell.state;
  return match && goesOn(match) ? playMatch(shell, match) : nextClassic(shell);
}
