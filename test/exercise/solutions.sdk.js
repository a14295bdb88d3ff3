import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PICO_WIRING } from "../../mcu-app/boards/wiring.js";
import { ENTER } from "../../sim/script/player.js";
import { emulate } from "../../tools/dev/bench/rig.js";
import { describeMissingX, McsimWindow } from "../../tools/dev/pictures/mcsim-window.js";
import { buildSimulation } from "../../tools/sdk/mcsim.js";
import { prepareBuild } from "../../tools/user-program/module.js";
import { scratchDir } from "../support/commands.js";
import { buildQuietly, lacking, lackingEmulator, OUT_DIR } from "../support/sdk.js";
import { skipIf } from "../support/skip.js";
import { Table } from "../support/table.js";
import { GAME, submission } from "./submissions.js";

describe("a student's solution on an emulated RP2040", () => {
  skipIf(lackingEmulator());
  let image;
  let table;

  before(() => {
    // It has all that the game's own build strips or freezes, and one fault that a game need not meet.
    const fault = [
      "    if (key === Key.Older)",
      "    if (key === 4) round.history[99].trim();\n$&",
    ];
    const dir = submission({ [GAME]: fault }, { style: "classes" });
    ({ image } = buildQuietly("pico", {
      program: prepareBuild({ sort: "exercise", dir }, OUT_DIR),
    }));
    table = new Table((parts) => emulate(image, parts)).switchOn();
  });

  // The kit's tests play every sample to its end.
  it("scores a guess", () => {
    table.expect("Vitaj v hre!").play("e (200)");
    table.expect("Myslím si číslo", "Tip [0 0 0 0]", "....").play("2 e (200)");
    const [, b, a] = /^1\/10 0100 B(\d) A(\d)$/.exec(table.rows[0]);
    assert.equal(table.leds, ("r".repeat(a) + "b".repeat(b)).padEnd(4, "."));
  });

  it("shows an exception with its line, in a release build", () => {
    table.play("4 (200)").expect("mastermind.ts:66", "TypeError:");
  });

  it("is an image without the games", () => {
    // A UF2 block may cut one text in two, but not both.
    const bytes = readFileSync(image);
    assert.ok(bytes.includes("pokusov"));
    assert.ok(!bytes.includes("I am thinking") && !bytes.includes("Well done"));
  });
});

describe("a student's solution in mcsim", () => {
  skipIf(lacking("sim") ?? describeMissingX());
  const window = new McsimWindow();

  after(() => window.close());

  it("plays with the secret that it is given, and shows an exception with its line", async () => {
    const dir = submission({
      [GAME]: ["    if (now[0]) {", "    if (button === 3) history[9].trim();\n$&"],
    });
    const setup = { wiring: PICO_WIRING, quirks: {}, launch: { setup: { secret: "2134" } } };
    const program = prepareBuild({ sort: "exercise", dir }, OUT_DIR);
    const paths = await buildSimulation({
      setup,
      program,
      stateDir: scratchDir(),
      outDir: OUT_DIR,
      isQuiet: true,
    });
    await window.open(paths, scratchDir());
    await window.expect("Welcome to");
    window.press(ENTER);
    window.dial("1110");
    window.press(ENTER);
    await window.expect("01: 1110 1A0B", "Your guess: 0000", "r...");
    window.dial("0001");
    await window.expect("mastermind.ts:74");
  });
});
