/** The menu chord begins with button 1, which is a move in most arcade games. */
import assert from "node:assert/strict";
import { ActionScreen, CHORD_MS } from "../../mcu-app/console/action.js";
import { makeLevel } from "../../mcu-app/console/arcade/levels.js";
import { Random } from "../../mcu-app/lib/random.js";
import { finish } from "../../mcu-app/lib/task.js";
import { GAMES } from "../../mcu-app/main.js";
import { look } from "../support/plays.js";
import { virtualTable } from "../support/table.js";

function start(name, number = 1, difficulty = 5) {
  const { arcade } = GAMES.find((game) => game.name === name);
  const play = arcade.play(finish(makeLevel(arcade, { difficulty, number })));
  const round = { play, hasEnded: false };
  round.screen = new ActionScreen(play, () => {
    round.hasEnded = true;
  });
  return round;
}

function run({ screen, play }, steps) {
  for (let step = 0; step < steps; step++) screen.advance(play.stepMs);
}

function tap({ screen }, button) {
  screen.button(button, true, 0);
  screen.button(button, false, 0);
}

function sight({ play }) {
  const { rows, leds } = look(play, "20x4");
  return { rows, leds, score: play.score, isOver: play.isOver };
}

describe("the pause of an arcade game", () => {
  for (const name of ["crossing", "runner"]) {
    it(`leaves ${name} as it was before button 1, at any moment, though the last life was lost`, () => {
      let rescues = 0;
      for (let number = 1; number <= 6; number++) {
        const [paused, plain] = [start(name, number), start(name, number)];
        const random = new Random(number);
        while (!plain.play.isOver) {
          paused.screen.button(1, true, 0);
          run(paused, random.below(8));
          if (paused.play.isOver) rescues++;
          assert.ok(!paused.hasEnded);
          paused.screen.pause();
          const button = [2, 2, 3, 4][random.below(4)];
          for (const round of [paused, plain]) {
            tap(round, button);
            run(round, 4);
          }
          assert.deepEqual(sight(paused), sight(plain));
        }
      }
      assert.ok(rescues > 0);
    });
  }

  it("buys no soldier in siege, and sells none that was meant", () => {
    for (const bought of [[], [1], [2], [1, 1]]) {
      const [paused, plain] = [start("siege"), start("siege")];
      for (const round of [paused, plain]) for (const button of bought) tap(round, button);
      paused.screen.button(1, true, 0);
      paused.screen.pause();
      for (const round of [paused, plain]) run(round, 400);
      assert.deepEqual(sight(paused), sight(plain));
    }
  });

  it("asks a quick-time event again with its whole bar", () => {
    const round = start("reflex");
    const untilAsked = () => {
      while (sight(round).leds === "....") run(round, 1);
      return sight(round);
    };
    const asked = untilAsked();
    run(round, 10);
    round.screen.pause();
    assert.equal(sight(round).rows[1], "Ready");
    assert.deepEqual(untilAsked(), asked);
  });

  it("keeps a move of button 1 that was let go, followed by another, or held for long", () => {
    for (const goOn of [
      ({ screen }) => screen.button(1, false, 0),
      (round) => tap(round, 3),
      (round) => run(round, CHORD_MS / round.play.stepMs),
    ]) {
      const round = start("crossing");
      round.screen.button(1, true, 0);
      goOn(round);
      round.screen.pause();
      assert.equal(sight(round).rows[3].indexOf("H"), 4);
    }
  });

  it("ends a round that button 1 has lost once that is let go, or held for long", () => {
    for (const isLetGo of [true, false]) {
      const play = { stepMs: 100, isOver: false, step() {}, takeBack() {} };
      play.button = () => Object.assign(play, { isOver: true });
      let endedAtMs;
      const screen = new ActionScreen(play, () => {
        endedAtMs = atMs;
      });
      let atMs = 0;
      screen.button(1, true, 0);
      while (!endedAtMs && atMs < 5000) {
        if (isLetGo && atMs === 200) screen.button(1, false, 0);
        atMs += 100;
        screen.advance(100);
      }
      assert.equal(endedAtMs, isLetGo ? 300 : CHORD_MS);
    }
  });

  it("puts the hiker back where they stood, on a board", () => {
    const table = virtualTable({ game: "crossing" }).start().play("(400) e (2500)");
    table.hold(1, 400).hold(5).release(5).release(1).expect(">Go on").play("(400) e");
    assert.equal(table.rows[1].indexOf("H"), 5);
  });
});
