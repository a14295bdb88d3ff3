import assert from "node:assert/strict";
import fc from "fast-check";
import { codeOf } from "../../../../mcu-app/games/mastermind/rules/code.js";
import { DEFAULT_RULES, findGuessFault } from "../../../../mcu-app/games/mastermind/rules/rules.js";
import { findWrongClue, getClue } from "../../../../mcu-app/games/mastermind/rules/score.js";
import { findSecret, takeCensus } from "../../../../mcu-app/games/mastermind/solver/census.js";
import { Deduction } from "../../../../mcu-app/games/mastermind/solver/deduction.js";
import { makePuzzle } from "../../../../mcu-app/games/mastermind/solver/puzzle.js";
import { SecretList } from "../../../../mcu-app/games/mastermind/solver/secret-list.js";
import { Random } from "../../../../mcu-app/lib/random.js";
import { finish } from "../../../../mcu-app/lib/task.js";
import { findHint } from "../../../../tools/cli/solving/hint.js";
import { listSecrets } from "../../../../tools/cli/solving/secrets.js";
import { anyRound, anyRulesOf } from "../../../support/arbitraries.js";
import { CUT_SHORT } from "../long-counts.js";

const fitting = (secrets, clues) => secrets.filter((secret) => findWrongClue(secret, clues) < 0);
const isQuickToList = (rules) => rules.digits ** rules.length <= 20_000;
const smallRules = anyRulesOf(3, 4, 5, 6).filter(isQuickToList);
const smallOtherRules = anyRulesOf(3, 5, 6).filter(isQuickToList);

function listed(secrets, rules, most = secrets.count) {
  const numbers = finish(secrets.sample(most));
  return Array.from(numbers, (number) => codeOf(number, rules.length)).sort();
}

describe("deduction", () => {
  it("leaves the very secrets that a plain loop leaves, whatever it followed before", () => {
    const deduction = new Deduction();
    fc.assert(
      fc.property(anyRound(3, smallRules), ({ rules, history }) => {
        const secrets = finish(deduction.follow(rules, history));
        assert.equal(secrets.precision, "exact");
        assert.deepEqual(listed(secrets, rules), fitting(listSecrets(rules), history));
      }),
    );
  });

  it("is none the worse for work that was dropped, or taken up again, half-way", () => {
    const history = ["1234", "5678", "9012"].map((guess) => getClue("9347", guess));
    for (let slices = 0; slices < 35; slices++) {
      const deduction = new Deduction();
      const count = (clues) =>
        finish(deduction.follow(DEFAULT_RULES, history.slice(0, clues))).count;
      const dropped = deduction.follow(DEFAULT_RULES, history);
      for (let slice = 0; slice <= slices; slice++) dropped.next();
      assert.equal(count(3), 18);
      finish(dropped);
      assert.deepEqual([count(3), count(2), count(1), count(3)], [18, 504, 1260, 18]);
    }
  });
});

describe("a census", () => {
  for (const [repeat, secret, guesses] of [
    [true, "992050", ["172856", "304961"]],
    [false, "947201", ["001122", "345678"]],
  ]) {
    it(`counts as a plain loop over all six-place codes does, after ${guesses}`, () => {
      const rules = { ...DEFAULT_RULES, repeat, length: 6 };
      const clues = guesses.map((guess) => getClue(secret, guess));
      const secrets = finish(takeCensus(rules, clues, Number.POSITIVE_INFINITY));
      assert.deepEqual(listed(secrets, rules), fitting(listSecrets(rules), clues));
    });
  }

  it("finds the same secrets place by place", () => {
    fc.assert(
      fc.property(anyRound(6, smallOtherRules), ({ rules, history }) => {
        const list = new SecretList(rules, 0);
        finish(list.fill(history, Number.POSITIVE_INFINITY));
        const secrets = fitting(listSecrets(rules), history);
        assert.deepEqual([list.count, list.precision], [secrets.length, "exact"]);
        assert.deepEqual(listed(list, rules, 20), secrets.slice(0, 20));
      }),
      { numRuns: 40 },
    );
  });

  it("finds a second secret whenever there is one", () => {
    fc.assert(
      fc.property(anyRound(6, smallOtherRules), fc.nat(), ({ rules, secret, history }, seed) => {
        const rivals = fitting(listSecrets(rules), history).filter((other) => other !== secret);
        const found = finish(findSecret(rules, history, new Random(seed), secret));
        assert.ok(rivals.length === 0 ? found === undefined : rivals.includes(found));
      }),
      { numRuns: 60 },
    );
  });

  it("still estimates, where finding the bags has taken all its steps", () => {
    const rules = { ...DEFAULT_RULES, repeat: true, length: 5 };
    const clues = ["15269", "24967", "68309"].map((guess) => getClue("87657", guess));
    const { count, precision } = finish(new Deduction().follow(rules, clues));
    const truth = fitting(listSecrets(rules), clues).length;
    assert.equal(precision, "about");
    assert.ok(Math.abs(count / truth - 1) < 0.35, `${count} for ${truth}`);
  });

  for (const [precision, round] of Object.entries(CUT_SHORT)) {
    it(`says "${precision}" of a count that it has cut short, and still samples true secrets`, () => {
      const { rules, history } = round;
      const secrets = finish(new Deduction().follow(rules, history));
      const truth = fitting(listSecrets(rules), history);
      assert.equal(secrets.precision, precision);
      if (precision === "about") assert.ok(Math.abs(secrets.count / truth.length - 1) < 0.2);
      else assert.ok(secrets.count >= 1 && secrets.count <= truth.length);
      assert.ok(listed(secrets, rules, 50).every((secret) => truth.includes(secret)));
      assert.equal(findHint(rules, history).left, truth.length);
    });
  }
});

describe("a hint", () => {
  it("is a legal guess that wins or rules something out, after any history", () => {
    fc.assert(
      fc.property(anyRound(4, anyRulesOf(3, 4, 5, 6)), ({ rules, secret, history }) => {
        const { left, guess } = findHint(rules, history);
        assert.equal(findGuessFault(rules, guess), undefined);
        if (guess !== secret)
          assert.ok(findHint(rules, [...history, getClue(secret, guess)]).left < left);
      }),
    );
  });
});

describe("a puzzle", () => {
  it("has exactly one secret, no clue to spare, and one try", () => {
    fc.assert(
      fc.property(smallRules, fc.nat(9999), (rules, number) => {
        const { secret, history, rules: own } = finish(makePuzzle(rules, number));
        const secrets = listSecrets(rules);
        assert.deepEqual(fitting(secrets, history), [secret]);
        assert.equal(own.tries, history.length + 1);
        for (const clue of history) {
          assert.notEqual(clue.guess, secret);
          assert.ok(
            fitting(
              secrets,
              history.filter((other) => other !== clue),
            ).length > 1,
          );
        }
      }),
      { numRuns: 100 },
    );
  });

  it("has one secret among all million codes of six places", () => {
    const rules = { ...DEFAULT_RULES, repeat: true, length: 6 };
    const { secret, history } = finish(makePuzzle(rules, 123456));
    assert.deepEqual(fitting(listSecrets(rules), history), [secret]);
  });
});
