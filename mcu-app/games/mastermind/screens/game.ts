/**
 * The player guesses. The editor dials a guess, and ENTER submits it. With button 1 held,
 * 2 and 3 browse the history, and 4 asks for a hint.
 */
import {
  type Frame,
  type Key,
  type KeysScreen,
  READING_MS,
  SAVE_CLOCK_EVERY_MS,
  type Screen,
  type Text,
} from "../../../console/index.js";
import { blankCode } from "../rules/code.js";
import { endsInWin, isRoundOver, type Round, submitGuess } from "../rules/round.js";
import { findSecretFault } from "../rules/rules.js";
import type { MastermindShell } from "../shell.js";
import { Deduction } from "../solver/deduction.js";
import { Advice } from "../solver/hint.js";
import { TEXTS } from "../texts.js";
import { CodeEditor } from "./code-editor.js";
import { EndScreen } from "./end.js";
import { type Guesser, hintScreen } from "./hint.js";
import { browse, renderHistory } from "./history.js";

/** The search for a suggestion waits for a pause this long, and so keeps out of the way of quick fingers. */
const PAUSE_MS = 600;

/** What a mode adds to a round. */
export interface GameMode {
  /** A contest has no hints, and takes no blank guess before the screen has been read. */
  readonly isContest: boolean;
  /** Whether thinking time counts, and so is saved between guesses too. */
  readonly isTimed?: boolean;
  /** With one try, it would be wasted on a code that cannot be the secret. */
  readonly takesSecretsOnly?: boolean;
  /** The top text before the first guess. */
  prompt(frame: Frame): Text;
  /** The bottom text of the end screen. */
  verdict(round: Round, isWon: boolean): Text;
  /** `isClockRunning` says that there will be more time to tell of, unless the power is cut. */
  onMove(round: Round, thoughtMs: number, isClockRunning: boolean): void;
  onLeave(): void;
}

/** One game, from wherever the round stands to its end screen. */
export function playGame(shell: MastermindShell, round: Round, mode: GameMode): Screen {
  if (!isRoundOver(round)) return new GameScreen(shell, round, mode);
  const { rules, history } = round;
  const celebrates = endsInWin(history);
  const verdict = mode.verdict(round, celebrates);
  const { onLeave } = mode;
  return new EndScreen(shell, {
    rules,
    history,
    heading: TEXTS.gaveUp,
    verdict,
    celebrates,
    onLeave,
  });
}

class GameScreen implements KeysScreen, Guesser {
  readonly guardsEnter = true;
  round: Round;
  readonly editor: CodeEditor;
  readonly #shell: MastermindShell;
  readonly #mode: GameMode;
  readonly #deduction = new Deduction();
  #advice: Advice | undefined;
  #entry = 0;
  #refusal: Text | undefined;
  /** Since the last guess, and since the mode was last told. */
  #ageMs = 0;
  #thoughtMs = 0;
  #isClockRunning = false;
  /** Since the last key. */
  #quietMs = 0;

  constructor(shell: MastermindShell, round: Round, mode: GameMode) {
    this.#shell = shell;
    this.#mode = mode;
    this.round = round;
    this.editor = new CodeEditor(blankCode(round.rules), round.rules.digits);
    this.#awaitGuess();
    if (!mode.isContest && this.#keepsGuess && this.#entry >= 0)
      this.editor.code = round.history[this.#entry].guess;
  }

  get takesLongPresses(): boolean {
    return this.#shell.state.settings.quickKeys;
  }

  get advice(): Advice {
    this.#advice ??= new Advice(this.#deduction, this.round.rules, this.round.history);
    return this.#advice;
  }

  get #keepsGuess(): boolean {
    return this.#shell.state.settings.keepGuess || this.takesLongPresses;
  }

  draw(frame: Frame): void {
    if (this.#entry >= 0) renderHistory(frame, this.round.history, this.#entry);
    else frame.top = this.#mode.prompt(frame);
    if (this.#refusal) frame.top = this.#refusal;
    frame.bottom = this.editor.describe(TEXTS.yourGuess);
  }

  press(key: Key): void {
    this.#quietMs = 0;
    this.#refusal = undefined;
    if (this.editor.press(key)) return;
    if (key === "enter") this.#submit();
    else if (key === "hint") this.#hint();
    else this.#entry = browse(this.#entry, key, this.round.history.length);
  }

  advance(elapsedMs: number): boolean {
    if (this.#quietMs < PAUSE_MS) this.#quietMs += elapsedMs;
    if (this.#ageMs < READING_MS) this.#ageMs += elapsedMs;
    if (!this.#mode.isTimed) return false;
    this.#thoughtMs += elapsedMs;
    if (this.#isClockRunning && this.#thoughtMs < SAVE_CLOCK_EVERY_MS) return false;
    this.#isClockRunning = true;
    this.#move(this.round);
    return false;
  }

  prepare(): boolean {
    if (this.#mode.isContest) return false;
    return this.#quietMs < PAUSE_MS ? this.advice.secrets.step() : this.advice.prepare();
  }

  pause(): void {
    this.#refusal = undefined;
    this.#isClockRunning = false;
    if (this.#mode.isTimed) this.#move(this.round);
  }

  #submit(): void {
    const { round, editor } = this;
    const isUnread = this.#ageMs < READING_MS;
    if (this.#mode.isContest && isUnread && editor.code === blankCode(round.rules)) return;
    if (this.#mode.takesSecretsOnly && findSecretFault(round.rules, editor.code)) {
      this.#refusal = TEXTS.noRepeats;
      return;
    }
    this.#move(submitGuess(round, editor.code));
    if (isRoundOver(this.round)) {
      this.#shell.show(playGame(this.#shell, this.round, this.#mode));
      return;
    }
    editor.code = this.#keepsGuess ? editor.code : blankCode(round.rules);
    this.#awaitGuess();
  }

  #awaitGuess(): void {
    this.#entry = this.round.history.length - 1;
    this.#ageMs = 0;
    this.#advice = undefined;
  }

  #hint(): void {
    if (this.#mode.isContest) {
      this.#refusal = TEXTS.noHints;
      return;
    }
    if (!this.round.hinted) this.#move({ ...this.round, hinted: true });
    this.#shell.push(hintScreen(this.#shell, this));
  }

  #move(round: Round): void {
    this.round = round;
    this.#mode.onMove(round, this.#thoughtMs, this.#isClockRunning && !isRoundOver(round));
    this.#thoughtMs = 0;
  }
}
