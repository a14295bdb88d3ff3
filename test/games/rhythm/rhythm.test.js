import assert from "node:assert/strict";
import { HARDEST } from "../../../mcu-app/console/arcade/definition.js";
import { makeLevel } from "../../../mcu-app/console/arcade/levels.js";
import { wrap } from "../../../mcu-app/console/display/pager.js";
import { LANGUAGES, translate } from "../../../mcu-app/console/text.js";
import { BEAT_STEPS, drawChart, SLOT_STEPS } from "../../../mcu-app/games/rhythm/chart.js";
import { RHYTHM } from "../../../mcu-app/games/rhythm/index.js";
import {
  DISPLAY_LAG_MS,
  EARLY,
  GOOD,
  Judge,
  LATE,
  PERFECT,
  WRONG,
} from "../../../mcu-app/games/rhythm/judge.js";
import { padColumn } from "../../../mcu-app/games/rhythm/lanes.js";
import { Performance } from "../../../mcu-app/games/rhythm/performance.js";
import { proveChart, SIGHT_STEPS } from "../../../mcu-app/games/rhythm/prover.js";
import { SONGS } from "../../../mcu-app/games/rhythm/songs.js";
import { LONG_MARKS, SHORT_MARKS, TEXTS } from "../../../mcu-app/games/rhythm/texts.js";
import { Random } from "../../../mcu-app/lib/random.js";
import { finish } from "../../../mcu-app/lib/task.js";
import { ArcadePlayer } from "../../../sim/arcade/player.js";
import { arcadeBoard, playRound, startRound } from "../../../sim/arcade/round.js";
import { View } from "../../../sim/arcade/view.js";
import Drummer, { findStars } from "../../../tools/dev/players/rhythm.js";
import { listen } from "../../support/listen.js";
import { LCDS, look, steps } from "../../support/plays.js";
import { virtualTable } from "../../support/table.js";

const levelOf = (difficulty, number = 1) =>
  finish(makeLevel(RHYTHM.arcade, { difficulty, number }));

/** Stars this many steps apart, the first at 2 s, going round these lanes. */
function chartOf(count, gapSteps, pattern = [0, 1, 2, 3]) {
  const landings = Array.from({ length: count }, (_, star) => 40 + star * gapSteps);
  const lanes = landings.map((_, star) => pattern[star % pattern.length]);
  return { song: 0, verses: 1, stepMs: 50, goodMs: 100, perfectMs: 40, landings, lanes };
}

/** A judge of stars 400 ms apart, after presses that are timed from the first one's landing. */
function judged(...presses) {
  const judge = new Judge(chartOf(60, BEAT_STEPS));
  for (const [lane, atMs] of presses) judge.press(lane, 2000 + DISPLAY_LAG_MS + atMs);
  return judge;
}

const hits = (from, to) =>
  Array.from({ length: to - from }, (_, at) => [(from + at) % 4, 400 * (from + at)]);

/** A lane's lines of dots, from the top: its stars, which fall a dot a step, and its floor. */
function laneDots({ landings, lanes }, lane, step, height) {
  const lines = [...new Array(height - 1).fill(0), 0b11111];
  for (const [star, landing] of landings.entries()) {
    if (lanes[star] !== lane || step > landing + 1) continue;
    const legs = height - 2 - Math.max(0, landing - step);
    for (const [up, dots] of [0b01010, 0b01110, 0b11111, 0b00100].entries())
      if (legs - up >= 0) lines[legs - up] = dots;
  }
  return lines;
}

/** In its first round, just after the countdown. */
function started(options) {
  const table = virtualTable({ game: "rhythm", ...options })
    .start()
    .wait(400);
  startRound(table.board);
  return table;
}

function untilLanding(table) {
  const landed = (view) => findStars(view).find(({ dotsLeft }) => dotsLeft === 0);
  assert.ok(new ArcadePlayer().play(table.board, landed, 5000));
  return landed(new View(table.parts)).button;
}

