/** How soon the board answers a button. Each function gives all the times that it took. */

import { LANGUAGES, type Language } from "../../../mcu-app/console/text.js";
import type { LcdSize } from "../../../mcu-app/drivers/wiring.js";
import { DEFAULT_RULES, MAX_TRIES } from "../../../mcu-app/games/mastermind/rules/rules.js";
import { ENTER } from "../../../sim/script/player.js";
import { classic, RULE_SETS, roundAfter } from "./matches.js";
import { bottomRow, Rig } from "./rig.js";

const PRESSES_AT_RANDOM = 40;
const PRESSES_IN_UPKEEP = 8;
const GUESSES = 8;

function timeDigits(rig: Rig, count: number, longestPauseMs: number): number[] {
  return Array.from({ length: count }, (_, press) =>
    rig.dawdle(longestPauseMs).timePress(1 + (press % 3), bottomRow),
  );
}

function timeDigitsInUpkeep(rig: Rig): number[] {
  return Array.from(
    { length: PRESSES_IN_UPKEEP },
    (_, press) => timeDigits(rig.awaitUpkeep(), 1, 1 + press)[0],
  );
}

/** At any moment, as a page turns, on the heels of a guess, and as the LCD is resynchronised. */
export function timeDigitPresses(image: string, language: Language): number[] {
  const seed = LANGUAGES.indexOf(language);
  const rig = new Rig(image, { settings: { language }, match: classic("9347") }, seed).start();
  const times = [...timeDigits(rig, PRESSES_AT_RANDOM, 160), ...timeDigitsInUpkeep(rig)];
  for (let guess = 0; guess < GUESSES; guess++) {
    rig.timePress(ENTER);
    times.push(...timeDigits(rig, 2, 30));
  }
  return [...times, ...timeDigitsInUpkeep(rig)];
}

/** A first guess and later ones, a win and a loss. A win at once changes the most cells. */
export function timeGuesses(image: string, lcdSize: LcdSize, language: Language): number[] {
  const games = [
    { match: classic("1234"), guesses: ["1234"] },
    { match: classic("5678", [], { ...DEFAULT_RULES, tries: 1 }), guesses: ["1111"] },
    { match: classic("9347"), guesses: ["1234", "5678", "9012", "9347"] },
    { match: classic("9347", new Array(8).fill("4321")), guesses: ["0987", "1122"] },
  ];
  const seed = LANGUAGES.indexOf(language);
  return games.flatMap(({ match, guesses }, game) => {
    const rig = new Rig(image, { settings: { language, lcdSize }, match }, 4 * seed + game).start();
    return guesses.map((guess) => rig.play(`=${guess}`).dawdle(40).timePress(ENTER));
  });
}

/** With no game saved, and with the longest record there is. */
export function timeBoots(image: string): number[] {
  const rules = RULE_SETS[0];
  const long = roundAfter(rules, "9347", new Array(MAX_TRIES - 1).fill("1234"));
  const duel = { mode: "duel", opponent: "human", seed: 0, thinkingMs: [0, 0] } as const;
  const matches = [
    undefined,
    { ...duel, rounds: [long, long] },
    { mode: "classic", round: long } as const,
  ];
  return LANGUAGES.flatMap((language) =>
    matches.map((match) => new Rig(image, { settings: { language }, match }).timeBoot()),
  );
}
