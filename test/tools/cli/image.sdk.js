import assert from "node:assert/strict";
import { jsonLines, MASTERMIND, scratchDir, succeed } from "../../support/commands.js";
import { lackingEmulator, releaseImage } from "../../support/sdk.js";
import { skipIf } from "../../support/skip.js";

describe("a run with --image", () => {
  skipIf(lackingEmulator());

  it("opens --game with no welcome, and saves its moves but not its options", () => {
    const state = scratchDir();
    const play = (keys, ...args) =>
      jsonLines(succeed([...MASTERMIND, "--state", state, "--json", "--keys", keys, ...args]));
    const options = "--game mastermind --secret 1203 --tries 5 --leds anode --lcd 20x4 --lang sk";
    const frames = play("1 e", "--image", releaseImage(), ...options.split(" "));
    assert.equal(frames[0].lcd[3].trimEnd(), "Tvoj tip: 1000");
    assert.deepEqual(frames[1].leds, ["red", "red", "off", "off"]);

    const [resumed, ...inMenu] = play("e m 333333 e 33");
    assert.deepEqual(resumed.lcd, ["01: 1000 2A0B   ", "Your guess: 0000"]);
    assert.deepEqual(resumed.leds, frames[1].leds);
    assert.equal(inMenu.at(-1).lcd[0].trimEnd(), ">Tries: 10");
  });
});
