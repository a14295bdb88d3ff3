import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { endsInWin } from "../../../../mcu-app/games/mastermind/rules/round.js";
import { countSecrets } from "../../../../mcu-app/games/mastermind/solver/census/census.js";
import { finish } from "../../../../mcu-app/lib/task.js";
import { findHint } from "../../../../tools/cli/solving/hint.js";
import { drawSecrets, listSecrets } from "../../../../tools/cli/solving/secrets.js";
import { Solver } from "../../../../tools/cli/solving/solver.js";

function replay(rules, { level = "perfect", seed, opening } = {}) {
  const solver = new Solver({ rules, level, seed }, opening);
  const lengths = listSecrets(rules).map((secret) => {
    const history = solver.solve(secret);
    assert.ok(endsInWin(history) && history.at(-1).guess === secret);
    return history.length;
  });
  return { total: lengths.reduce((sum, length) => sum + length), worst: Math.max(...lengths) };
}

const rulesOf = (digits, repeat) => ({ digits, repeat, tries: 10, length: 4 });

describe("the board's play, over every secret", () => {
  for (const [digits, repeat, total, worst] of [
    [10, false, 26274, 7],
    [6, true, 5625, 6],
    [10, true, 55661, 8],
    [6, false, 1446, 5],
  ]) {
    it(`takes ${total} guesses with ${digits} digits ${repeat ? "and" : "without"} repeats, under any labels`, () => {
      for (const seed of [undefined, 12345]) {
        const found = replay(rulesOf(digits, repeat), { seed });
        assert.equal(found.total, total);
        assert.ok(found.worst <= worst);
      }
    });
  }

  for (const [digits, repeat, total] of [
    [10, true, 5242],
    [10, false, 3575],
    [6, true, 854],
    [6, false, 436],
  ]) {
    it(`takes ${total} at three places with ${digits} digits ${repeat ? "and" : "without"} repeats, under any labels`, () => {
      const rules = { ...rulesOf(digits, repeat), length: 3 };
      for (const seed of [undefined, 12345]) assert.equal(replay(rules, { seed }).total, total);
    });
  }

  it("wins at five and six places from every opening book, and with none", () => {
    for (const length of [5, 6]) {
      for (const rules of [6, 7, 10].flatMap((digits) => [
        rulesOf(digits, true),
        rulesOf(digits, false),
      ])) {
        const solver = new Solver({ rules: { ...rules, length }, level: "perfect", seed: length });
        for (const secret of drawSecrets({ ...rules, length }, 4))
          assert.ok(solver.solve(secret).length <= 9);
      }
    }
  });

  it("hints follow an opening book under the player's own labels", () => {
    const rules = { ...rulesOf(10, true), length: 6 };
    const book = new Solver({ rules, level: "perfect", seed: 7 }).solve("314159");
    const clues = book.slice(0, 2);
    // Several labellings may fit, but each gives a guess that splits the secrets in the same way.
    const split = (guess) => {
      const left = (a, b) => finish(countSecrets(rules, [...clues, { guess, a, b }]));
      return [left(0, 2), left(1, 1), left(1, 2), left(2, 1)];
    };
    assert.deepEqual(split(findHint(rules, clues).guess), split(book[2].guess));
  });

  it("hints take 27263 at most after the player's own 1234 and 5678, and 8 at worst", () => {
    const { total, worst } = replay(rulesOf(10, false), { opening: ["1234", "5678"] });
    assert.ok(total <= 27263 && worst <= 8, `${total}, ${worst}`);
  });

  it("hints are perfect after any opening that is the table's own under other labels", () => {
    assert.equal(replay(rulesOf(10, false), { opening: ["9471"] }).total, 26274);
    assert.equal(replay(rulesOf(6, true), { opening: ["3515"] }).total, 5625);
  });

  it("needs no table for other rules", () => {
    for (const rules of [
      rulesOf(1, true),
      rulesOf(2, true),
      rulesOf(4, false),
      rulesOf(7, false),
    ]) {
      assert.ok(replay(rules).worst <= 6);
    }
  });

  it("gets better from easy to normal to perfect", () => {
    const [easy, normal, perfect] = ["easy", "normal", "perfect"].map(
      (level) => replay(rulesOf(6, true), { level, seed: 1 }).total,
    );
    assert.ok(easy > normal + 1000 && normal > perfect + 100, `${easy}, ${normal}, ${perfect}`);
  });

  it("comes from tables of 48 KB at most", () => {
    const folder = new URL("../../../../mcu-app/games/mastermind/solver/tables/", import.meta.url);
    const bytes = readdirSync(folder).reduce(
      (sum, name) => sum + statSync(new URL(name, folder)).size,
      0,
    );
    assert.ok(bytes <= 48_000, `${bytes} bytes`);
  });
});
