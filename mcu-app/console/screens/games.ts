/** The list of games, and the menu that each game has. */
import type { UsualEntries } from "../game.js";
import type { Library, Loaded } from "../library.js";
import type { Screen } from "../screen.js";
import type { ScreenStack } from "../stack.js";
import { fill, lines } from "../text.js";
import { TEXTS } from "../texts.js";
import { confirm } from "./cards.js";
import { type Entry, ListScreen, linesScreen } from "./list.js";

/** Opens a list of the board's own settings. */
function settingsEntry(stack: ScreenStack, settings: readonly Entry[]): Entry {
  return { label: TEXTS.settings, choose: (): void => stack.push(new ListScreen(stack, settings)) };
}

export function gamesList(stack: ScreenStack, library: Library): Screen {
  const games = library.games.map(
    (game, at): Entry => ({
      label: game.title,
      note: fill(TEXTS.gameOf, at + 1, library.games.length),
      choose(): void {
        const { menu, goOnAt } = makeMenu(stack, library, library.load(game));
        menu.select(goOnAt);
        stack.push(menu);
      },
    }),
  );
  return new ListScreen(stack, [...games, settingsEntry(stack, library.settingsEntries())]);
}

export function gameMenu(stack: ScreenStack, library: Library): Screen {
  return makeMenu(stack, library, library.current).menu;
}

function usualEntries(stack: ScreenStack, library: Library, loaded: Loaded): UsualEntries {
  const { game, shell } = loaded;
  const isOpen = loaded === library.current && stack.hasGame;
  const restart = (): void => shell.show(game.restart(shell));
  return {
    goOn: {
      label: () => (isOpen || game.isUnderWay(shell.state) ? TEXTS.goOn : TEXTS.play),
      choose: (): void => (isOpen ? stack.closeMenus() : shell.show(game.open(shell))),
    },
    newGame: {
      label: TEXTS.newGame,
      choose: (): void =>
        game.isUnderWay(shell.state)
          ? stack.push(confirm(stack, TEXTS.endGame, restart))
          : restart(),
    },
    howToPlay: {
      label: TEXTS.howToPlay,
      choose: (): void => stack.push(linesScreen(stack, game.help)),
    },
    best: { label: () => game.best(shell.state) },
    settings: library.settingsEntries(),
  };
}

/** From the games list, a menu opens on the entry that plays the game. */
function makeMenu(
  stack: ScreenStack,
  library: Library,
  loaded: Loaded,
): { menu: ListScreen; goOnAt: number } {
  const { game, shell } = loaded;
  const usual = usualEntries(stack, library, loaded);
  const entries = game.menu?.(shell, usual) ?? [
    usual.goOn,
    usual.newGame,
    ...(game.options?.(shell) ?? []),
    usual.howToPlay,
    usual.best,
    settingsEntry(stack, usual.settings),
  ];
  const moreGames = {
    label: TEXTS.games,
    choose: (): void => stack.openMenu(gamesList(stack, library)),
  };
  return {
    menu: new ListScreen(stack, [...entries, moreGames], lines(game.title, TEXTS.gamesKey)),
    goOnAt: Math.max(0, entries.indexOf(usual.goOn)),
  };
}
