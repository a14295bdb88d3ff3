/** The board guesses a code that the player keeps in mind, and helps to find a slip in the scores. */
import {
  announcement,
  card,
  type Frame,
  fill,
  freezeTasks,
  type Key,
  type KeysScreen,
  lines,
  PHRASES,
  paragraphs,
  type Screen,
  type Task,
  type Text,
  thinking,
} from "../../../console/index.js";
import type { Reverse } from "../rules/match.js";
import { rulesOf } from "../rules/profile.js";
import { endsInWin } from "../rules/round.js";
import { type Clue, findWrongClue, formatScore, getClue } from "../rules/score.js";
import { askForSecret, describeCodes } from "../screens/code-entry.js";
import { EndScreen } from "../screens/end.js";
import { renderHistory } from "../screens/history.js";
import { ScoringScreen } from "../screens/scoring.js";
import { thinkingOver } from "../screens/waiting.js";
import { begin, type MastermindShell, record } from "../shell.js";
import { nextGuess } from "../solver/codebreaker.js";
import { Deduction, isScorePossible } from "../solver/deduction.js";
import { Forethought } from "../solver/forethought.js";
import { TEXTS } from "../texts.js";

export function startReverse(shell: MastermindShell): Screen {
  const rules = rulesOf(shell.state);
  return playReverse(
    shell,
    begin(shell, { mode: "reverse", rules, seed: shell.random.seed(), history: [] }),
  );
}

export function playReverse(shell: MastermindShell, match: Reverse): Screen {
  const game = new ReverseGame(shell);
  if (match.history.length > 0) return game.guess(match);
  return announcement(TEXTS.thinkOfCode, lines(describeCodes(match.rules), TEXTS.ready), () =>
    shell.show(game.guess(match)),
  );
}

/** The board's answer to a score. With no guess, no secret fits all the scores. */
interface Reply {
  readonly guess: string | undefined;
  /** Whether this score could be right, were it not for the others. */
  readonly isPossible: boolean;
}

/** Each method gives a screen of the game. They share what the board has deduced so far. */
class ReverseGame {
  static {
    freezeTasks(ReverseGame.prototype.reply);
  }

  readonly #shell: MastermindShell;
  readonly #deduction = new Deduction();

  constructor(shell: MastermindShell) {
    this.#shell = shell;
  }

  guess(match: Reverse): Screen {
    const shell = this.#shell;
    const thought = new Forethought(this.#findGuess(match));
    const wait = (): Screen => ({
      ...thinking(thought.wait(), (guess) => shell.show(this.#move(match, guess))),
      breakOff,
    });
    function breakOff(_: Key, isSlow: boolean): boolean {
      if (!isSlow) return false;
      const pause = announcement(TEXTS.boardTurn, PHRASES.enterGoesOn, () => shell.show(wait()));
      shell.show({ ...pause, prepare: (): boolean => thought.step() });
      return true;
    }
    return wait();
  }

  #findGuess({ rules, seed, history }: Reverse): Task<string | undefined> {
    return nextGuess(this.#deduction, { rules, seed, level: "perfect" }, history);
  }

  #move(match: Reverse, guess: string | undefined): Screen {
    const shell = this.#shell;
    const { rules, history } = match;
    if (guess === undefined) return this.#conflict(match);
    if (!endsInWin(history)) return this.#askForScore(match, { guess, a: 0, b: 0 });
    return new EndScreen(shell, {
      rules,
      history,
      verdict: paragraphs(fill(TEXTS.boardWon, history.length), TEXTS.toNewGame),
      celebrates: true,
      onLeave: (): void => shell.show(startReverse(shell)),
      onUndo: (): void => shell.show(this.#undo(match)),
    });
  }

  #askForScore(match: Reverse, draft: Clue, refusal?: Text): Screen {
    const shell = this.#shell;
    let latest: { clue: Clue; thought: Forethought<Reply> } | undefined;
    const thinkAbout = (clue: Clue): Forethought<Reply> => {
      if (latest?.clue !== clue)
        latest = { clue, thought: new Forethought(this.reply(match, clue)) };
      return latest.thought;
    };
    const screen: KeysScreen = new ScoringScreen({
      history: match.history,
      draft,
      refusal,
      prepare: (clue: Clue): boolean => thinkAbout(clue).step(),
      onScore: (clue: Clue): void =>
        shell.push(
          thinkingOver(shell, screen, thinkAbout(clue).wait(), (reply) =>
            shell.show(this.#takeScore(match, clue, reply)),
          ),
        ),
      onUndo: (): void => shell.show(this.#undo(match)),
    });
    return screen;
  }

  private *reply(match: Reverse, clue: Clue): Task<Reply> {
    const guess = yield* this.#findGuess({ ...match, history: match.history.concat(clue) });
    return {
      guess,
      isPossible: guess !== undefined || (yield* isScorePossible(match.rules, clue)),
    };
  }

  #takeScore(match: Reverse, clue: Clue, { guess, isPossible }: Reply): Screen {
    if (!isPossible)
      return this.#askForScore(match, clue, fill(TEXTS.noSuchScore, formatScore(clue)));
    const scored = { ...match, history: match.history.concat(clue) };
    record(this.#shell, scored);
    return this.#move(scored, guess);
  }

  #undo(match: Reverse): Screen {
    const shortened = { ...match, history: match.history.slice(0, -1) };
    record(this.#shell, shortened);
    return this.#askForScore(shortened, match.history[match.history.length - 1]);
  }

  #conflict(match: Reverse): Screen {
    const shell = this.#shell;
    const question = {
      heading: lines(TEXTS.tellCode, TEXTS.backKeys),
      rules: match.rules,
      onCode: (secret: string): void => shell.push(this.#slip(match, secret)),
      onBack: (): void => shell.pop(),
    };
    return card(TEXTS.conflict, TEXTS.conflictKeys, (key) => {
      if (key === 4) shell.show(this.#undo(match));
      else if (key === "enter") shell.push(askForSecret(shell, question));
    });
  }

  #slip(match: Reverse, secret: string): Screen {
    const shell = this.#shell;
    // No secret fits all the scores, so some entry is wrong for this one.
    const entry = findWrongClue(secret, match.history);
    const history = match.history.slice(0, entry);
    const corrected = getClue(secret, match.history[entry].guess);
    return {
      draw(frame: Frame): void {
        renderHistory(frame, match.history, entry);
        frame.bottom = fill(TEXTS.shouldBe, formatScore(corrected));
      },
      press: (key: Key): void => {
        if (key === 1 || key === "older") shell.pop();
        if (key !== "enter") return;
        // The corrected score is saved at once, though it is shown to be confirmed like any other.
        record(shell, { ...match, history: history.concat(corrected) });
        shell.show(this.#askForScore({ ...match, history }, corrected));
      },
    };
  }
}
