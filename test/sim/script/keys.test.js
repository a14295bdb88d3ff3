import assert from "node:assert/strict";
import { KeyScript } from "../../../sim/script/keys.js";
import { virtualTable } from "../../support/table.js";

describe("a key script", () => {
  it("has keys that hold a button, wait and open the games list, in either case", () => {
    assert.deepEqual(
      [...KeyScript.of("+E (2 50)-e G(3600000) q +9")],
      ["+e", "(250)", "-e", "g", "(3600000)"],
    );
  });

  it("is refused with the key that is wrong", () => {
    for (const key of ["+5", "-", "(12", "()", "(1.", "(3600001)", "(12345678", ")"])
      assert.throws(
        () => KeyScript.of(`e ${key}`),
        (error) => error.message.includes(`"${key}"`),
      );
  });

  it("takes no time to press or let go, and just the time that a wait names", () => {
    const table = virtualTable().start().wait(500);
    const startUs = table.parts.clock.nowUs;
    table.play("+2 +3 -3 (250) -2").expect(undefined, "Your guess: 0100");
    assert.equal(Math.round((table.parts.clock.nowUs - startUs) / 1000), 250);
  });
});
