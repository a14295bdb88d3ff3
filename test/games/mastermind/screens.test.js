import assert from "node:assert/strict";
import { LANGUAGES, translate } from "../../../mcu-app/console/text.js";
import { TEXTS as CONSOLE_TEXTS } from "../../../mcu-app/console/texts.js";
import { LCD_SIZES } from "../../../mcu-app/drivers/wiring.js";
import { MASTERMIND } from "../../../mcu-app/games/mastermind/index.js";
import { TEXTS } from "../../../mcu-app/games/mastermind/texts.js";
import { changeSaved } from "../../../sim/saved.js";
import { KeyScript } from "../../../sim/script/keys.js";
import { UNREADABLE } from "../../../sim/snapshot.js";
import { slotWith } from "../../support/stores.js";
import { MENU, virtualTable } from "../../support/table.js";
import { LONG_COUNT } from "./long-count.js";

const DWELL_MS = 14_000;

function duel(opponent, guessCounts, tries = 10) {
  const rounds = guessCounts.map((count) => ({
    rules: { digits: 10, repeat: false, tries, length: 4 },
    secret: "0123",
    history: Array.from({ length: count }, (_, entry) =>
      entry + 1 < count ? { guess: "0000", a: 1, b: 0 } : { guess: "0123", a: 4, b: 0 },
    ),
  }));
  return { match: { mode: "duel", opponent, seed: 1, rounds, thinkingMs: [1_200_000, 3_400_000] } };
}

const PLAIN = { ...MASTERMIND, title: "Plain", welcome: undefined, menu: undefined };
const FAULTY = { ...PLAIN, number: 2, open: assert.fail };

/** "_" waits for every page of the screen; so does the start of each tour. */
const TOURS = [
  { secret: "0123", keys: "e _ e ? _ ? _ e =0123e _" },
  {
    secret: "0123",
    keys: `e e ${MENU.giveUp} _ 3 _ e _ ${MENU.giveUp} _ e m . e ${MENU.giveUp} 3e _`,
  },
  { profile: duel("human", [1, 0]), keys: "" },
  { keys: `e m ${"_3".repeat(19)} 33e ${"_3".repeat(11)}` },
  {
    keys: `e ${MENU.rules} _ 3 _ e _ 3 _ 3 _ m ${MENU.statistics} ${"_3".repeat(5)} m ${MENU.reset} _`,
  },
  { keys: `e ${MENU.leds} _ e . e _` },
  { keys: `e ${MENU.selfTest} __ 1 _ 234e _` },
  { keys: `e ${MENU.boardGuesses} _ e _ 111 2 e _ 2 e _ 1 222 e _` },
  { keys: `e ${MENU.boardGuesses} e e e _ e _ e _ =0123e _` },
  { rules: { digits: 6, repeat: true }, keys: `e ${MENU.boardGuesses} _` },
  { rules: { digits: 6 }, keys: `e ${MENU.boardGuesses} e e _` },
  { keys: `e ${MENU.puzzle} _ =5786e _ e ? _ =7285e _` },
  { keys: `e ${MENU.duel} _3_3_3_ e _ e _ =0123e =0123e _ e =0123e _` },
  { rules: { tries: 1 }, keys: `e ${MENU.duel} e _ =0123e _ e 2e _ e _ e _ e _` },
  { profile: duel("easy", [1, 0]), keys: "e eeeeeeeeee _ e _" },
  { profile: duel("easy", [1, 10]), keys: "e _" },
  { profile: duel("perfect", [9, 0]), keys: "e eeeeeee _ e _" },
  { profile: duel("human", [19, 0], 20), keys: `e e ${"2e".repeat(18)} =0123e . e _` },
  { secret: "9347", chip: { usPerClockRead: 3000 }, keys: "e . e ? ? _" },
  { keys: "e e _", fault: ({ flash }) => Object.assign(flash, { fault: "forgets" }) },
  { keys: "_", fault: ({ buttons }) => buttons[4].setStuck(true) },
  { keys: "e _", fault: ({ flash }) => flash.write(0, slotWith(3, 1, [])) },
  { keys: "e g _ 3e _ g 2 _" },
  {
    keys: "_",
    fault: ({ flash }) =>
      changeSaved(flash, { ...MASTERMIND, write: (_, out) => out.number(99) }, (state) => state),
  },
  { chip: { games: [MASTERMIND, FAULTY], onError() {} }, keys: "e g 3e e _" },
  {
    rules: { length: 6 },
    secret: "012345",
    keys: "e 4 _ =123450e ? ? _ 4 =001234e =012345e ? < _ m 33e 3 _ 22 _",
  },
  { secret: "0123", keys: "e =0012e =0123e ? < _" },
  { rules: { length: 5 }, keys: `e ${MENU.boardGuesses} e 1111 2 e _` },
  { secret: "1236", keys: "e =4089e =1235e ? ? _" },
  { profile: { match: { mode: "classic", round: LONG_COUNT } }, keys: "e ? _" },
  { profile: duel("easy", [1, 0]), setup: { secret: "4567" }, keys: "e _" },
  { chip: { games: [PLAIN] }, keys: "m 2 _" },
  { buzzer: 26, keys: `e g 2e 2 _ e _ m ${MENU.selfTest} __` },
];

/** For each wait, what the top and the bottom read with their pages put together. */
function walk({ keys, fault, buzzer, setup, ...options }, language, lcd) {
  const table = virtualTable({
    ...options,
    wiring: { lcd, buzzer },
    chip: { launch: { seed: 1, language, setup }, ...options.chip },
  });
  fault?.(table.parts);
  table.switchOn();
  return keys.split("_").flatMap((part) => {
    const pages = table
      .watch(DWELL_MS, () => table.rows.join("\n"))
      .map((page) => page.split("\n"));
    for (const key of KeyScript.of(part, table.codeLength)) table.player.play(key);
    const areas = [
      pages.map((rows) => rows.slice(0, -1).join(" ")),
      pages.map((rows) => rows.at(-1)),
      pages.map((rows) => rows.join(" ")),
    ];
    return areas.map((texts) => texts.filter((text, at) => text !== texts[at - 1]));
  });
}

function patternOf(text) {
  const source = text
    .trim()
    .replace(/[.+?()[\]]/g, "\\$&")
    .replace(/%\d/g, ".+?")
    .replace(/\{(.*?)\}/g, "($1)")
    .replace(/[~\s]/g, " +");
  return new RegExp(source);
}

describe("every screen", () => {
  for (const language of LANGUAGES) {
    for (const lcd of LCD_SIZES) {
      it(`is shown whole in "${language}" on a ${lcd}, in safe characters`, () => {
        const areas = TOURS.flatMap((tour) => walk(tour, language, lcd));
        const readings = areas.map((pages) => pages.join(" "));
        assert.deepEqual(
          readings.filter((text) => text.includes(UNREADABLE) || /[%{}~]/.test(text)),
          [],
        );

        const { controlList, help, ...texts } = TEXTS;
        const { badButtonPin, badLedPin, badBuzzerPin, newBest, ...consoleTexts } = CONSOLE_TEXTS;
        const unseen = [
          ...[texts, consoleTexts].flatMap(Object.values).map((text) => translate(text, language)),
          ...translate(controlList, language).split("\n"),
        ].filter((text) => !readings.some((reading) => patternOf(text).test(reading)));
        assert.deepEqual(unseen, []);

        const restless = areas.filter(
          (pages, at) => at % 3 === 0 && pages[0]?.includes(">") && pages.length > 1,
        );
        assert.deepEqual(restless, [], "a menu entry takes more than its row");
      });
    }
  }
});
