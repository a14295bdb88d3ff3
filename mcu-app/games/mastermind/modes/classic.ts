/** The base game: the board hides a secret, and the player breaks it. */
import {
  type Frame,
  fill,
  fixed,
  lines,
  paragraphs,
  type Screen,
  type Text,
} from "../../../console/index.js";
import { type Classic, newClassic } from "../rules/match.js";
import { afterStart, rulesOf } from "../rules/profile.js";
import type { Round } from "../rules/round.js";
import { BRACKET_KEYS, needsBrackets } from "../screens/code-editor.js";
import { playGame } from "../screens/game.js";
import { begin, type MastermindShell, record } from "../shell.js";
import { TEXTS } from "../texts.js";

/** On one row, the way to the menu comes up only for a player who has read the prompt thrice. */
const ONE_ROW_PROMPT: Text = fixed(lines(TEXTS.prompt, TEXTS.prompt, TEXTS.prompt, TEXTS.menuTip));
const PROMPT: Text = fixed(lines(TEXTS.prompt, TEXTS.menuTip));
/** Four buttons and four LEDs need a word of explanation for more places than that. */
const LONG_CODE_PROMPT: Text = fixed(
  lines(TEXTS.prompt, BRACKET_KEYS, TEXTS.blinkingLed, TEXTS.menuTip),
);

function prompt({ rows }: Frame): Text {
  return rows > 2 ? PROMPT : ONE_ROW_PROMPT;
}

function verdict({ history, secret }: Round, isWon: boolean): Text {
  return paragraphs(
    isWon ? fill(TEXTS.won, history.length) : fill(TEXTS.lost, secret),
    TEXTS.toNewGame,
  );
}

export function playClassic(shell: MastermindShell, match: Classic): Screen {
  return playGame(shell, match.round, {
    isContest: false,
    prompt: needsBrackets(match.round.rules.length) ? (): Text => LONG_CODE_PROMPT : prompt,
    verdict,
    onMove: (moved: Round): void => record(shell, { ...match, round: moved }),
    onLeave: (): void => shell.show(nextClassic(shell)),
  });
}

/** A new game in the place of any other. */
export function startClassic(shell: MastermindShell): Screen {
  return playClassic(shell, begin(shell, newClassic(rulesOf(shell.state), shell.random)));
}

/** A new game where none is under way. Until its first guess there is nothing to save. */
export function nextClassic(shell: MastermindShell): Screen {
  const match = newClassic(rulesOf(shell.state), shell.random);
  shell.state = afterStart(shell.state, match);
  return playClassic(shell, match);
}
