import assert from "node:assert/strict";
import { fontA00 } from "@wokwi/elements/dist/esm/lcd1602-font-a00.js";
import { HARDEST } from "../../../mcu-app/console/arcade/definition.js";
import { makeLevel } from "../../../mcu-app/console/arcade/levels.js";
import { translate } from "../../../mcu-app/console/text.js";
import { RUNNER } from "../../../mcu-app/games/runner/index.js";
import { FALL_STEPS } from "../../../mcu-app/games/runner/rules/chase.js";
import { proveTrack } from "../../../mcu-app/games/runner/rules/prover.js";
import { GATE_NAMES } from "../../../mcu-app/games/runner/rules/track.js";
import { RUNNER_COLUMN, Run } from "../../../mcu-app/games/runner/run.js";
import { LANE_HEIGHT, LANE_TOPS } from "../../../mcu-app/games/runner/scenery.js";
import { finish } from "../../../mcu-app/lib/task.js";
import { ArcadePlayer } from "../../../sim/arcade/player.js";
import { arcadeBoard, startRound } from "../../../sim/arcade/round.js";
import { View } from "../../../sim/arcade/view.js";
import { LCDS, look, steps, tap } from "../../support/plays.js";

const [SLIDE, UP, DOWN, JUMP, ENTER] = [1, 2, 3, 4, 5];
const GAP = 6;

function trackOf(names, changes = {}) {
  const gates = names.split(" ").map((name) => GATE_NAMES.indexOf(name));
  assert.ok(!gates.includes(-1), `${names} has a gate that the game has not`);
  const gaps = gates.map(() => GAP);
  return { stepMs: 150, leapCells: 3, lead: gates.length, gates, gaps, ...changes };
}

/** A run towards seven of one gate, with a lead of one. */
const towards = (name) => new Run(trackOf(`${name} `.repeat(7).trim(), { lead: 1 }));
const hasFallen = (run) => look(run).leds === "rrrr";
const proves = (...track) => finish(proveTrack(trackOf(...track)));
const levelOf = (difficulty, number) => finish(makeLevel(RUNNER.arcade, { difficulty, number }));

/** Does what the LEDs say, once a step. */
function obey(run) {
  const led = look(run).leds.indexOf("g");
  if (led >= 0) tap(run, led + 1);
}

