import { setTimeout as sleep } from "node:timers/promises";
import { PICO_WIRING } from "../../../mcu-app/boards/wiring.js";
import { HEADING, LATCH, MESSAGE_COLOUR } from "../../../sim/mcsim/layout.js";
import { DELIBERATE_MS, ENTER } from "../../../sim/script/player.js";
import { describeMissingX, McsimWindow } from "../../../tools/dev/pictures/mcsim-window.js";
import { buildSimulation } from "../../../tools/sdk/mcsim.js";
import { EXAMPLE_GAME } from "../../scenarios/games.js";
import { scratchDir } from "../../support/commands.js";
import { lacking, OUT_DIR } from "../../support/sdk.js";
import { skipIf } from "../../support/skip.js";
import { MENU } from "../../support/table.js";

const ON_LATCH = { x: LATCH.left + 10, y: LATCH.top + 10 };
const ON_HEADING = { x: HEADING.left + 2, y: HEADING.top + HEADING.height / 2 };

describe("real mcsim, under Xvfb", () => {
  skipIf(lacking("sim") ?? describeMissingX());
  const windows = [];

  function build(stateDir, launch) {
    const setup = { wiring: PICO_WIRING, quirks: {}, launch };
    return buildSimulation({ setup, stateDir, outDir: OUT_DIR, isQuiet: true });
  }

  async function open(paths, columns = 16) {
    const window = Object.assign(new McsimWindow(), { columns });
    windows.push(window);
    await window.open(paths, scratchDir());
    await window.expect("Welcome to");
    window.press(ENTER);
    return window;
  }

  function chord(window, button, heldMs) {
    window.click(ON_LATCH);
    window.press(button, heldMs);
  }

  afterEach(() => Promise.all(windows.splice(0).map((window) => window.close())));

  it("plays by one mouse, beside a second mcsim, and on other parts after a restart that asks first", async () => {
    const stateDir = scratchDir();
    const paths = await build(stateDir, { setup: { secret: "9347" } });
    const [first, second] = [await open(paths), await open(paths)];
    for (const [guess, row, leds] of EXAMPLE_GAME) {
      first.dial(guess);
      first.press(ENTER);
      await first.expect(row, "Your guess: 0000", leds);
    }
    first.click(ON_LATCH);
    first.dial("0500");
    first.click(ON_LATCH);
    await first.expect("01: 1234 0A2B", "Your guess: 0000", "bb..");
    await first.close();

    await second.expectColour(ON_HEADING, MESSAGE_COLOUR);
    second.press(ENTER);
    await second.expect("06: 9346 3A0B", "Your guess: 0000", "rrr.");
    chord(second, ENTER);
    for (const key of MENU.leds.slice(1, -1)) second.press(Number(key) - 1);
    for (const entry of [">LEDs: cathode", ">Display: 16x2"]) {
      await second.expect(entry);
      second.press(3);
      await sleep(2000);
      second.press(ENTER);
      second.press(1);
    }
    second.columns = 20;
    chord(second, ENTER);
    await second.expect("06: 9346 3A0B", "Your guess: 0000", "rrr.");
    await second.close();

    const third = await open(await build(stateDir, { setup: { secret: "0123" } }), 20);
    await third.expect("End saved game?");
    await sleep(DELIBERATE_MS);
    third.press(ENTER);
    await third.expect("06: 9346 3A0B", "Your guess: 0000", "rrr.");
    third.dial("9347");
    third.press(ENTER);
    await third.expect("07: 9347 4A0B");
    chord(third, ENTER, 1500);
    await third.expect(">Mastermind");
  });
});
