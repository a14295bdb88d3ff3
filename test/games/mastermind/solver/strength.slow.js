import assert from "node:assert/strict";
import { join } from "node:path";
import { getHint } from "../../../../index.js";
import { DEFAULT_RULES } from "../../../../mcu-app/games/mastermind/rules/rules.js";
import { listSecrets } from "../../../../tools/cli/solving/secrets.js";
import { Solver } from "../../../../tools/cli/solving/solver.js";
import { PROJECT_DIR } from "../../../../tools/files.js";
import { MASTERMIND, succeed } from "../../../support/commands.js";

describe("Mastermind's strength with ten digits, over 2,000 seeded secrets", () => {
  for (const [options, mostGuesses] of [
    ["--length 5 --repeat", 6.106],
    ["--length 6 --repeat", 6.594],
    ["--length 5", 5.732],
    ["--length 6", 6.352],
  ]) {
    it(`is a mean of ${mostGuesses} at most with ${options}`, () => {
      const output = succeed([...MASTERMIND, "solve", "--sample", "2000", ...options.split(" ")]);
      assert.ok(Number(/mean ([\d.]+)/.exec(output)[1]) <= mostGuesses, output);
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

  it("takes the presses that docs/playing.md gives, without Quick keys and with it", () => {
    const fromZero = (_, digit) => digit;
    const shorterWay = (last, digit) =>
      Math.min((digit - last + 10) % 10, (last - digit + 10) % 10);
    assert.deepEqual([meanPresses(fromZero), meanPresses(shorterWay)], ["82.8", "46.3"]);
  });
});
