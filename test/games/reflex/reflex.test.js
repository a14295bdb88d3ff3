import assert from "node:assert/strict";
import { makeLevel } from "../../../mcu-app/console/arcade/levels.js";
import { HOLD, MASH, TAP } from "../../../mcu-app/games/common/quick-time/events.js";
import { REFLEX } from "../../../mcu-app/games/reflex/index.js";
import { finish } from "../../../mcu-app/lib/task.js";
import { arcadeBoard, playRound } from "../../../sim/arcade/round.js";
import ReflexPlayer from "../../../tools/dev/players/reflex.js";
import { look, steps } from "../../support/plays.js";

const { arcade } = REFLEX;
/** It is asked for at 400 ms, after ten steps. */
const event = (kind, amount, limitMs = 1000) => ({ kind, button: 3, amount, restMs: 400, limitMs });
const asking = (...events) => steps(arcade.play([...events, event(TAP, 1)]), 10);

function tapAt(play, button, atMs) {
  play.button(button, true, atMs);
  play.button(button, false, atMs);
  return play;
}

describe("reflex", () => {
  it("names the button by its LED and its digit, against a bar that drains", () => {
    const play = asking(event(TAP, 1));
    assert.deepEqual(look(play).rows, ["TAP    3     +++", "============ . 2"]);
    assert.equal(look(play).leds, "..b.");
    assert.equal(look(steps(play, 12)).rows[1], "======-      . 2");
    assert.equal(look(play, "20x4").rows[2], "  1    2   >3<   4");
  });

  it("gives more points for a quicker answer, by the time of the button's edge", () => {
    const scoreAt = (atMs) => tapAt(steps(asking(event(TAP, 1)), 20), 3, atMs).score;
    assert.deepEqual([650, 1150, 1401].map(scoreAt), [40, 20, 0]);
  });

  it("takes a life for a wrong button or a late one, and is lost with the third", () => {
    const play = tapAt(asking(event(TAP, 1), event(TAP, 1), event(TAP, 1)), 2, 400);
    assert.deepEqual([look(play).rows[0], look(play).leds], ["Wrong one!    ++", "rrrr"]);
    assert.equal(look(steps(play, 37)).rows[0], "Too slow!      +");
    assert.deepEqual([steps(play, 37).isOver, play.isWon], [true, false]);
  });

  it("takes no press from before an event for its answer", () => {
    assert.equal(look(tapAt(asking(event(TAP, 1)), 3, 399)).rows[0], "TAP    3     +++");
  });

  it("counts a mash down", () => {
    const play = tapAt(tapAt(asking(event(MASH, 3)), 3, 400), 3, 400);
    assert.equal(look(play).rows[0], "MASH   3 x1  +++");
    assert.match(look(tapAt(play, 3, 400)).rows[0], /^Good!/);
  });

  it("starts a hold again if it is let go early", () => {
    const play = asking(event(HOLD, 600, 2000));
    play.button(3, true, 400);
    assert.equal(look(steps(play, 10)).rows[0], "HOLD   3 ==  +++");
    play.button(3, false, 800);
    play.button(3, true, 800);
    assert.equal(steps(play, 14).score, 0);
    assert.equal(steps(play, 1).score, 30);
  });

  it("takes no life for the button 1 of a pause, but does for a tap of it", () => {
    const play = asking(event(TAP, 1));
    play.button(1, true, 400);
    play.pause();
    play.button(1, false, 400);
    assert.equal(look(play).rows[0], "Ready        +++");
    while (look(play).leds === "....") play.step();
    assert.equal(look(tapAt(play, 1, 800)).rows[0], "Wrong one!    ++");
  });

  it("has a prover that rejects what is quicker than a person, of each kind", () => {
    const isWinnable = (one) => finish(arcade.prove([event(TAP, 1), one]));
    for (const [kind, amount, neededMs] of [
      [TAP, 1, 250],
      [MASH, 5, 750],
      [HOLD, 600, 850],
    ]) {
      assert.equal(isWinnable(event(kind, amount, neededMs)), true);
      assert.equal(isWinnable(event(kind, amount, neededMs - 1)), false);
    }
  });

  it("opens every level with one event of each kind", () => {
    const level = finish(makeLevel(arcade, { difficulty: 4, number: 9 }));
    assert.deepEqual(
      level.slice(0, 3).map(({ kind }) => kind),
      [TAP, MASH, HOLD],
    );
  });

  it("is won by a player who goes by the LEDs, in any language", () => {
    assert.ok(playRound(arcadeBoard(REFLEX, { language: "sk" }), new ReflexPlayer()).isWon);
  });
});
