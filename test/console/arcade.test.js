import assert from "node:assert/strict";
import { arcadeGame } from "../../mcu-app/console/arcade/arcade.js";
import { makeLevel } from "../../mcu-app/console/arcade/levels.js";
import { NO_PROGRESS } from "../../mcu-app/console/arcade/progress.js";
import { Stage } from "../../mcu-app/console/arcade/stage.js";
import { consoleProgram } from "../../mcu-app/console/firmware.js";
import { announcement } from "../../mcu-app/console/screens/cards.js";
import { spriteOf } from "../../mcu-app/console/sprite.js";
import { JITTER_MS, REACTION_MS } from "../../mcu-app/lib/person.js";
import { finish } from "../../mcu-app/lib/task.js";
import { ArcadePlayer } from "../../sim/arcade/player.js";
import { changeSaved, loadSaved } from "../../sim/saved.js";
import { virtualTable } from "../support/table.js";

/** Button 2 wins it and button 3 loses it, for a point a step. Button 4 shows as a "*". */
const CLOCK = arcadeGame({
  number: 100,
  name: "clock",
  title: "Clock",
  help: "",
  buttons: "2:win 3:lose",
  legend: [[spriteOf("@", [1]), "a shape"]],
  generate: (random, difficulty) => ({ difficulty, chance: random.below(1000) }),
  *prove({ chance }) {
    yield;
    return chance % 4 === 0;
  },
  play: ({ difficulty }) => ({
    stepMs: 100,
    score: 0,
    step() {
      this.score++;
    },
    button(button, isDown) {
      if (button === 4) this.isStarred = isDown;
      if (button === 2 || button === 3) Object.assign(this, { isOver: true, isWon: button === 2 });
    },
    draw(frame) {
      frame.drawText(0, 1, () => `d${difficulty} ${this.score}${this.isStarred ? "*" : ""}`);
    },
  }),
});

function lay(progress, { games = [CLOCK], wiring, seed } = {}) {
  const table = virtualTable({ wiring, chip: { games, launch: { skipsWelcome: true, seed } } });
  if (progress) changeSaved(table.parts.flash, CLOCK, (saved) => ({ ...saved, ...progress }));
  return table.switchOn();
}

const saved = (table) => loadSaved(table.parts.flash, CLOCK);
/** Through the countdown, and into the sixth step. */
const START = "e (1960)";

