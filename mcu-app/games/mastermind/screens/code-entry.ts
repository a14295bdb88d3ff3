/** Asks for a code. The editor dials it, and ENTER takes it. */
import {
  type Frame,
  fill,
  type Key,
  type KeysScreen,
  READING_MS,
  type Text,
} from "../../../console/index.js";
import { blankCode } from "../rules/code.js";
import { findSecretFault, type Rules } from "../rules/rules.js";
import type { MastermindShell } from "../shell.js";
import { TEXTS } from "../texts.js";
import { CodeEditor } from "./code-editor.js";

interface Question {
  readonly heading: Text;
  /** The bottom row, with %1 for the code. */
  readonly label: Text;
  readonly initial: string;
  /** The answer has to be a secret under these. */
  readonly rules: Rules;
  onCode(code: string): void;
  /** What the chord of buttons 1 and 2 does, if anything. */
  onBack?(): void;
}

/** What secrets these rules allow. */
export function describeCodes(rules: Rules): Text {
  const text = rules.repeat ? TEXTS.codeWithRepeats : TEXTS.codeWithoutRepeats;
  return fill(text, rules.length, rules.digits - 1);
}

export function askForCode(shell: MastermindShell, question: Question): KeysScreen {
  const { heading, label, initial, rules } = question;
  const editor = new CodeEditor(initial, rules.digits);
  let isRefused = false;
  let ageMs = 0;
  const isBlankAndUnread = (): boolean => editor.code === blankCode(rules) && ageMs < READING_MS;
  return {
    get takesLongPresses(): boolean {
      return shell.state.settings.quickKeys;
    },
    guardsEnter: true,
    draw(frame: Frame): void {
      frame.top = isRefused ? TEXTS.noRepeats : heading;
      frame.bottom = editor.describe(label);
    },
    press(key: Key): void {
      if (editor.press(key)) {
        isRefused = false;
      } else if (key === "older") {
        question.onBack?.();
      } else if (key === "enter" && !isBlankAndUnread()) {
        isRefused = findSecretFault(rules, editor.code) !== undefined;
        if (!isRefused) question.onCode(editor.code);
      }
    },
    advance(elapsedMs: number): boolean {
      if (ageMs < READING_MS) ageMs += elapsedMs;
      return false;
    },
    pause(): void {
      isRefused = false;
    },
  };
}

export function askForSecret(
  shell: MastermindShell,
  question: Omit<Question, "label" | "initial">,
): KeysScreen {
  return askForCode(shell, {
    ...question,
    label: TEXTS.yourCode,
    initial: blankCode(question.rules),
  });
}
