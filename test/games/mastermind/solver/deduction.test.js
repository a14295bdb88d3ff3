import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import fc from "fast-check";
import { codeOf } from "../../../../mcu-app/games/mastermind/rules/code.js";
import { DEFAULT_RULES, findGuessFault } from "../../../../mcu-app/games/mastermind/rules/rules.js";
import { findWrongClue, getClue } from "../../../../mcu-app/games/mastermind/rules/score.js";
import { takeCensus } from "../../../../mcu-app/games/mastermind/solver/census/census.js";
import { Deduction } from "../../../../mcu-app/games/mastermind/solver/deduction.js";
import { makePuzzle } from "../../../../mcu-app/games/mastermind/solver/puzzle.js";
import { findRival } from "../../../../mcu-app/games/mastermind/solver/rival/rival.js";
import { Random } from "../../../../mcu-app/lib/random.js";
import { finish } from "../../../../mcu-app/lib/task.js";
import { findHint } from "../../../../tools/cli/solving/hint.js";
import { listSecrets } from "../../../../tools/cli/solving/secrets.js";
import { anyRound, anyRulesOf } from "../../../support/arbitraries.js";

const fitting = (secrets, clues) => secrets.filter((secret) => findWrongClue(secret, clues) < 0);
const isQuickToList = (rules) => rules.digits ** rules.length <= 20_000;
const smallRules = anyRulesOf(3, 4, 5, 6).filter(isQuickToList);
const smallOtherRules = anyRulesOf(3, 5, 6).filter(isQuickToList);

function sampled(secrets, rules) {
  return Array.from(finish(secrets.sample()), (number) => codeOf(number, rules.length)).sort();
}

function listByCensus(rules, clues) {
  return sampled(finish(takeCensus(rules, clues, { steps: 1e9, sampleSize: 1e6 })), rules);
}

describe("deduction", () => {
  it("counts and samples the secrets that a plain loop leaves, whatever it followed before", () => {
    const deduction = new Deduction();
    fc.assert(
      fc.property(anyRound(3, smallRules), ({ rules, history }) => {
        const secrets = finish(deduction.follow(rules, history));
        const truth = new Set(fitting(listSecrets(rules), history));
        const sample = sampled(secrets, rules);
        assert.equal(secrets.count, truth.size);
        assert.ok(sample.length >= Math.min(truth.size, 16));
        // A secret that is in the sample twice cannot be deleted twice.
        for (const secret of sample) assert.ok(truth.delete(secret), secret);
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
      assert.deepEqual(listByCensus(rules, clues), fitting(listSecrets(rules), clues));
    });
  }

  it("lists the very secrets that fit any history of up to 20 tries, slips and all", () => {
    fc.assert(
      fc.property(anyRound(20, smallOtherRules), fc.nat(40), ({ rules, history }, slip) => {
        const clues = history.map((clue, entry) =>
          entry === slip ? { ...clue, a: clue.b, b: clue.a } : clue,
        );
        assert.deepEqual(listByCensus(rules, clues), fitting(listSecrets(rules), clues));
      }),
      { numRuns: 60 },
    );
  });

  it("counts exactly after a long game whose guesses only shuffle the same digits", () => {
    const guesses = "891074 048719 947810 947018 041897 749801 819470 948710 947180 891047 940718";
    const clues = guesses.split(" ").map((guess) => getClue("844922", guess));
    assert.equal(findHint({ ...DEFAULT_RULES, repeat: true, length: 6 }, clues).left, 85);
  });

  it("draws a fair sample: each digit has about its share of each place", () => {
    const rules = { ...DEFAULT_RULES, repeat: true, length: 5 };
    const clues = [getClue("46949", "79216")];
    const sample = sampled(
      finish(takeCensus(rules, clues, { steps: 1e9, sampleSize: 2000 })),
      rules,
    );
    const all = listByCensus(rules, clues);
    const share = (codes, place, digit) =>
      codes.filter((code) => code[place] === digit).length / codes.length;
    for (let place = 0; place < rules.length; place++) {
      for (const digit of "0123456789")
        assert.ok(Math.abs(share(sample, place, digit) - share(all, place, digit)) < 0.025);
    }
  });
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
  for (const [length, digest] of [
    [3, "76647a9e94a6"],
    [4, "4dcf935581d3"],
    [5, "1afe4e181d63"],
    [6, "84a2be679a64"],
  ]) {
    it(`of ${length} places is the one that its number gave in version 1.0.0`, () => {
      const hash = createHash("sha256");
      for (const kind of [6, 10].flatMap((digits) => [{ digits }, { digits, repeat: true }])) {
        for (let number = 0; number < 1000; number += 97) {
          const puzzle = finish(makePuzzle({ ...DEFAULT_RULES, ...kind, length }, number));
          hash.update(
            puzzle.secret + puzzle.history.map(({ guess, a, b }) => guess + a + b).join(),
          );
        }
      }
      assert.equal(hash.digest("hex").slice(0, 12), digest);
    });
  }

  it("is shown a second secret whenever there is one", () => {
    fc.assert(
      fc.property(anyRound(6, smallOtherRules), fc.nat(), ({ rules, secret, history }, seed) => {
        const rivals = fitting(listSecrets(rules), history).filter((other) => other !== secret);
        const found = finish(findRival(rules, history, new Random(seed), secret));
        assert.ok(rivals.length === 0 ? found === undefined : rivals.includes(found));
      }),
      { numRuns: 60 },
    );
  });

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
