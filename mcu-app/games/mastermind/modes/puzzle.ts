/** A few scored guesses to browse, one secret that fits them all, and one try. */
import {
  announcement,
  fill,
  lines,
  paragraphs,
  type Screen,
  type Text,
} from "../../../console/index.js";
import { codeOf } from "../rules/code.js";
import type { Puzzle } from "../rules/match.js";
import { rulesOf } from "../rules/profile.js";
import { isRoundOver, type Round } from "../rules/round.js";
import { MAX_DIGITS } from "../rules/rules.js";
import { askForCode, describeCodes } from "../screens/code-entry.js";
import { type GameMode, playGame } from "../screens/game.js";
import { thinkingOver } from "../screens/waiting.js";
import { begin, type MastermindShell, record } from "../shell.js";
import { countPuzzles, makePuzzle } from "../solver/puzzle.js";
import { TEXTS } from "../texts.js";

/** Offers a random number, which the player may change to that of a friend's puzzle. */
export function pickPuzzle(shell: MastermindShell): Screen {
  const rules = rulesOf(shell.state);
  function make(number: number): Screen {
    return thinkingOver(shell, picker, makePuzzle(rulesOf(shell.state), number), (round) =>
      shell.show(playPuzzle(shell, begin(shell, { mode: "puzzle", number, round }))),
    );
  }
  const picker = askForCode(shell, {
    heading: TEXTS.pickPuzzle,
    label: TEXTS.number,
    initial: codeOf(shell.random.below(countPuzzles(rules)), rules.length),
    rules: { ...rules, digits: MAX_DIGITS, repeat: true },
    onCode(code: string): void {
      // A game behind the menu may be half-way through a hint, and a chip has room for one search.
      shell.show(picker);
      shell.push(make(Number(code)));
    },
  });
  // A number has as many digits as its puzzle's code, and the menu can change that.
  picker.resume = (): void => {
    if (rulesOf(shell.state).length !== rules.length) shell.replace(pickPuzzle(shell));
  };
  return picker;
}

export function playPuzzle(shell: MastermindShell, puzzle: Puzzle): Screen {
  const { round } = puzzle;
  const name = fill(TEXTS.puzzleName, codeOf(puzzle.number, round.rules.length));
  const heading = paragraphs(
    lines(fill(TEXTS.clueCount, round.rules.tries - 1), name),
    describeCodes(round.rules),
  );
  const mode: GameMode = {
    isContest: true,
    takesSecretsOnly: true,
    prompt: (): Text => heading,
    verdict: ({ secret }: Round, isWon: boolean): Text =>
      paragraphs(
        lines(isWon ? TEXTS.puzzleSolved : fill(TEXTS.codeWas, secret), name),
        TEXTS.toNextPuzzle,
      ),
    onMove: (moved: Round): void => record(shell, { ...puzzle, round: moved }),
    onLeave: (): void => shell.show(pickPuzzle(shell)),
  };
  if (isRoundOver(round)) return playGame(shell, round, mode);
  return announcement(heading, lines(TEXTS.browseTip, TEXTS.ready), () =>
    shell.show(playGame(shell, round, mode)),
  );
}
