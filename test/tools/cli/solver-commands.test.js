import assert from "node:assert/strict";
import { getHint } from "../../../index.js";
import { DEFAULT_RULES } from "../../../mcu-app/games/mastermind/rules/rules.js";
import { explainHint } from "../../../tools/cli/solving/explanation.js";
import { parseClues } from "../../../tools/cli/solving/notation.js";

const spelt = (line) =>
  parseClues(line)
    .map(({ guess, a, b }) => `${guess}=${a}A${b}B`)
    .join(" ");

describe("a written clue", () => {
  for (const [line, meaning] of [
    ["1234=1a2b", "1234=1A2B"],
    ["01: 1234 0A2B 02: 567890 3A0B!", "1234=0A2B 567890=3A0B"],
    ["1234 1A2B, 5678 2B1A", "1234=1A2B 5678=1A2B"],
    ["1234=1B2C 5678=2C", "1234=1A2B 5678=0A2B"],
    ["682: 1 bull 2 cows; 614: 2 Cows and 0 bulls", "682=1A2B 614=0A2B"],
    ["1234: 2 bulls 1234 1 black, 1 white", "1234=2A0B 1234=1A1B"],
    ["1234=+1-2 5678=-1 9012 +2", "1234=1A2B 5678=0A1B 9012=2A0B"],
    ["1234=2A 5678=0B", "1234=2A0B 5678=0A0B"],
    ["1234: One bull, two cows. 5678: no bulls and 1 cow.", "1234=1A2B 5678=0A1B"],
    ["1) 1234 -> 1A2B 2) 5678->-1 3. 9012 → 2C", "1234=1A2B 5678=0A1B 9012=0A2B"],
    ["1234,1A2B,5678,0A1B", "1234=1A2B 5678=0A1B"],
  ]) {
    it(`"${line}" means ${meaning}`, () => assert.equal(spelt(line), meaning));
  }

  for (const [line, message] of [
    ["1234=2B", /1234=0A2B.*2 bulls \(1234=2A0B\)/],
    ["1234: two B", /could mean/],
    ["1234=1,2", /not a scored guess/],
    ["1234=1A2A", /twice/],
    ["1234=1A2B3C", /twice/],
    ["1234=12", /"1234=12" is not a scored guess/],
    ["1234=1A2B 5678", /"5678" is not a scored guess/],
  ]) {
    it(`"${line}" is refused`, () => assert.throws(() => parseClues(line), message));
  }
});

describe("a hint in words", () => {
  const explain = (line) => {
    const clues = parseClues(line);
    return explainHint(DEFAULT_RULES, clues, getHint(clues), 0).split("\n");
  };

  it("says why it suggests a guess that cannot win, what is left, and what is certain", () => {
    assert.deepEqual(explain("4089=0A0B 1235=3A0B"), [
      "8 secrets are still possible. Try 4256.",
      "4256 cannot be the secret: 4089=0A0B rules it out.",
      "It is still the best guess found, for what its score tells: it leaves 1.5 of the 8 on average, and any guess that could win leaves 2.4 or more.",
      "Secrets: 1236 1237 1265 1275 1635 1735 6235 7235",
      "Digits out: 0, 4, 8 and 9.",
    ]);
    assert.deepEqual(explain("1234=2A2B 1567=1A0B").slice(-3), [
      "Digits in: 1, 2, 3 and 4.",
      "Digits out: 0, 5, 6, 7, 8 and 9.",
      "Places known: 1???",
    ]);
  });

  it("does not praise a guess for what it leaves, where one that could win leaves fewer", () => {
    const rules = { ...DEFAULT_RULES, length: 3 };
    const clues = parseClues("730=1A0B");
    const [, objection, reason] = explainHint(rules, clues, getHint(clues), 0).split("\n");
    assert.match(objection, /cannot be the secret/);
    assert.match(reason, /^It is still the best guess found: .* end soonest after it\.$/);
  });

  it("is one line while nothing is certain", () => {
    assert.equal(explain("1234=0A2B").length, 1);
  });
});

describe("the library", () => {
  it("getHint takes the length from its clues, or from the rules", () => {
    assert.equal(getHint([{ guess: "123456", a: 0, b: 6 }]).left, 265);
    assert.equal(getHint([], { length: 3 }).left, 720);
    assert.throws(() => getHint([], { length: 7 }), /from 3 to 6, not 7/);
    assert.throws(() => getHint([{ guess: "12345", a: 4, b: 1 }]), /the fifth cannot/);
    assert.throws(() => getHint([{ guess: "1234567", a: 0, b: 1 }]), /can have 3 to 6 places/);
  });

  it("getHint says so if scores contradict each other only for want of repeats", () => {
    const refuse = (line, message) => assert.throws(() => getHint(parseClues(line)), message);
    refuse("1123=4A0B", /no secret gives 1123=4A0B, unless a secret may repeat a digit$/);
    refuse("012=0A0B 345=0A0B 678=0A0B", /each other, unless a secret may repeat a digit$/);
    refuse("1234=0A0B 1256=3A0B", /each other$/);
  });
});
