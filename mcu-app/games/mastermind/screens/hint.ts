/**
 * The hint chord shows how many secrets are still possible. Asked again, it suggests a guess, which
 * ENTER takes over. Any other key goes back to the game, and all but ENTER act there.
 */
import {
  type Frame,
  fill,
  type Key,
  lines,
  paragraphs,
  type Screen,
  type Screens,
  type Text,
  thinking,
} from "../../../console/index.js";
import { findObjection, type Objection } from "../rules/objection.js";
import type { Round } from "../rules/round.js";
import type { Forethought } from "../solver/forethought.js";
import type { Advice } from "../solver/hint.js";
import type { Secrets } from "../solver/secrets.js";
import { TEXTS } from "../texts.js";
import type { CodeEditor } from "./code-editor.js";
import { formatEntryNumber } from "./history.js";
import { goBack } from "./waiting.js";

/** The screen that a hint opens over. */
export interface Guesser {
  readonly round: Round;
  readonly advice: Advice;
  readonly editor: CodeEditor;
  readonly takesLongPresses: boolean;
  press(key: Key): void;
}

export function describeCount(count: number): Text {
  return fill(TEXTS.possible, count);
}

export function describeObjection(objection: Objection): Text {
  if (objection === "repeat") return TEXTS.repeatsDigit;
  return fill(TEXTS.ruledOutBy, formatEntryNumber(objection));
}

/** A guess that cannot be the secret is explained on the pages after the first. */
function drawSuggestion(frame: Frame, guess: string, objection: Objection | undefined): void {
  const heading = fill(TEXTS.suggestion, guess);
  frame.top = heading;
  frame.bottom = TEXTS.takeSuggestion;
  if (objection === undefined) return;
  const reason = lines(TEXTS.notTheSecret, describeObjection(objection));
  if (frame.rows === 2) frame.bottom = lines(TEXTS.takeSuggestion, reason, TEXTS.helpsMost);
  else frame.top = paragraphs(heading, lines(heading, reason), lines(heading, TEXTS.helpsMost));
}

export function hintScreen(screens: Screens, game: Guesser): Screen {
  const { round, advice, editor, takesLongPresses } = game;

  function breakOff(key: Key, isSlow: boolean): boolean {
    if (key === "hint" || (key === "enter" && !isSlow)) return false;
    goBack(screens, game, key);
    return true;
  }

  function once<Result>(thought: Forethought<Result>, show: (result: Result) => Screen): Screen {
    const { result } = thought;
    if (result !== undefined) return show(result);
    const onDone = (found: Result): void => screens.replace(show(found));
    return { ...thinking(thought.wait(), onDone), breakOff, takesLongPresses };
  }

  function hintCard(draw: (frame: Frame) => void, press: (key: Key) => void): Screen {
    return { draw, press, takesLongPresses, prepare: (): boolean => advice.prepare() };
  }

  function suggestionCard(guess: string): Screen {
    const objection = findObjection(round.rules, round.history, guess);
    const draw = (frame: Frame): void => drawSuggestion(frame, guess, objection);
    return hintCard(draw, (key) => {
      if (key === "enter") editor.code = guess;
      if (key !== "hint") goBack(screens, game, key);
    });
  }

  function countCard({ count }: Secrets): Screen {
    function draw(frame: Frame): void {
      frame.top = lines(describeCount(count), TEXTS.askAgain);
      frame.bottom = editor.describe(TEXTS.yourGuess);
    }
    return hintCard(draw, (key) => {
      if (key === "hint") screens.replace(once(advice.guess, suggestionCard));
      else goBack(screens, game, key);
    });
  }

  return once(advice.secrets, countCard);
}
