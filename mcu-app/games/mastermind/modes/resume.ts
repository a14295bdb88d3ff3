import { confirm, type Screen } from "../../../console/index.js";
import { afterRestart } from "../rules/duel.js";
import { goesOn, type Match } from "../rules/match.js";
import { givenMatch, type Setup, withoutOffer } from "../rules/profile.js";
import { begin, type MastermindShell } from "../shell.js";
import { TEXTS } from "../texts.js";
import { nextClassic, playClassic, startClassic } from "./classic.js";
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

/** "No" leaves no screen open, so the console opens the game again, now with nothing to ask. */
function askAbout(shell: MastermindShell, offer: Setup): Screen {
  shell.state = withoutOffer(shell.state);
  return confirm(shell, TEXTS.endSavedGame, () => {
    const given = givenMatch(offer);
    shell.show(given ? playClassic(shell, begin(shell, given)) : startClassic(shell));
  });
}

/** Goes on with the saved match, or with a new classic game if that is over. */
export function resume(shell: MastermindShell): Screen {
  const { match, offer } = shell.state;
  if (offer) return askAbout(shell, offer);
  return match && goesOn(match) ? playMatch(shell, match) : nextClassic(shell);
}
