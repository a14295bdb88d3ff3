import assert from "node:assert/strict";
import { join } from "node:path";
import { getHint } from "../../../../index.js";
import { drawSecret } from "../../../../mcu-app/games/mastermind/rules/code.js";
import { DEFAULT_RULES } from "../../../../mcu-app/games/mastermind/rules/rules.js";
import { getClue } from "../../../../mcu-app/games/mastermind/rules/score.js";
import { takeCensus } from "../../../../mcu-app/games/mastermind/solver/census.js";
import { Deduction } from "../../../../mcu-app/games/mastermind/solver/deduction.js";
import { Random } from "../../../../mcu-app/lib/random.js";
import { finish } from "../../../../mcu-app/lib/task.js";
import { drawSecrets, listSecrets } from "../../../../tools/cli/solving/secrets.js";
import { Solver } from "../../../../tools/cli/solving/solver.js";
import { PROJECT_DIR } from "../../../../tools/files.js";
import { MASTERMIND, succeed } from "../../../support/commands.js";

describe("Mastermind's strength with ten digits, over 2,000 seeded secrets", () => {
  for (const [options, mostGuesses] of [
    ["--length 5 --repeat", 6.25],
    ["--length 6 --repeat", 6.8],
    ["--length 5", 5.8],
    ["--length 6", 6.4],
  ]) {
    it(`is a mean of ${mostGuesses} at most with ${options}`, () => {
      const output = succeed([...MASTERMIND, "solve", "--sample", "2000", ...options.split(" ")]);
      assert.ok(Number(/mean ([\d.]+)/.exec(output)[1]) <= mostGuesses, output);
    });
  }
});

describe("the board's 1,000 counts in 200 seeded games of five random guesses", () => {
  /** In percent, from the least: how far out each count is that was cut short. */
  function findErrors(length) {
    const rules = { ...DEFAULT_RULES, repeat: true, length };
    const random = new Random(length);
    const errors = [];
    for (const secret of drawSecrets(rules, 200)) {
      const history = [];
      while (history.length < 5) {
        history.push(getClue(secret, drawSecret({ ...rules, repeat: false }, random)));
        const { count, precision } = finish(new Deduction().follow(rules, history));
        const truth = finish(takeCensus(rules, history, Number.POSITIVE_INFINITY)).count;
        if (precision === "exact") assert.equal(count, truth);
        else errors.push(Math.ceil(100 * Math.abs(count / truth - 1)));
      }
    }
    return errors.sort((one, other) => one - other);
  }

  for (const [length, figures] of [
    [5, { cutShort: 120, median: 4, worst: 36 }],
    [6, { cutShort: 83, median: 3, worst: 18 }],
  ]) {
    it(`are as near the truth at ${length} places as docs/solver.md says`, () => {
      const errors = findErrors(length);
      const [median, worst] = [errors[errors.length >> 1], errors.at(-1)];
      assert.deepEqual({ cutShort: errors.length, median, worst }, figures);
    });
  }
});

describe("the strategy tool", () => {
  it("reaches the published optimum for three places and nine digits", () => {
    const tool = [...MASTERMIND.slice(0, -1), join(PROJECT_DIR, "tools/dev/strategy/main.ts")];
    assert.match(succeed([...tool, "nine-repeats-3"]), /effort 64: 3596 guesses\n$/);
  });
});

describe("a game that follows the hints, over all secrets,", () => {
  function meanPresses(countFor) {
    const solver = new Solver({ rules: DEFAULT_RULES, level: "perfect" }, [getHint([]).guess]);
    const secrets = listSecrets(DEFAULT_RULES);
    let presses = 0;
    for (const secret of secrets) {
      let last = "0000";
      for (const { guess } of solver.solve(secret)) {
        presses++;
        for (let place = 0; place < 4; place++) presses += countFor(+last[place], +guess[place]);
        last = guess;
      }
    }
    return (presses / secrets.length).toFixed(1);
  }

  it("takes the presses that docs/playing.md gives, without quick entry and with it", () => {
    const fromZero = (_, digit) => digit;
    const shorterWay = (last, digit) =>
      Math.min((digit - last + 10) % 10, (last - digit + 10) % 10);
    assert.deepEqual([meanPresses(fromZero), meanPresses(shorterWay)], ["82.8", "46.3"]);
  });
});
