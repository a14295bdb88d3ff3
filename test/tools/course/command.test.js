import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { DEFAULT_COURSE } from "../../../tools/course/course.js";
import { readSkeleton } from "../../../tools/course/skeleton.js";
import { PROJECT_DIR } from "../../../tools/files.js";
import { writeFolder } from "../../../tools/user-program/new-folder.js";
import { withMain } from "../../exercise/submissions.js";
import { jsonLines, MASTERMIND, run, scratchDir, succeed } from "../../support/commands.js";

describe("exercise init", () => {
  it("writes the task, the three files, their types and tests", () => {
    const dir = join(scratchDir(), "new", "folder");
    writeFolder(dir, dir, readSkeleton(DEFAULT_COURSE));
    for (const name of [
      ".gitignore",
      "README",
      "TASK.md",
      "ps6/lcd-wrapper.ts",
      "types/board.d.ts",
      "test/mastermind.test.js",
    ])
      assert.ok(readFileSync(join(dir, name)).length > 0, name);
  });

  it("writes nothing at all if one of its files is there", () => {
    const dir = scratchDir();
    writeFileSync(join(dir, "tsconfig.json"), "mine");
    assert.throws(
      () => writeFolder(dir, "work", readSkeleton(DEFAULT_COURSE)),
      /work.tsconfig.json exists/,
    );
    assert.deepEqual(readdirSync(dir), ["tsconfig.json"]);
    assert.equal(readFileSync(join(dir, "tsconfig.json"), "utf8"), "mine");
  });

  it("says how to link the package, unless the folder's scripts will find it", () => {
    const parent = realpathSync(scratchDir());
    const init = (name) =>
      succeed([...MASTERMIND, "exercise", "init", name], {
        cwd: parent,
        env: { ...process.env, PATH: "" },
      });
    const [, path] = /npm install --no-save "(.*)"/.exec(init("one"));
    assert.equal(resolve(parent, "one", path), PROJECT_DIR);
    mkdirSync(join(parent, "node_modules/.bin"), { recursive: true });
    writeFileSync(join(parent, "node_modules/.bin/mastermind"), "");
    assert.doesNotMatch(init("other"), /npm install/);
  });
});

describe("--exercise", () => {
  it("plays a script, and shows an exception on the display and with its line", () => {
    const dir = withMain(`lcd.print(lcd.rows); console.log("waiting", { for: 2 });
      while (!isPressed(2)) await wait(10);
      throw new Error("out of cheese");`);
    const flags = ["--exercise", dir, "--lcd", "20x4", "--json", "--keys", "1 2 =1234"];
    const { status, stdout, stderr } = run([...MASTERMIND, ...flags]);
    const frames = jsonLines(stdout).map(({ lcd }) => lcd.map((row) => row.trimEnd()).join("|"));
    assert.deepEqual(frames, ["4|||", "main.ts:7|||out of cheese", "main.ts:7|||out of cheese"]);
    assert.equal(stderr, 'waiting {"for":2}\nmastermind: ps6/main.ts:7: out of cheese\n');
    assert.equal(status, 1);
  });
});
