import assert from "node:assert/strict";
import fc from "fast-check";
import { DEFAULT_RULES } from "../../../../mcu-app/games/mastermind/rules/rules.js";
import {
  findScoreFault,
  formatScore,
  getScore,
} from "../../../../mcu-app/games/mastermind/rules/score.js";
import { listSecrets } from "../../../../tools/cli/solving/secrets.js";

const digitsOf = (length) =>
  fc.array(fc.nat(9), { minLength: length, maxLength: length }).map((digits) => digits.join(""));
const pairs = fc
  .integer({ min: 1, max: 12 })
  .chain((length) => fc.tuple(digitsOf(length), digitsOf(length)));
const countOf = (code, digit) => [...code].filter((other) => other === digit).length;

describe("getScore", () => {
  it("scores guesses at 9347 as the exercise does", () => {
    const scores = {
      1234: "0A2B",
      5678: "0A1B",
      9012: "1A0B",
      9348: "3A0B",
      1256: "0A0B",
      9436: "1A2B",
      9999: "1A0B",
      9347: "4A0B",
    };
    for (const [guess, score] of Object.entries(scores))
      assert.equal(formatScore(getScore("9347", guess)), score);
  });

  it("counts each digit of the secret once at most, for codes of any length", () => {
    fc.assert(
      fc.property(pairs, ([secret, guess]) => {
        const a = [...secret].filter((digit, place) => digit === guess[place]).length;
        const common = [..."0123456789"].reduce(
          (sum, digit) => sum + Math.min(countOf(secret, digit), countOf(guess, digit)),
          0,
        );
        assert.deepEqual(getScore(secret, guess), { a, b: common - a });
        assert.deepEqual(getScore(guess, secret), { a, b: common - a });
      }),
    );
  });

  it("refuses codes of different lengths", () => {
    assert.throws(() => getScore("123", "1234"), /differ in length/);
  });

  it("splits the 5040 secrets by 0123 as published", () => {
    const table = [[0, 0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0], [0], [0]];
    for (const secret of listSecrets(DEFAULT_RULES)) {
      const { a, b } = getScore(secret, "0123");
      table[a][b]++;
    }
    assert.deepEqual(table, [
      [360, 1440, 1260, 264, 9],
      [480, 720, 216, 8],
      [180, 72, 6],
      [24],
      [1],
    ]);
  });

  it("gives exactly the scores that are not called impossible", () => {
    const given = new Set(
      listSecrets(DEFAULT_RULES).map((secret) => formatScore(getScore(secret, "0123"))),
    );
    for (let key = 0; key < 25; key++) {
      const score = { a: Math.floor(key / 5), b: key % 5 };
      assert.equal(
        findScoreFault(score, 4) === undefined,
        given.has(formatScore(score)),
        formatScore(score),
      );
    }
  });
});
