/** What a host says around the board about the game that is being played. */
import type { Game } from "../../mcu-app/console/game.js";
import type { Status } from "../../mcu-app/console/status.js";
import { defineTexts, type Language, type Text, translate } from "../../mcu-app/console/text.js";

/** One thing that a player can do, and how. */
export interface Control {
  readonly to: Text;
  readonly onBoard: Text;
  readonly keys: readonly string[];
}

/** A chord that gets a button of its own, by its key in a script. */
export interface Shortcut {
  readonly label: Text;
  readonly key: string;
}

export interface Guide {
  readonly title: Text;
  /** A line or two, to stand over the board. */
  readonly goal: Text;
  /** Plain sentences. "\n" starts a paragraph. */
  readonly help: Text;
  readonly controls: readonly Control[];
  readonly shortcuts: readonly Shortcut[];
}

export type GuideOf = (status: Status) => Guide;

/** The Slovak and Czech are model-written. */
const TEXTS = defineTexts({
  press: ["press a button", "stlačiť tlačidlo", "stisknout tlačítko"],
  steer: [
    "steer, where the game has directions",
    "hýbať sa, ak má hra smery",
    "hýbat se, má-li hra směry",
  ],
  openMenu: [
    "open the menu, or pause",
    "otvoriť menu, zastaviť hru",
    "otevřít menu, pozastavit hru",
  ],
  menuChord: ["hold 1, press ENTER", "drž 1, stlač ENTER", "drž 1, stiskni ENTER"],
  moveInMenu: [
    "go up, down or back in a menu",
    "v menu: hore, dole, späť",
    "v menu: nahoru, dolů, zpět",
  ],
  pickGame: ["pick another game", "vybrať inú hru", "vybrat jinou hru"],
  gamesChord: ["hold 1 and ENTER for a second", "drž 1 a ENTER sekundu", "drž 1 a ENTER vteřinu"],
  games: ["Games", "Hry", "Hry"],
});

/** As many whole sentences as fit in a line or two. */
const OPENING = /^.{1,90}[.!?](?=\s|$)/;

/** Adds what the console does in every game. */
export function withMenus(guide: Guide): Guide {
  return {
    ...guide,
    controls: [
      ...guide.controls,
      { to: TEXTS.openMenu, onBoard: TEXTS.menuChord, keys: ["m"] },
      { to: TEXTS.moveInMenu, onBoard: "2, 3, 1", keys: ["↑", "↓", "Esc"] },
      { to: TEXTS.pickGame, onBoard: TEXTS.gamesChord, keys: ["g"] },
    ],
    shortcuts: [...guide.shortcuts, { label: "Menu", key: "m" }, { label: TEXTS.games, key: "g" }],
  };
}

/** For any game, from what it says of itself on the display. */
export function usualGuide(game: Game): Guide {
  const help = (language: Language): string =>
    translate(game.help, language).replaceAll("~", " ").replaceAll("\f", "\n");
  return withMenus({
    title: game.title,
    goal: (language: Language): string => OPENING.exec(help(language))?.[0] ?? "",
    help,
    controls: [
      { to: TEXTS.press, onBoard: "1, 2, 3, 4, ENTER", keys: ["1–4", "Enter"] },
      { to: TEXTS.steer, onBoard: "", keys: ["←", "↑", "↓", "→"] },
    ],
    shortcuts: [],
  });
}
