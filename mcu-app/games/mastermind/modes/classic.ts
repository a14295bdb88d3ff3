/** The base game: the board hides a secret, and the player breaks it. */
import type { Frame } from "../../../console/frame.js";
import type { Screen } from "../../../console/screen.js";
import { fill, fixed, lines, paragraphs, type Text } from "../../../console/text.js";
import { newClassic } from "../rules/match.js";
import { afterStart, rulesOf } from "../rules/profile.js";
import type { Round } from "../rules/round.js";
import { DEFAULT_RULES } from "../rules/rules.js";
import { BRACKET_KEYS } from "../screens/code-editor.js";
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

export function playClassic(shell: MastermindShell, round: Round): Screen {
  return playGame(shell, round, {
    isContest: false,
    prompt: round.rules.length > DEFAULT_RULES.length ? (): Text => LONG_CODE_PROMPT : prompt,
    verdict,
    onMove: (moved: Round): void => record(shell, { mode: "classic", round: moved }),
    onLeave: (): void => shell.show(nextClassic(shell)),
  });
}

/** A new game in the place of any other. */
export function startClassic(shell: MastermindShell): Screen {
  return playClassic(shell, begin(shell, newClassic(rulesOf(shell.state), shell.random)).round);
}

/** A new game where none is under way. Until its first guess there is nothing to save. */
export function nextClassic(shell: MastermindShell): Screen {
  const match = newClassic(rulesOf(shell.state), shell.random);
  shell.state = afterStart(shell.state, match);
  return playClassic(shell, match.round);
}
