/** The menu: hold button 1 and press ENTER. The same chord closes it. */
import type { Screen } from "../../../console/screen.js";
import { card, confirm } from "../../../console/screens/cards.js";
import { type Entry, ListScreen, linesScreen } from "../../../console/screens/list.js";
import { fill, lines, type Text } from "../../../console/text.js";
import { TEXTS as CONSOLE_TEXTS } from "../../../console/texts.js";
import { startClassic } from "../modes/classic.js";
import { playTurn, startDuel } from "../modes/duel.js";
import { pickPuzzle } from "../modes/puzzle.js";
import { playMatch } from "../modes/resume.js";
import { startReverse } from "../modes/reverse.js";
import { type Duel, OPPONENTS, sideToGuess } from "../rules/duel.js";
import { giveUp, isUnderWay } from "../rules/match.js";
import { rulesInPlay, rulesOf, statisticsOf } from "../rules/profile.js";
import { DEFAULT_RULES } from "../rules/rules.js";
import { type MastermindShell, record } from "../shell.js";
import { TEXTS } from "../texts.js";
import { BRACKET_KEYS } from "./code-editor.js";
import { rulesEntry, switchEntry } from "./options.js";

/** An entry that starts a game, but asks first if that would end one. */
function starter(shell: MastermindShell, label: Text, start: () => void): Entry {
  return {
    label,
    choose(): void {
      const { match } = shell.state;
      if (match && isUnderWay(match)) shell.push(confirm(shell, CONSOLE_TEXTS.endGame, start));
      else start();
    },
  };
}

function askToGiveUp(shell: MastermindShell): Screen {
  const { match } = shell.state;
  const conceded = match && giveUp(match);
  if (!conceded) return card(TEXTS.nothingToGiveUp, CONSOLE_TEXTS.enterGoesOn, () => shell.pop());
  return confirm(shell, CONSOLE_TEXTS.endGame, () => {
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
    { label: fill(CONSOLE_TEXTS.best, best || "-") },
    { label: fill(TEXTS.mean, fill(TEXTS.decimal, Math.floor(tenths / 10), tenths % 10)) },
  ];
  const note = length === DEFAULT_RULES.length ? undefined : fill(TEXTS.length, length);
  return new ListScreen(
    shell,
    entries.map((entry) => ({ ...entry, note })),
  );
}

function controls(shell: MastermindShell): Text {
  const length = rulesInPlay(shell.state).length;
  if (length <= DEFAULT_RULES.length) return lines(fill(TEXTS.dialKeys, length), TEXTS.controlList);
  return lines(BRACKET_KEYS, TEXTS.controlList, TEXTS.blinkingLed);
}

function opponentList(shell: MastermindShell): Screen {
  const entries = OPPONENTS.map((opponent) =>
    starter(shell, TEXTS[opponent], () => shell.show(startDuel(shell, opponent))),
  );
  return new ListScreen(shell, entries);
}

/** Key scripts count these entries, up and down: add none, and move none. New options go on the page. */
export function menu(shell: MastermindShell): Screen {
  const { gamesKey } = CONSOLE_TEXTS;
  const entries: Entry[] = [
    starter(shell, CONSOLE_TEXTS.newGame, () => shell.show(startClassic(shell))),
    { label: TEXTS.giveUp, choose: (): void => shell.push(askToGiveUp(shell)) },
    {
      label: TEXTS.controls,
      choose: (): void => shell.push(linesScreen(shell, controls(shell), gamesKey)),
    },
    starter(shell, TEXTS.boardGuesses, () => shell.show(startReverse(shell))),
    { label: TEXTS.duel, choose: (): void => shell.push(opponentList(shell)) },
    starter(shell, TEXTS.puzzle, () => shell.push(pickPuzzle(shell))),
    rulesEntry(shell),
    switchEntry(shell, "keepGuess"),
    { label: TEXTS.statistics, choose: (): void => shell.push(statisticsList(shell)) },
    ...shell.settings,
  ];
  return new ListScreen(shell, entries, gamesKey);
}
