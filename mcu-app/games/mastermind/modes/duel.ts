/** Each side hides a code and breaks the other's. Fewer guesses win. */
import {
  announcement,
  type Frame,
  fill,
  type Key,
  type KeysScreen,
  lines,
  PHRASES,
  type Screen,
  type Text,
} from "../../../console/index.js";
import {
  type Duel,
  type Level,
  newDuel,
  type Opponent,
  sideToGuess,
  sideToHide,
  withClock,
  withRound,
} from "../rules/duel.js";
import { rulesOf } from "../rules/profile.js";
import { endsInWin, isRoundOver, type Round, submitGuess } from "../rules/round.js";
import { askForSecret } from "../screens/code-entry.js";
import { duelResult } from "../screens/duel-result.js";
import { EndScreen } from "../screens/end.js";
import { playGame } from "../screens/game.js";
import { browse, renderHistory } from "../screens/history.js";
import { thinkingOver } from "../screens/waiting.js";
import { begin, type MastermindShell, record } from "../shell.js";
import { nextGuess } from "../solver/codebreaker.js";
import { Deduction } from "../solver/deduction.js";
import { Forethought } from "../solver/forethought.js";
import { TEXTS } from "../texts.js";

export function startDuel(shell: MastermindShell, opponent: Opponent): Screen {
  return playDuel(shell, begin(shell, newDuel(rulesOf(shell.state), opponent, shell.random)));
}

/** Whatever the duel calls for next. */
export function playDuel(shell: MastermindShell, duel: Duel): Screen {
  const hider = sideToHide(duel);
  const guesser = sideToGuess(duel);
  if (hider >= 0) return hideCode(shell, duel, hider);
  if (guesser < 0)
    return duelResult(shell, duel, () => shell.show(startDuel(shell, duel.opponent)));
  if (guesser === 1 && duel.opponent !== "human")
    return boardsTurn(shell, duel, duel.opponent, new Deduction());
  // The clock starts once the player has the board in hand.
  return announcement(describeTurn(duel, guesser), TEXTS.ready, () =>
    shell.show(playTurn(shell, duel, guesser)),
  );
}

function hideCode(shell: MastermindShell, duel: Duel, side: number): Screen {
  const other = 1 - side;
  const round = duel.rounds[other];
  return askForSecret(shell, {
    heading:
      duel.opponent === "human" ? fill(TEXTS.playerHides, side + 1, other + 1) : TEXTS.hideCode,
    rules: round.rules,
    onCode(secret: string): void {
      const hidden = withRound(duel, other, { ...round, secret });
      record(shell, hidden);
      shell.show(playDuel(shell, hidden));
    },
  });
}

function describeTurn(duel: Duel, side: number): Text {
  return duel.opponent === "human" ? fill(TEXTS.playerTurn, side + 1) : TEXTS.yourTurn;
}

/** A person's round, from wherever it stands to its end screen. */
export function playTurn(shell: MastermindShell, start: Duel, side: number): Screen {
  let duel = start;
  return playGame(shell, duel.rounds[side], {
    isContest: true,
    isTimed: duel.opponent === "human",
    prompt: (): Text => describeTurn(duel, side),
    verdict: ({ history, secret }: Round, isWon: boolean): Text =>
      lines(
        isWon ? fill(TEXTS.solvedIn, history.length) : fill(TEXTS.codeWas, secret),
        PHRASES.enterGoesOn,
      ),
    onMove(round: Round, thoughtMs: number, isClockRunning: boolean): void {
      duel = withClock(withRound(duel, side, round, thoughtMs), isClockRunning);
      record(shell, duel);
    },
    onLeave: (): void => shell.show(playDuel(shell, duel)),
  });
}

/** The player steps through the board's guesses with ENTER. */
function boardsTurn(
  shell: MastermindShell,
  duel: Duel,
  level: Level,
  deduction: Deduction,
): Screen {
  const round = duel.rounds[1];
  const { rules, history } = round;
  const thought = new Forethought(nextGuess(deduction, { rules, level, seed: duel.seed }, history));
  let entry = history.length - 1;

  function move(guess: string | undefined): void {
    // The board scores these guesses itself, so they cannot contradict each other.
    const moved = withRound(duel, 1, submitGuess(round, guess as string));
    record(shell, moved);
    const isOver = isRoundOver(moved.rounds[1]);
    shell.show(isOver ? boardsEnd(shell, moved) : boardsTurn(shell, moved, level, deduction));
  }

  const screen: KeysScreen = {
    draw(frame: Frame): void {
      if (entry >= 0) renderHistory(frame, history, entry);
      else frame.top = TEXTS.boardTurn;
      frame.bottom = TEXTS.nextGuess;
    },
    press(key: Key): void {
      entry = browse(entry, key, history.length);
      if (key === "enter") shell.push(thinkingOver(shell, screen, thought.wait(), move));
    },
    prepare: (): boolean => thought.step(),
  };
  return screen;
}

function boardsEnd(shell: MastermindShell, duel: Duel): Screen {
  const { rules, history } = duel.rounds[1];
  const outcome = endsInWin(history) ? fill(TEXTS.boardWon, history.length) : TEXTS.boardLost;
  return new EndScreen(shell, {
    rules,
    history,
    verdict: lines(outcome, PHRASES.enterGoesOn),
    celebrates: false,
    onLeave: (): void => shell.show(playDuel(shell, duel)),
  });
}
