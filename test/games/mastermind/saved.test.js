import assert from "node:assert/strict";
import fc from "fast-check";
import { MASTERMIND } from "../../../mcu-app/games/mastermind/index.js";
import { OPPONENTS } from "../../../mcu-app/games/mastermind/rules/duel.js";
import { endsInWin } from "../../../mcu-app/games/mastermind/rules/round.js";
import { Reader, Writer } from "../../../mcu-app/lib/bytes.js";
import { MOST_RECORD_BYTES } from "../../../mcu-app/storage/page.js";
import { Flash } from "../../../sim/parts/flash.js";
import { changeSaved, loadSaved } from "../../../sim/saved.js";
import { roundAfter } from "../../../tools/dev/bench/matches.js";
import { anyRound, anyRulesOf } from "../../support/arbitraries.js";
import { slotWith } from "../../support/stores.js";
import { virtualTable } from "../../support/table.js";

const record = (model) => fc.record(model, { noNullPrototype: true });
const count = fc.nat(2 ** 31 - 1);
const anyStatistics = fc
  .integer({ min: 1, max: 2 ** 26 })
  .map((won) => ({ played: 2 * won, won, streak: won >> 1, best: 3, guesses: 7 * won }));

function anyMatch(length) {
  const round = anyRound(20, anyRulesOf(length)).map((played) => {
    const history = [];
    for (const clue of played.history.slice(0, played.rules.tries))
      if (!endsInWin(history)) history.push(clue);
    return { ...played, history };
  });
  return fc.oneof(
    fc.constant(undefined),
    record({ mode: fc.constant("classic"), round }),
    record({ mode: fc.constant("puzzle"), number: fc.nat(10 ** length - 1), round }),
    record({ mode: fc.constant("classic"), round, isGiven: fc.constant(true) }),
    round.map(({ rules, history }) => ({ mode: "reverse", rules, seed: 77, history })),
    record({
      mode: fc.constant("duel"),
      opponent: fc.constantFrom(...OPPONENTS),
      seed: count,
      rounds: fc.tuple(round, round),
      thinkingMs: fc.tuple(count, count),
    }),
  );
}

const anyProfile = record({
  settings: record({
    rules: anyRulesOf(3, 4, 5, 6),
    keepGuess: fc.boolean(),
    quickKeys: fc.boolean(),
  }),
  statistics: fc.dictionary(fc.constantFrom("3", "4", "5", "6"), anyStatistics, {
    noNullPrototype: true,
  }),
  match: fc.oneof(...[3, 4, 5, 6].map(anyMatch)),
});

const SETTINGS = "06010c 01 01 02 00";
const STATISTICS = "05000000 03000000 02000000 04 12000000";
const CLASSIC = "01 0a000a 8324 01";

/** A flash with these payloads of format 1, the newest last. */
function flashWith(...payloads) {
  const flash = new Flash();
  payloads.forEach((hex, at) => {
    flash.write(at, slotWith(1, at + 1, Buffer.from(hex.replaceAll(" ", ""), "hex")));
  });
  return flash;
}

describe("Mastermind's saved form", () => {
  it("gives back any profile", () => {
    const flash = new Flash();
    fc.assert(
      fc.property(anyProfile, (profile) => {
        changeSaved(flash, MASTERMIND, () => profile);
        assert.deepEqual(loadSaved(flash, MASTERMIND), profile);
      }),
    );
  });

  it("holds the longest duel at six places, beside the statistics of every length", () => {
    const rules = { digits: 10, repeat: true, tries: 20, length: 6 };
    const round = roundAfter(rules, "999999", new Array(20).fill("987654"));
    const statistics = { played: 9, won: 1, streak: 1, best: 3, guesses: 3 };
    const profile = {
      settings: { rules, keepGuess: true, quickKeys: true },
      statistics: { 3: statistics, 4: statistics, 5: statistics, 6: statistics },
      match: {
        mode: "duel",
        opponent: "human",
        seed: 1,
        rounds: [round, round],
        thinkingMs: [1, 2],
        clock: { isRunning: true, powerCuts: [3, 255] },
      },
    };
    const out = new Writer(MOST_RECORD_BYTES);
    MASTERMIND.write(profile, out);
    assert.deepEqual(MASTERMIND.read(new Reader(out.bytes)), profile);
  });

  const good = `${SETTINGS} ${STATISTICS} ${CLASSIC} 01 d204 02`;
  for (const [what, bad] of Object.entries({
    "a wrong score": `${SETTINGS} ${STATISTICS} ${CLASSIC} 02 d204 02 d204 30`,
    "a guess after the win": `${SETTINGS} ${STATISTICS} ${CLASSIC} 02 8324 40 d204 02`,
    "more guesses than tries": `${SETTINGS} ${STATISTICS} 01 0a0001 8324 00 02 d204 02 d204 02`,
    "a secret that its rules forbid": `${SETTINGS} ${STATISTICS} 01 0a000a 0000 00 00`,
    "more wins than games": `${SETTINGS} 01000000 03000000 02000000 04 12000000 00`,
    "a history that breaks off": `${SETTINGS} ${STATISTICS} ${CLASSIC} 02 d204 02`,
    "a match of seven places": `${SETTINGS} ${STATISTICS} 05 07 01 0a010a 010000 00 00`,
    "a length with no match": `${SETTINGS} ${STATISTICS} 05 05 00`,
    "a guess of six digits among five places": `${SETTINGS} ${STATISTICS} 05 05 01 0a010a 010000 00 01 a08601`,
    "a setting of two places": `${SETTINGS} ${STATISTICS} 00 00 02 00 00 00`,
    "a duel in which the board has no secret": `${SETTINGS} ${STATISTICS} 04 02 00000000 ${"00000000 0a000a ffff 00 00".repeat(2)}`,
  })) {
    it(`refuses ${what}, though the checksum is right, and goes back to the save before`, () => {
      assert.deepEqual(loadSaved(flashWith(bad), MASTERMIND), MASTERMIND.fresh);
      const table = virtualTable({ flash: flashWith(good, bad).bytes, wiring: { lcd: "20x4" } });
      table.start().expect("01: 1234 0A2B").play("? ?");
      assert.match(table.rows[0], /^Skús \d{4}$/);
    });
  }
});
