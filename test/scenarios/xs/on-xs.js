/** The entry of the bundle that runs on XS. */

import { statisticsOf } from "../../../mcu-app/games/mastermind/rules/profile.js";
import { expectEqual, virtualTable } from "../../support/table.js";
import { SCENARIOS } from "../all.js";

globalThis.runScenario = (group, title) => SCENARIOS[group][title](virtualTable);

let table;

/** Whole games on one board that stays on: every other one is won by the hints, and the rest lost. */
globalThis.playGames = (count) => {
  table ??= virtualTable({ rules: { tries: 7 } }).start();
  const before = statisticsOf(table.saved, 4);
  for (let game = 0; game < count; game++) {
    for (let guess = 0; guess < 7 && table.leds !== "rrrr"; guess++)
      table.play(game % 2 ? "2e" : "??ee");
    table.play("< . e");
  }
  const after = statisticsOf(table.saved, 4);
  expectEqual(
    [after.played - before.played, after.won - before.won],
    [count, count / 2],
    "games played and won",
  );
};

/** For the check that the meter would show a leak. */
globalThis.leakSlots = (count) => {
  globalThis.leaked = Array.from({ length: count }, () => ({}));
};
