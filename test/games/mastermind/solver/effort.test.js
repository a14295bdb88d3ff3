import assert from "node:assert/strict";
import { nextGuess } from "../../../../mcu-app/games/mastermind/solver/codebreaker.js";
import { Deduction } from "../../../../mcu-app/games/mastermind/solver/deduction.js";
import { BOARD_EFFORTS, Meter } from "../../../../mcu-app/games/mastermind/solver/effort.js";
import { Advice } from "../../../../mcu-app/games/mastermind/solver/hint.js";
import { Random } from "../../../../mcu-app/lib/random.js";
import { climb, drawPosition, MEASURES } from "../../../../tools/dev/bench/hardest/climb.js";
import { historyOf, readHardest } from "../../../../tools/dev/bench/hardest/positions.js";

/** By length. The benchmark has met its targets with so many steps, so more need a new run of it. */
const MOST_STEPS = { 3: 46_000, 4: 65_000, 5: 86_000, 6: 295_000 };
/** Work that counted no steps would show in the slices. */
const MOST_SLICES = { 3: 480, 4: 600, 5: 490, 6: 1700 };

function assertWithinBounds(position) {
  const { rules } = position;
  const history = historyOf(position);
  const advice = new Advice(new Deduction(), rules, history);
  let slices = 0;
  while (advice.prepare()) slices++;
  const meter = new Meter();
  const move = [...nextGuess(new Deduction(), { rules, level: "perfect" }, history, meter)];
  const steps = Math.max(advice.meter.steps, meter.steps);
  assert.ok(
    steps <= MOST_STEPS[rules.length] && Math.max(slices, move.length) <= MOST_SLICES[rules.length],
    `${steps} steps and ${slices} or ${move.length} slices for ${JSON.stringify(position)}`,
  );
}

describe("the work of both hints, or of the board's move,", () => {
  for (const position of readHardest()) {
    it(`is within its bound in the hardest game of ${position.rules.length} places for ${position.measure}`, () =>
      assertWithinBounds(position));
  }

  for (const length of Object.keys(BOARD_EFFORTS).map(Number)) {
    it(`is within its bound at the top of a new climb with ${length} places`, () => {
      const random = new Random(length);
      const start = drawPosition({ digits: 10, repeat: true, tries: 20, length }, random);
      assertWithinBounds(climb(start, MEASURES["steps before the search"], 100, random));
    });
  }
});