describe("a press in rhythm", () => {
  it("is perfect, good or a miss by its time, to the millisecond", () => {
    const times = [-250, -101, -100, -41, -40, 0, 40, 41, 100, 101];
    assert.deepEqual(
      times.map((atMs) => judged([0, atMs]).lastMark),
      [EARLY, EARLY, GOOD, GOOD, PERFECT, PERFECT, PERFECT, GOOD, GOOD, LATE],
    );
  });

  it("costs nothing while no star is near", () => {
    const { next, hearts } = judged([0, -251], [2, -900]);
    assert.deepEqual([next, hearts], [0, 5]);
  });

  it("goes to the stars in order, so the next star's button is a wrong one", () => {
    const { next, lastMark, hearts } = judged([1, 0]);
    assert.deepEqual([next, lastMark, hearts], [1, WRONG, 4]);
  });

  it("costs one heart for one slip, when it comes late or is tried again", () => {
    for (const slip of [
      [[0, 200]],
      [
        [0, -200],
        [0, 180],
      ],
      [
        [3, 0],
        [0, 180],
      ],
    ]) {
      const { hearts, lastMark } = judged(...slip, [1, 400]);
      assert.deepEqual([hearts, lastMark], [4, PERFECT]);
    }
  });

  it("cannot be hammered into a star's window", () => {
    for (let firstMs = -700; firstMs < -575; firstMs += 5) {
      const presses = Array.from({ length: 7 }, (_, at) => [0, firstMs + 125 * at]);
      assert.equal(judged(...presses).score, 0);
    }
  });

  it("is worth more after twelve in a row, which also win a heart back", () => {
    assert.equal(judged(...hits(0, 50)).score, 12 * 10 + 12 * 20 + 26 * 30);
    assert.equal(judged(...hits(0, 12), [0, 400 * 12 + 60]).score, 120 + 2 * 5);
    assert.deepEqual(
      [12, 13, 40].map((to) => judged(...hits(1, to)).hearts),
      [4, 5, 5],
    );
    assert.equal(judged(...hits(0, 20), ...hits(21, 22)).multiplier, 1);
  });

  it("goes by its edge, though the board hears of it after the window has closed", () => {
    const play = new Performance(chartOf(1, 0));
    for (let step = 0; step < 43; step++) play.step();
    play.button(1, true, 2110);
    assert.equal(play.score, 5);
  });

  it("costs no heart if it turns out to be half of the menu chord", () => {
    const heartsAfter = (keys) => {
      const table = started();
      // The first star of the first round is not in lane 1.
      assert.notEqual(untilLanding(table), 1);
      return table.play(keys).rows[1].slice(-2);
    };
    assert.deepEqual([heartsAfter("1"), heartsAfter("m m")], ["+4", "+5"]);
  });
});

