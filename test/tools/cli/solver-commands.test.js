import assert from "node:assert/strict";
import { getHint } from "../../../index.js";
import { DEFAULT_RULES } from "../../../mcu-app/games/mastermind/rules/rules.js";
import { parseClueFile } from "../../../tools/cli/solving/clue-file.js";
import { explainHint } from "../../../tools/cli/solving/explanation.js";
import { parseClues } from "../../../tools/cli/solving/notation.js";

const spell = (clues) => clues.map(({ guess, a, b }) => `${guess}=${a}A${b}B`).join(" ");
const spelt = (line) => spell(parseClues(line));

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
    ["6,8,2 1A0B 9 4 0: 1A1B", "682=1A0B 940=1A1B"],
    ["1) 6, 8, 2, 1A0B 2. 9-4-0 -> 1A1B", "682=1A0B 940=1A1B"],
    ["6 8 2 1 bull 2 cows 9 4 0 -1 +1", "682=1A2B 940=1A1B"],
    ["１２３４：１Ａ２Ｂ", "1234=1A2B"],
    ["1 2 3 4 5 6 0A6B", "123456=0A6B"],
    ["1234,1,2 5678 0 1 9012;2;0", "1234=1A2B 5678=0A1B 9012=2A0B"],
  ]) {
    it(`"${line}" means ${meaning}`, () => assert.equal(spelt(line), meaning));
  }

  for (const [line, message] of [
    ["1234=2B", /1234=0A2B.*2 bulls \(1234=2A0B\)/],
    ["1234: two B", /could mean/],
    ["6 8 2 1 0", /not a scored guess/],
    ["6,8,2,1,0,9,4,0,1,1", /not a scored guess/],
    ["1234=1A2A", /twice/],
    ["1234=1A2B3C", /twice/],
    ["1234=12", /"1234=12" is not a scored guess/],
    ["1234=1A2B 5678", /"5678" is not a scored guess/],
  ]) {
    it(`"${line}" is refused`, () => assert.throws(() => parseClues(line), message));
  }
});

describe("a file of clues", () => {
  for (const [form, text] of Object.entries({
    "clues and comments": '# my "best, game\n0123=1A0B # lucky, that\n\n4567: no bulls, two cows\n',
    "rows with commas": "0123,1,0\r\n4567,0,2\r\n",
    "rows with tabs, and lines that end in CR": "0123\t1\t0\r4567\t0\t2",
    "semicolons, quotes and empty rows": '"0123";"1";"0";\n;;;\n"4567"; 0; 2;\n',
    "Excel's note of the separator": "sep=;\n0123;1;0\n4567;0;2",
    "numbered rows": "1,0123,1,0\n2,4567,0,2",
    "a title and a header": "Game 3, on Monday\n\nGuess,A,B\n0123,1,0\n4567,0,2",
    "columns in another order, and notes":
      '#,Cows,Bulls,Guess,Note\n1,0,1,0123,"a, b\nc"\n2,2,0,4567,',
    "B and C for bulls and cows": "code;B;C\n0123;1;0\n4567;0;2",
    "one column for the score": "guess,score\n0123,1A0B\n4567,2 cows",
    "a column for each digit": "Digit 1,Digit 2,Digit 3,Digit 4,A,B\n0,1,2,3,1,0\n4,5,6,7,0,2",
    "a guess whose leading zero a spreadsheet has dropped": "123,1,0\n4567,0,2",
    "numbers that a spreadsheet has formatted": '123,1.0,0.0\n"4,567",0.0,2.0',
    "guesses that are marked as text": 'guess,A,B\n\'0123,1,0\n"=""4567""",0,2',
  })) {
    it(`is read with ${form}`, () =>
      assert.equal(spell(parseClueFile(text)), "0123=1A0B 4567=0A2B"));
  }

  it("gets its leading zeros back up to the length that is given, in cells alone", () => {
    assert.equal(spell(parseClueFile("guess,A,B\n7,1,0\n123,0,2", 4)), "0007=1A0B 0123=0A2B");
    assert.equal(spell(parseClueFile("123=1A0B\n4567=0A2B", 4)), "123=1A0B 4567=0A2B");
  });

  for (const [text, message] of [
    ["guess,near,far\n1234,1,0", /line 1: .*name the columns guess, A and B/],
    ["guess,A,B\n1234,1,0\n5678,,2", /line 3: the column "A" is empty/],
    ["guess,A,B\n1234,1,n/a", /line 2: the column "B" has "n\/a"/],
    ["1234,1,0\n\n5678,1", /line 3: "5678,1" is not a scored guess/],
    ["1234=1\nguess,A,B\n5678,1,0", /line 1: "1234=1" is not/],
    ['1234,1,0\n"5678,1,0', /quote/i],
    ["1\u00002\u00003\u00004\u0000", /save it as UTF-8/],
  ]) {
    it(`${JSON.stringify(text)} is refused, with the cause`, () =>
      assert.throws(() => parseClueFile(text), message));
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
