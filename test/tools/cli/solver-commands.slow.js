import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { MASTERMIND, run, succeed } from "../../support/commands.js";

const mastermind = (line, options) => succeed([...MASTERMIND, ...line.split(" ")], options);

describe("the solver's commands, beyond four places from 0", () => {
  it("hint solves the lock puzzle that goes round, from standard input", () => {
    const input = "# the lock\r\n682 1A0B\n614 0A1B\n\n206: 2 cows\n738=0A0B\n05: 780 0A1B\n";
    assert.equal(mastermind("hint", { input }), "1 secret is still possible. Try 042.\n");
  });

  it("hint with no clues does not wait for an input that stays open and silent", async () => {
    const { stdout } = await promisify(execFile)(MASTERMIND[0], [
      ...MASTERMIND.slice(1),
      "hint",
      "--json",
    ]);
    assert.equal(stdout, '{"left":5040,"guess":"0123"}\n');
  });

  it("solve numbers the colours from 1, and prints a line for each of several secrets", () => {
    assert.match(
      mastermind("solve --digits 6 --repeat --from 1 3632 6666"),
      /^3632: 1123( [1-6]{4})* 3632 \(\d guesses\)\n6666: 1123 .*6666 \(\d guesses\)\n$/,
    );
  });

  it("solve keeps an opening under any seed, and varies what follows it", () => {
    const games = [1, 2].map(
      (seed) => JSON.parse(mastermind(`solve 9347 --opening 1234 --seed ${seed} --json`)).guesses,
    );
    for (const guesses of games) assert.match(guesses.join(" "), /^1234( \d{4}){0,5} 9347$/);
    assert.notDeepEqual(games[0], games[1]);
  });

  it("puzzle and hint agree, at five places and from 1", () => {
    const rules = "--digits 8 --from 1 --json";
    const { clues, secret } = JSON.parse(mastermind(`puzzle --length 5 --seed 3 ${rules}`));
    const words = clues.map(({ guess, a, b }) => `${guess}: ${a} bulls ${b} cows`).join(" ");
    assert.deepEqual(JSON.parse(mastermind(`hint ${words} ${rules}`)), { left: 1, guess: secret });
  });

  for (const [line, pattern, status = 2] of [
    ["hint 123=1A0B 1234=0A0B", /"1234" is not three digits/],
    ["hint --digits 6 --from 1 1230=0A0B", /"1230" has a 0/],
    ["hint --digits 6 --from 1 123=0A0B 345=3A0B", /123=0A0B and 345=3A0B contradict/, 1],
    ["solve --from 1 1234", /--from 1 needs --digits 9 or fewer/],
    ["solve 12345", /"12345".*--length 5/],
    ["--length 6 --keys =1234e", /"=" takes six digits/],
  ]) {
    it(`"${line}" is refused in one line`, () => {
      const result = run([...MASTERMIND, ...line.split(" ")]);
      assert.match(result.stderr, pattern);
      assert.deepEqual([result.status, result.stderr.split("\n").length], [status, 2]);
    });
  }
});