describe("a round of rhythm", () => {
  it("is lost at the fifth miss, and says what went wrong most", () => {
    const verdictOf = (shift, offMs) => {
      const chart = chartOf(9, BEAT_STEPS);
      const play = new Performance(chart);
      for (let star = 0; !play.isOver; star++)
        play.button(1 + ((chart.lanes[star] + shift) % 4), true, 2020 + 400 * star + offMs);
      assert.equal(play.isWon, false);
      return translate(play.verdict, "en");
    };
    assert.deepEqual(
      [verdictOf(0, -150), verdictOf(0, 150), verdictOf(2, 0)],
      ["Too early", "Too late", "Wrong buttons"],
    );
  });

  it("shows a miss in its lane: a cross, a red LED and a heart less", () => {
    const play = steps(new Performance(chartOf(1, 0, [2])), 44);
    const { rows, leds } = look(play);
    assert.deepEqual([...rows, leds], ["            Miss", "1_ 2_ 3x 4_   +4", "..r."]);
    assert.deepEqual(look(play, "20x4").rows.slice(2), ["             Late", "1_ 2_ 3x 4_  ++++"]);
  });

  it("is won in silence, with every star counted", () => {
    const board = arcadeBoard(RHYTHM);
    assert.equal(playRound(board, new Drummer()).isWon, true);
    board.advance(2000);
    const pages = [];
    new ArcadePlayer().play(board, (view) => !pages.push(view.text(0)), 4000);
    assert.match(pages.join(), new RegExp(`\\d+/${levelOf(1).lanes.length} perfect`));
  });

  it("flashes the LEDs on each beat, and so as each star of level 1 lands", () => {
    const table = started();
    const flashes = table.wait(300).watch(1900, () => table.leds);
    assert.deepEqual(flashes.slice(0, 6), ["....", "bbbb", "....", "bbbb", "....", "bbbb"]);
    untilLanding(table);
    assert.equal(table.leds, "bbbb");
  });

  it("counts in, starts the tune as the first star lands, and grunts at a miss", () => {
    const table = started({ wiring: { buzzer: 26 } });
    const [firstNote] = SONGS[levelOf(1).song].pitches;
    assert.deepEqual(listen(table.wait(300), 2000), [880, 0, 880, 0, 880, 0]);
    untilLanding(table);
    assert.deepEqual(listen(table, 400), [firstNote, 147]);
  });

  for (const lcd of LCDS) {
    it(`draws each star whole and in its place on a ${lcd}, with at most eight glyphs`, () => {
      for (const chart of [levelOf(7), levelOf(HARDEST)]) {
        const play = new Performance(chart);
        for (let step = 0; !play.isOver; play.step(), step++) {
          const { cells, glyphs } = look(play, lcd);
          for (let lane = 0; lane < 4; lane++) {
            const shown = cells.flatMap((row) => [
              ...(row[padColumn(lane)].length ? row[padColumn(lane)] : new Uint8Array(8)),
            ]);
            assert.deepEqual(
              shown.map((dots) => dots & 0b11111),
              laneDots(chart, lane, step, shown.length),
            );
          }
          assert.ok(glyphs <= 8);
          // Each star is hit as late as it is still shown, which crowds the display most.
          const due = chart.landings.indexOf(step - 1);
          if (due >= 0) play.button(chart.lanes[due] + 1, true, step * chart.stepMs);
        }
        assert.equal(play.isWon, true);
      }
    });
  }

  it("has words that fit their places in every language, and marks that need no glyph", () => {
    for (const language of LANGUAGES) {
      const { help, buttons, landed, hearts, ...rows } = TEXTS;
      const expectAll = (texts, pattern) => {
        for (const text of texts) assert.match(translate(text, language), pattern);
      };
      expectAll(SHORT_MARKS, /^[ -z]{4}$/);
      expectAll(LONG_MARKS, /^[ -z]{1,7}$/);
      expectAll([landed, hearts], /^.{1,14}$/);
      expectAll(Object.values(rows), /^.{1,16}$/);
      assert.equal(wrap(translate(buttons, language), 16).length, 2);
    }
  });
});

describe("rhythm's charts", () => {
  it("put every star on the start of a note, in a lane, and clear of the star before", () => {
    for (let number = 0; number < 200; number++) {
      const { song, landings, lanes } = drawChart(new Random(number), 1 + (number % HARDEST));
      const { starts } = SONGS[song];
      for (const [star, landing] of landings.entries()) {
        assert.equal(starts[(landing / SLOT_STEPS - 8) % starts.length], 1);
        assert.ok([0, 1, 2, 3].includes(lanes[star]));
        assert.ok(lanes[star] !== lanes[star - 1] || landing - landings[star - 1] >= BEAT_STEPS);
      }
    }
  });

  it("come from songs of whole bars", () => {
    for (const { pitches } of SONGS) assert.equal(pitches.length % 8, 0);
  });

  it("have more stars a second at each difficulty", () => {
    let before = 0;
    for (let difficulty = 1; difficulty <= HARDEST; difficulty++) {
      let rate = 0;
      for (let number = 0; number < 30; number++) {
        const { landings, stepMs } = levelOf(difficulty, number);
        rate += landings.length / (landings.at(-1) - landings[0]) / stepMs;
      }
      assert.ok(rate > before, `difficulty ${difficulty}`);
      before = rate;
    }
  });

  it("are proved for the time that a 16x2 really shows a star", () => {
    const table = started();
    new ArcadePlayer().play(table.board, (view) => findStars(view).length > 0, 5000);
    assert.equal(findStars(new View(table.parts))[0].dotsLeft, SIGHT_STEPS);
  });

  it("are rejected if the eye, a finger or the reaction cannot keep up", () => {
    const proves = (chart) => finish(proveChart(chart));
    assert.equal(proves(chartOf(20, SLOT_STEPS)), true);
    assert.equal(proves(chartOf(40, SLOT_STEPS)), false, "a run too long to read");
    assert.equal(proves(chartOf(4, SLOT_STEPS, [2])), false, "one finger too fast");
    assert.equal(proves({ ...chartOf(1, 0), stepMs: 10 }), false, "a star too fast to answer");
  });
});