describe("the game runner", () => {
  it("has one answer to each obstacle: a jump for a log, a slide for a branch, a turn for a tree", () => {
    const answers = (name) =>
      [SLIDE, UP, DOWN, JUMP, ENTER].filter(
        (button) => !hasFallen(steps(tap(steps(towards(name), GAP - 2), button), 2)),
      );
    assert.deepEqual(["LLL", "BBB", "T.T"].map(answers), [[JUMP, ENTER], [SLIDE], [UP]]);
  });

  it("takes a jump from up to three cells away, and a second press does not draw it out", () => {
    const clears = (cells) =>
      !hasFallen(steps(tap(steps(towards("LLL"), GAP - cells), JUMP), cells));
    assert.deepEqual([5, 4, 3, 2, 1].map(clears), [false, false, true, true, true]);
    const early = steps(tap(steps(towards("LLL"), GAP - 4), JUMP), 2);
    assert.ok(hasFallen(steps(tap(early, JUMP), 2)));
  });

  it("lets a wrong slide be broken off for a jump", () => {
    assert.ok(!hasFallen(steps(tap(steps(towards("LLL"), GAP - 2), SLIDE, JUMP), 2)));
  });

  it("costs a heart and two metres for a fall, and ends at the third with its cause", () => {
    const run = steps(towards("BBB"), GAP);
    assert.deepEqual(
      look(run).rows.map((row) => row.slice(0, 3)),
      [" 3m", "++ "],
    );
    assert.ok(look(run).tone > 0);
    steps(run, 2 * (FALL_STEPS + GAP - 1));
    assert.deepEqual([run.isOver, run.isWon], [true, false]);
    assert.equal(translate(run.verdict, "en"), "Hit a branch");
  });

  it("ends beside the squirrel, with points for gates, acorns and hearts", () => {
    const run = steps(new Run(trackOf("T.o TT.")), 2 * GAP + 1);
    assert.deepEqual([run.isWon, run.score], [true, 2 * 10 + 25 + 3 * 50]);
    assert.deepEqual(look(run).rows, [" 0m_R___________", "+++-RS----------"]);
  });

  it("names the runner before the start, and gives each lane a row of a 20x4", () => {
    const run = new Run(trackOf("TLL oBB"));
    assert.deepEqual(look(run).rows, [" 2m_R_____T___S_", "+++-R<you-L-----"]);
    assert.deepEqual(look(tap(steps(run, 1), UP), "20x4").rows, [
      " 2m +++            0",
      "_________T_____o__S_",
      "____R____L_____B____",
      "_________L_____B____",
    ]);
  });

  it("draws lines between the lanes of a 16x2, and its card has the shapes that it draws there", () => {
    const board = arcadeBoard(RUNNER);
    const dotsAt = (column, lines) =>
      lines.map((line) => new View(board.parts).dots(column, line >> 3, line & 7));
    assert.ok(new ArcadePlayer().play(board, (view) => view.text(0).includes(" you"), 15_000));
    board.advance(100);
    const onCard = dotsAt(0, [0, 1, 2, 3, 4]);
    startRound(board);
    assert.deepEqual(dotsAt(RUNNER_COLUMN, [12, 13, 14, 15]).concat(0), onCard);

    const lines = [0, 1].flatMap((row) => {
      const code = board.parts.lcd.codeAt(row, RUNNER_COLUMN - 1);
      return [...fontA00.slice(8 * code, 8 * code + 8)];
    });
    const drawn = [...lines.keys()].filter((line) => lines[line] !== 0);
    assert.deepEqual(drawn, [LANE_TOPS[0] + LANE_HEIGHT, LANE_TOPS[1] + LANE_HEIGHT]);
  });

  it("lights the LED over the button that is needed: blue for soon, and green for now", () => {
    const leds = (name, cells) => look(steps(towards(name), GAP - cells)).leds;
    assert.deepEqual(
      [leds("LLL", 4), leds("LLL", 3), leds("BBB", 3), leds("T.T", 5), leds("TT.", 1)],
      ["...b", "...g", "g...", ".g..", "...."],
    );
  });

  it("has enough wood for a win after two falls at the very end", () => {
    const track = levelOf(1, 1);
    const run = new Run({ ...track, gates: track.gates.map(() => GATE_NAMES.indexOf("LLL")) });
    for (; !run.isOver; run.step()) {
      const [top, bottom] = look(run).rows;
      if (!(top.startsWith(" 1m") && bottom.startsWith("++"))) obey(run);
    }
    assert.ok(run.isWon);
    assert.match(look(run).rows[1], /^\+ {2}-/);
  });

  it("is won by obeying the LEDs, always shows the squirrel, and never needs a ninth glyph", () => {
    for (let difficulty = 1; difficulty <= HARDEST; difficulty++) {
      const run = new Run(levelOf(difficulty, difficulty));
      for (; !run.isOver; run.step()) {
        obey(run);
        for (const { glyphs, rows } of LCDS.map((lcd) => look(run, lcd)))
          assert.ok(glyphs <= 8 && rows.join().includes("S"), rows.join("\n"));
      }
      assert.match(look(run).rows[1], /^\+\+\+/);
    }
  });

  describe("has a prover that", () => {
    it("takes two turns and a jump between two gates only if there is time for three presses", () => {
      assert.equal(proves("TTL LTT", { stepMs: 130 }), true);
      assert.equal(proves("TTL LTT", { stepMs: 129 }), false);
    });

    it("looks further than the next gate for the lane to be in", () => {
      assert.equal(proves("TTo LLL LTT", { stepMs: 100 }), true);
      assert.equal(proves("TTo TTL LTT", { stepMs: 100 }), false);
    });

    it("rejects a jump that has to be timed too finely", () => {
      assert.equal(proves("LLL", { leapCells: 2 }), true);
      assert.equal(proves("LLL", { leapCells: 1 }), false);
    });
  });
});
