import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { solution } from "../../exercise/submissions.js";
import { jsonLines, MASTERMIND, run, scratchDir, succeed } from "../../support/commands.js";

describe("the skeleton", () => {
  const dir = scratchDir();
  const test = () => run([...MASTERMIND, "exercise", "test"], { cwd: dir });

  before(() => succeed([...MASTERMIND, "exercise", "init", dir]));

  it("compiles, and holds no solution", () => {
    const [{ percent, checks }] = jsonLines(
      succeed([...MASTERMIND, "exercise", "mark", dir, "--json"]),
    );
    assert.match(checks[0].reason, /^README: [^|]*$/);
    assert.equal(percent, 10);
  });

  it("has tests that all fail, until the code is written", () => {
    const before = test();
    assert.match(before.stdout, / 0 passing.*ps6\/mastermind.ts:13: generateCode is not written/s);
    assert.equal(before.status, 1);
    cpSync(join(solution("plain"), "ps6"), join(dir, "ps6"), { recursive: true });
    const after = test();
    assert.match(after.stdout, / 7 passing/);
    assert.equal(after.status, 0);
  });
});

describe("the exercise's commands", () => {
  const cwd = scratchDir();
  for (const [args, message] of [
    [["exercise"], /takes init, test or mark/],
    [["exercise", "init", ""], /the name of a folder is empty/],
    [["exercise", "mark", ".", "nobody"], /cannot read nobody: no such file/],
    [["exercise", "mark", ".", "--csv", "no/marks.csv"], /cannot write no\/marks.csv/],
    [["--exercise", ".", "--keys", "e"], /ps6\/main.ts is missing/],
    [["--exercise", ".", "--game", "noughts"], /cannot be used with option '--game/],
    [["build", "pico", "--exercise", "nobody"], /nobody: no such file/],
  ]) {
    it(`refuse ${JSON.stringify(args.join(" "))} in one line`, () => {
      const { status, stdout, stderr } = run([...MASTERMIND, ...args], { cwd });
      assert.match(stderr, /^mastermind: .*\n$/);
      assert.match(stderr, message);
      assert.deepEqual([status, stdout], [2, ""]);
    });
  }
});