describe("an arcade game", () => {
  it("shows its buttons first, then its shapes, and what ENTER does", () => {
    const table = lay().expect("2:win 3:lose", "ENTER: level 1");
    table.expectPages(0, 6000, ["2:win 3:lose", "@ a shape", "Clock", "2:win 3:lose"]);
    assert.deepEqual(lay({ level: 4 }, { wiring: { lcd: "20x4" } }).rows, [
      "Clock",
      "2:win 3:lose",
      "@ a shape",
      "ENTER: level 4",
    ]);
  });

  it("shows two rows of buttons together on a 16x2, before it offers ENTER", () => {
    const games = [arcadeGame({ ...CLOCK.arcade, buttons: "2:win\n3:lose" })];
    const table = lay(undefined, { games }).wait(1500).expect("2:win", "3:lose");
    table.wait(1500).expect("@ a shape", "ENTER: level 1");
    lay(undefined, { games }).play("e").expect("       [3]");
  });

  it("counts down over the field, and takes no move until the end of that", () => {
    const table = lay().play("e 3").expect("       [3]", "d1 0", "yyy.");
    table.wait(1000).expect("       [1]", "d1 0", "y...");
    table.play("+4").wait(100).expect(undefined, "d1 0").wait(500).expect("", "d1 2*", "....");
  });

  it("stands still in a pause, and counts down again after it", () => {
    const table = lay().play(`${START} m`).expect(">Go on");
    table.play("(5000) e").expect("       [3]", "d1 5").wait(1000).expect(undefined, "d1 5");
    assert.notEqual(table.wait(800).rows[1], "d1 5");
  });

  it("takes the count off the field before that moves again, since it may hide a danger", () => {
    const table = lay().play(`${START} m (400) e`);
    const seen = table.watch(1700, () => table.rows.join("|").trim());
    assert.deepEqual(seen.slice(0, 4), ["[3]|d1 5", "[2]|d1 5", "[1]|d1 5", "|d1 5"]);
  });

  it("counts its layouts from a host's seed, whatever has been played before", () => {
    for (const number of [1, 40]) {
      const table = lay({ level: 3, number }, { seed: 0x10005 }).play(`${START} 2 (1800)`);
      assert.deepEqual(saved(table), { level: 4, number: 6, score: 5, best: 5 });
    }
  });

  it("takes a score that is no number for no points", () => {
    const play = (...given) => ({ ...CLOCK.arcade.play(...given), score: Number.NaN });
    const table = lay(undefined, { games: [arcadeGame({ ...CLOCK.arcade, play })] });
    table.play(`${START} 2 (1800)`).expect("Won! +0 pts", "ENTER: level 2");
    assert.deepEqual(saved(table), { level: 2, number: 2, score: 0, best: 0 });
  });

  it("adds up the scores of wins, goes on a level, and resumes there after a power cut", () => {
    const table = lay().play(`${START} 2`).expect("", "d1 5");
    table.wait(1800).expect("Won! +5 pts", "ENTER: level 2", "gggg");
    table.play(`${START} 2 (1800)`).expect("Won! +5 pts", "ENTER: level 3");
    table.expectPages(0, 3000, ["Won! +5 pts", "Total: 10", "A new best!"]);
    assert.deepEqual(saved(table), { level: 3, number: 3, score: 10, best: 10 });
    table.play(START).switchOn().play("e").expect(undefined, "ENTER: level 3");
  });

  it("ends the score at a loss, keeps the best, and offers the same level", () => {
    const table = lay({ level: 12, score: 20, best: 90 }).play(`${START} 3 (1000)`);
    table.expectPages(0, 3500, ["Lost. +5 pts", "Total: 25", "Best: 90"]);
    table.expect(undefined, "ENTER: try again", "rrrr").play("e").expect(undefined, "d10 0");
    assert.deepEqual(saved(table), { level: 12, number: 2, score: 0, best: 90 });
  });

  it("takes no key until its result has been up for a moment, however the buttons are mashed", () => {
    const table = lay().play(`${START} 3 e 2 m 4 e 1 m 2 e 4 m 1 e`);
    table.expect("Lost. +5 pts", "Total: 5").wait(800).expect(undefined, "ENTER: try again");
  });

  for (const everyMs of [200, 400, 600]) {
    it(`shows its result and then goes on, while ENTER is tapped every ${everyMs} ms`, () => {
      const table = lay().play(`${START} 3`);
      const seen = new Set();
      for (let tappedMs = 0; tappedMs < 3000; tappedMs += everyMs)
        seen.add(
          table
            .hold(5, 50)
            .release(5, everyMs - 50)
            .rows[0].trim(),
        );
      assert.ok(seen.has("Lost. +5 pts") && seen.has("[2]"), [...seen].join("|"));
    });
  }

  it("keeps a round's points and verdict up on a 20x4, while the total and the best take turns", () => {
    const play = (level) => ({ ...CLOCK.arcade.play(level), verdict: "Well done" });
    const games = [arcadeGame({ ...CLOCK.arcade, play })];
    const table = lay({ score: 20, best: 90 }, { games, wiring: { lcd: "20x4" } });
    const rows = (third) => ["Won! +5 pts", "Well done", third, "ENTER: level 2"];
    assert.deepEqual(table.play(`${START} 2 (1800)`).rows, rows("Total: 25"));
    assert.deepEqual(table.wait(1500).rows, rows("Best: 90"));
  });

  it("shows each display the shapes that it will draw", () => {
    const legend = [[spriteOf("L", [1]), "you", spriteOf("s", [2])]];
    const games = [arcadeGame({ ...CLOCK.arcade, legend })];
    lay(undefined, { games }).wait(3000).expect("s you");
    assert.equal(lay(undefined, { games, wiring: { lcd: "20x4" } }).rows[2], "L you");
  });

  it("starts a new game from level 1 with the best score kept, after asking", () => {
    const table = lay({ level: 5, score: 20, best: 90 }).play("m 3 e").expect("End this game?");
    table.play("3e .").expect(undefined, "ENTER: level 1");
    assert.deepEqual(saved(table), { ...NO_PROGRESS, best: 90 });
  });

  it("refuses a saved level or score that cannot be", () => {
    for (const progress of [{ level: 0 }, { level: 100 }, { level: 2, score: 5, best: 4 }])
      assert.deepEqual(saved(lay(progress)), NO_PROGRESS);
  });

  it("draws levels until one is proved, and gives up on a generator that has none", () => {
    const make = (arcade, number) => finish(makeLevel(arcade, { difficulty: 2, number }));
    for (let number = 0; number < 20; number++)
      assert.equal(make(CLOCK.arcade, number).chance % 4, 0);
    const hopeless = { ...CLOCK.arcade, generate: () => ({ chance: 1 }) };
    assert.throws(() => make(hopeless, 7), /no winnable level 7 at difficulty 2/);
  });

  it("plays one round for a story, which gets the outcome, and saves nothing of its own", () => {
    function open(shell) {
      const onOver = (outcome) =>
        shell.push(announcement(JSON.stringify(outcome.score), `${outcome.isWon}`));
      return announcement("A door", "", () => {
        shell.save(1);
        shell.push(shell.games[1].challenge(shell, { difficulty: 7, number: 1 }, onOver));
      });
    }
    const story = {
      ...CLOCK,
      number: 101,
      name: "story",
      fresh: 0,
      write: (state, out) => out.number(state),
      read: (input) => input.number(),
      open,
    };
    const table = lay({ level: 3 }, { games: [story, CLOCK] }).play("e 1");
    table.expect("2:win 3:lose", "ENTER: start").play(START).expect("", "d7 5");
    table.play("2 (1800)").expect("Won! +5 pts", "ENTER: go on").play("e").expect("5", "true");
    assert.equal(loadSaved(table.parts.flash, story), 1);
    assert.deepEqual(saved(table), { ...NO_PROGRESS, level: 3 });
  });

  for (const startsAtOnce of [false, true]) {
    it(`collects garbage before the first step and not in play, ${startsAtOnce ? "with no" : "after a"} countdown`, () => {
      const play = CLOCK.arcade.play({ difficulty: 1 });
      let stepsAtCollections;
      const open = (shell) =>
        announcement("A door", "", () => {
          stepsAtCollections = [];
          shell.push(new Stage(play, () => {}, startsAtOnce));
        });
      const collectGarbage = () => stepsAtCollections?.push(play.score);
      const inner = consoleProgram([{ ...CLOCK, open }]);
      const program = { start: (host) => inner.start({ ...host, collectGarbage }) };
      const chip = { program, launch: { skipsWelcome: true } };
      virtualTable({ chip }).switchOn().play("e .. 4 1 4 ..");
      assert.ok(play.score > 20);
      assert.deepEqual(new Set(stepsAtCollections), new Set([0]));
    });
  }
});

describe("a test player", () => {
  it("answers what it sees a quarter of a second later, give or take its jitter", () => {
    const delaysMs = [1, 2, 3, 4, 5, 6].map((seed) => {
      const { board, parts } = lay();
      const player = new ArcadePlayer(seed);
      let seenAtMs;
      let pressedAtMs;
      parts.pins[parts.wiring.buttons[3]].listen(() => {
        pressedAtMs ??= parts.clock.nowUs / 1000;
      });
      player.see = ({ atMs }) => {
        seenAtMs ??= atMs;
        player.press(4, 10);
      };
      player.play(board, () => false, 400);
      return Math.round(pressedAtMs - seenAtMs);
    });
    assert.ok(
      delaysMs.every((ms) => Math.abs(ms - REACTION_MS) <= JITTER_MS),
      `${delaysMs}`,
    );
    assert.ok(new Set(delaysMs).size > 3);
  });
});
