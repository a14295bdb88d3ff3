import { PICO_WIRING } from "../../mcu-app/boards/wiring.js";
import { ENTER } from "../../sim/script/player.js";
import { describeMissingX, McsimWindow } from "../../tools/dev/pictures/mcsim-window.js";
import { buildSimulation } from "../../tools/sdk/mcsim.js";
import { prepareBuild } from "../../tools/user-program/module.js";
import { scratchDir } from "../support/commands.js";
import { lacking, OUT_DIR } from "../support/sdk.js";
import { skipIf } from "../support/skip.js";
import { gameDir } from "./snake.js";
import { TALLY } from "./tally.js";

describe("a game of one's own, in mcsim", () => {
  skipIf(lacking("sim") ?? describeMissingX());
  const window = new McsimWindow();

  after(() => window.close());

  it("plays, and names the line that throws", async () => {
    const paths = await buildSimulation({
      setup: { wiring: PICO_WIRING, quirks: {}, launch: {} },
      program: prepareBuild({ sort: "game", dir: gameDir(TALLY) }, OUT_DIR),
      stateDir: scratchDir(),
      outDir: OUT_DIR,
      isQuiet: true,
    });
    await window.open(paths, scratchDir());
    await window.expect("Welcome to Tally");
    window.press(ENTER);
    window.dial("0110");
    await window.expect("2 of 2: 3");
    window.dial("0001");
    await window.expect("game.ts:11:");
  });
});
