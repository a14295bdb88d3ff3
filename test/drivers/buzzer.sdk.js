import assert from "node:assert/strict";
import { PICO_WIRING } from "../../mcu-app/boards/wiring.js";
import { startRound } from "../../sim/arcade/round.js";
import { emulate } from "../../tools/dev/bench/rig.js";
import { listen } from "../support/listen.js";
import { joinWithKit, lackingEmulator } from "../support/sdk.js";
import { skipIf } from "../support/skip.js";
import { Table, virtualTable } from "../support/table.js";

async function startWith(buzzer, options) {
  const wiring = { ...PICO_WIRING, buzzer };
  const image = await joinWithKit({ wiring });
  return new Table((parts) => emulate(image, parts), { wiring, ...options }).switchOn();
}

describe("the SDK's PWM on an emulated RP2040", () => {
  skipIf(lackingEmulator());

  it("plays what the virtual board plays, and leaves the LEDs of its slice alone", async () => {
    // GP26 is on the slice and channel of GP10, the second LED's green.
    const options = { game: "rhythm", wiring: { buzzer: 26 } };
    const tables = [await startWith(26, { game: "rhythm" }), virtualTable(options).switchOn()];
    const [emulated, virtual] = tables.map((table) => {
      startRound(table.play("e").wait(400).board);
      let edges = 0;
      table.parts.pins[10].listen(() => edges++);
      const heard = listen(table.wait(1500), 2000);
      table.play("m");
      assert.deepEqual([edges, table.parts.buzzer.hertz, table.parts.pins[26].chip], [0, 0, "low"]);
      return heard;
    });
    assert.ok(new Set(virtual).size >= 4);
    assert.deepEqual(emulated, virtual);
  });

  it("refuses a pin that is taken, and the game goes on", async () => {
    const table = (await startWith(7, { secret: "1234" })).expect("Bad buzzer pin:");
    table.wait(1000).play("e e =1243e").expect("01: 1243 2A2B", undefined, "rrbb");
  });
});
