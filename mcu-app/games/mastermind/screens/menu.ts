/** The menu: hold button 1 and press ENTER. The same chord closes it. */
import {
  card,
  confirm,
  type Entry,
  fill,
  ListScreen,
  lines,
  linesScreen,
  PHRASES,
  type Screen,
  type Text,
  type UsualEntries,
} from "../../../console/index.js";
import { playTurn, startDuel } from "../modes/duel.js";
import { pickPuzzle } from "../modes/puzzle.js";
import { playMatch } from "../modes/resume.js";
import { startReverse } from "../modes/reverse.js";
import { type Duel, OPPONENTS, sideToGuess } from "../rules/duel.js";
import { giveUp, isUnderWay } from "../rules/match.js";
import { rulesInPlay, rulesOf, statisticsOf } from "../rules/profile.js";
import { type MastermindShell, record } from "../shell.js";
import { TEXTS } from "../texts.js";
import { BRACKET_KEYS, needsBrackets } from "./code-editor.js";
import { rulesEntry, switchEntry } from "./options.js";

/** An entry that starts a game, but asks first if that would end one. */
function starter(shell: MastermindShell, label: Text, start: () => void): Entry {
  return {
    label,
    choose(): void {
      const { match } = shell.state;
      if (match && isUnderWay(match)) shell.push(confirm(shell, PHRASES.endGame, start));
      else start();
    },
  };
}

function askToGiveUp(shell: MastermindShell): Screen {
  const { match } = shell.state;
  const conceded = match && giveUp(match);
  if (!conceded) return card(TEXTS.nothingToGiveUp, PHRASES.enterGoesOn, () => shell.pop());
  return confirm(shell, PHRASES.endGame, () => {
    record(shell, conceded);
    // A duel would go on to the next turn, and not show the code.
    if (match.mode === "duel") shell.show(playTurn(shell, conceded as Duel, sideToGuess(match)));
    else shell.show(playMatch(shell, conceded));
  });
}

function statisticsList(shell: MastermindShell): Screen {
  const length = rulesOf(shell.state).length;
  const { played, won, streak, best, guesses } = statisticsOf(shell.state, length);
  const tenths = Math.round((10 * guesses) / Math.max(won, 1));
  const entries = [
    { label: fill(TEXTS.played, played) },
    { label: fill(TEXTS.wins, won) },
    { label: fill(TEXTS.streak, streak) },
    { label: fill(PHRASES.best, best || "-") },
    { label: fill(TEXTS.mean, fill(TEXTS.decimal, Math.floor(tenths / 10), tenths % 10)) },
  ];
  const note = fill(TEXTS.length, length);
  return new ListScreen(
    shell,
    entries.map((entry) => ({ ...entry, note })),
  );
}

function controls(shell: MastermindShell): Text {
  const length = rulesInPlay(shell.state).length;
  if (!needsBrackets(length)) return lines(fill(TEXTS.dialKeys, length), TEXTS.controlList);
  return lines(BRACKET_KEYS, TEXTS.controlList, TEXTS.blinkingLed);
}

function opponentList(shell: MastermindShell): Screen {
  const entries = OPPONENTS.map((opponent) =>
    starter(shell, TEXTS[opponent], () => shell.show(startDuel(shell, opponent))),
  );
  return new ListScreen(shell, entries);
}

export function menu(shell: MastermindShell, usual: UsualEntries): Entry[] {
  return [
    usual.newGame,
    { label: TEXTS.giveUp, choose: (): void => shell.push(askToGiveUp(shell)) },
    {
      label: TEXTS.controls,
      choose: (): void => shell.push(linesScreen(shell, controls(shell))),
    },
    starter(shell, TEXTS.boardGuesses, () => shell.show(startReverse(shell))),
    { label: TEXTS.duel, choose: (): void => shell.push(opponentList(shell)) },
    starter(shell, TEXTS.puzzle, () => shell.push(pickPuzzle(shell))),
    rulesEntry(shell),
    switchEntry(shell, "keepGuess"),
    { label: TEXTS.statistics, choose: (): void => shell.push(statisticsList(shell)) },
    ...usual.settings,
    { ...switchEntry(shell, "quickKeys"), note: TEXTS.quickKeysNote },
    usual.howToPlay,
    usual.best,
    usual.goOn,
  ];
}
