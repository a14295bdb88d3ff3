import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { newRound } from "../../mcu-app/games/mastermind/rules/round.js";
import { getClue } from "../../mcu-app/games/mastermind/rules/score.js";
import { emulate } from "../../tools/dev/bench/rig.js";
import { LONG_COUNT } from "../games/mastermind/long-count.js";
import { jsonLines, MASTERMIND, scratchDir, succeed } from "../support/commands.js";
import { builtBy, lackingEmulator, OUT_DIR, releaseImage } from "../support/sdk.js";
import { skipIf } from "../support/skip.js";
import { MENU, Table, YES } from "../support/table.js";
import { describeScenarios } from "./all.js";

describe("the release image on an emulated RP2040", () => {
  skipIf(lackingEmulator());
  const lay = (options) => new Table((parts) => emulate(releaseImage(), parts), options);

  describeScenarios((scenario) => scenario(lay));

  it("breaks long thinking off at a press, loses none, and thinks on behind the game", () => {
    const table = lay({ profile: { match: { mode: "classic", round: LONG_COUNT } } }).start();
    table.play("?").wait(150).expect("Thinking...");
    table.hold(2, 30).release(2, 40).expect("02: 35481 0A1B", "[010]00 4:next");
    for (let tap = 0; tap < 9; tap++) table.hold(3, 30).release(3, 47);
    table.wait(50).expect("02: 35481 0A1B", "[019]00 4:next").wait(1500);
    assert.match(table.play("?").rows[0], /^3709 possible$/);
  });

  describe("at six places, where thinking takes most of the memory,", () => {
    const rules = { digits: 10, repeat: true, tries: 20, length: 6 };
    const history = ["001122", "334455", "667788"].map((guess) => getClue("876697", guess));

    it("counts, searches and thinks ahead for the board's own move", () => {
      const table = lay({ profile: { match: { mode: "reverse", rules, seed: 1, history } } });
      assert.match(table.start().wait(6000).rows[0], /^04: \d{6} 0A0B$/);
    });

    it("makes a puzzle while a count is half done", () => {
      const round = { ...newRound(rules, "876697"), history };
      const table = lay({ rules, profile: { match: { mode: "classic", round } } }).start();
      table.play(`${MENU.puzzle} ${YES} e`).wait(3000);
      assert.match(table.rows[0], /clues|^Puzzle/);
    });

    it("shows the longest text while a count is half done", () => {
      const round = { ...newRound(rules, "876697"), history };
      const table = lay({ language: "sk", profile: { match: { mode: "classic", round } } }).start();
      table.play(`${MENU.howToPlay} 333 m`).wait(200).expect("03: 667788 0A5B");
    });
  });

  it("is played by --image, frame for frame as the virtual board, with a wiring of one's own", () => {
    const wiring = join(scratchDir(), "pins.json");
    writeFileSync(
      wiring,
      '{"sda": 26, "scl": 27, "buttons": [0, 1, 2, 3, 4], "green": [], "lcd": "20x4", "leds": "anode", "backpack": "mjkdz"}',
    );
    const built = succeed([...MASTERMIND, "build", "pico", "--wiring", wiring, "--out", OUT_DIR]);
    const play = (...args) =>
      jsonLines(
        succeed([
          ...MASTERMIND,
          "--wiring",
          wiring,
          "--seed",
          "3",
          "--json",
          "--keys",
          "e =1234e =5678e < ?",
          ...args,
        ]),
      );
    const frames = play("--image", builtBy(built));
    assert.match(frames.at(-1).lcd[0], /^\d+ possible/);
    assert.deepEqual(frames, play());
  });
});
