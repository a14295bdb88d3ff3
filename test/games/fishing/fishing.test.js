import assert from "node:assert/strict";
import { FISHING } from "../../../mcu-app/games/fishing/index.js";
import { DEEPEST, MARK, Pond } from "../../../mcu-app/games/fishing/pond.js";
import { finish } from "../../../mcu-app/lib/task.js";
import { arcadeBoard, playRound } from "../../../sim/arcade/round.js";
import Angler from "../../../tools/dev/players/fishing.js";
import { LCDS, look, steps } from "../../support/plays.js";

const { arcade } = FISHING;
const swim = (marks, speed, restSteps = 0) => ({ depth: marks * MARK, speed, restSteps });
const level = (...swims) => ({ difficulty: 3, reach: 10 * MARK, loss: 5, swims });
const SLEEPY = level(swim(60, 1, 10_000));
const AWAY = level(swim(12, 20 * MARK), swim(12, 1, 10_000));

describe("fishing", () => {
  it("has a net that gathers speed both ways, and drifts on when it is let go", () => {
    const pond = new Pond(SLEEPY);
    const moves = (count) =>
      Array.from({ length: count }, () => {
        const before = pond.netDepth;
        pond.step();
        return pond.netDepth - before;
      });
    pond.isPulled = true;
    const up = moves(15);
    assert.ok(
      up.every((move, at) => move < (up[at - 1] ?? 0)),
      `${up}`,
    );
    pond.isPulled = false;
    const down = moves(15);
    assert.ok(down[0] < 0 && down[14] > 0, `${down}`);
    assert.ok(
      down.every((move, at) => at === 0 || move > down[at - 1]),
      `${down}`,
    );
  });

  it("stops the net at the surface and on the bottom", () => {
    const pond = Object.assign(new Pond(SLEEPY), { isPulled: true });
    assert.equal(steps(pond, 60).netDepth, SLEEPY.reach);
    assert.equal(steps(new Pond(SLEEPY), 60).netDepth, DEEPEST - SLEEPY.reach);
  });

  it("lands a fish that stays in the net, with blue LEDs that fill up", () => {
    const play = arcade.play(SLEEPY);
    assert.deepEqual([look(play).leds, look(steps(play, 120)).leds], ["bb..", "bbbb"]);
    assert.deepEqual([steps(play, 55).isWon, play.score, play.verdict[0]], [true, 160, "A perch!"]);
  });

  it("loses a fish that stays outside, with red LEDs that go out", () => {
    const play = steps(arcade.play(AWAY), 20);
    assert.equal(look(play).leds, "r...");
    assert.deepEqual([steps(play, 40).isOver, play.isWon, play.score], [true, false, 0]);
  });

  it("shows the fish over the net just while the catch grows, within eight glyphs", () => {
    for (const lcd of LCDS) {
      const play = arcade.play(level(swim(12, 120), swim(54, 120)));
      const seen = new Set();
      for (let step = 0; !play.isOver; step++) {
        play.button(4, step % 70 < 36);
        const { rows, leds, glyphs } = look(steps(play, 1), lcd);
        const [fish, net] = rows.slice(rows.length / 2 - 1);
        const at = fish.indexOf("o");
        // Within a cell of a rim, the dots decide.
        if (at > net.indexOf("[") + 1 && at < net.indexOf("]") - 1) seen.add(`in ${leds[0]}`);
        if (at < net.indexOf("[") - 1 || at > net.indexOf("]") + 1) seen.add(`out ${leds[0]}`);
        assert.ok(glyphs <= 8);
      }
      seen.delete("out .");
      assert.deepEqual([...seen].sort(), ["in b", "out r"]);
    }
  });

  it("has a prover that takes a calm fish, and rejects one that no net can follow", () => {
    assert.equal(finish(arcade.prove(level(swim(20, 120, 10), swim(50, 120, 10)))), true);
    assert.equal(finish(arcade.prove(level(swim(5, 20 * MARK, 8), swim(65, 20 * MARK, 8)))), false);
  });

  it("is won by a player who goes by the dots", () => {
    assert.ok(playRound(arcadeBoard(FISHING), new Angler()).isWon);
  });
});
