import assert from "node:assert/strict";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { markAll } from "../../../tools/course/class/class.js";
import { listSubmissions } from "../../../tools/course/class/submissions.js";
import { DEFAULT_COURSE } from "../../../tools/course/course.js";
import { edit, GAME, MAIN, solution, submission } from "../../exercise/submissions.js";
import { git, jsonLines, MASTERMIND, run, scratchDir, succeed } from "../../support/commands.js";
import { changed } from "./marking/marking.js";
import { under, zip } from "./zip.js";

describe("the skeleton", () => {
  const dir = scratchDir();
  const test = () => run([...MASTERMIND, "exercise", "test"], { cwd: dir });

  before(() => {
    const course = join(scratchDir(), "ours.json");
    writeFileSync(course, '\ufeff{ "language": "cs", "passMark": 15 }');
    succeed([...MASTERMIND, "exercise", "init", dir, "--course", course]);
  });

  it("has the task in the course's language, and keeps installed files out of git", () => {
    assert.match(readFileSync(join(dir, "TASK.md"), "utf8"), /potřebujete 15 z/);
    mkdirSync(join(dir, "node_modules"));
    writeFileSync(join(dir, "node_modules/index.js"), "");
    git(dir, "init", "add -A");
    assert.doesNotMatch(succeed(["git", "-C", dir, "ls-files"]), /node_modules/);
  });

  it("compiles and does not pass, and CI is told so even if nobody reads the report", () => {
    const mark = [...MASTERMIND, "exercise", "mark", ".", "--course", "course.json"];
    const command = [...mark, "--json", "--csv", "m.csv", "--junit", "m.xml", "--require-pass"];
    const quoted = command.map((word) => `"${word}"`).join(" ");
    // Both shells have an `exit`, which leaves without reading.
    run([`${quoted} | exit`], { cwd: dir, shell: true });
    assert.match(readFileSync(join(dir, "m.csv"), "utf8"), /^\.,,14,fail,7,10,0,0,0,0,0,/m);
    assert.match(readFileSync(join(dir, "m.xml"), "utf8"), /the pass mark of 15%">\s*<failure/);
    assert.equal(run(command, { cwd: dir }).status, 1);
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

  it("fails its tests for a type error that they would not meet", () => {
    edit(join(dir, GAME), "history.length === TRIES", "history.lenght == 10");
    const { stdout, status } = test();
    assert.match(stdout, / 7 passing.*ps6\/mastermind.ts:90: Property 'lenght' does not exist/s);
    assert.equal(status, 1);
  });
});

describe("exercise mark, given a course system's zip", () => {
  const cwd = scratchDir();
  const folderOf = (id) => `Žiak ${id}_${id}_assignsubmission_file_/`;
  const filesOf = async (...args) => Object.fromEntries(await changed(...args));
  let result;
  let marks;

  before(async () => {
    const files = {
      ...under(folderOf(1), await filesOf([])),
      [`${folderOf(2)}homework.zip`]: await zip(await filesOf([], "classes")),
      ...under(`${folderOf(3)}a/b/`, await filesOf([], "functional")),
      ...under(
        folderOf(4),
        await filesOf([
          [/}\n$/, "", MAIN],
          [/history/g, "past"],
        ]),
      ),
      [`${folderOf(5)}essay.pdf`]: "",
    };
    writeFileSync(join(cwd, "class.zip"), await zip(files));
    const options = ["--json", "--feedback", "feedback", "--xlsx", "marks.xlsx"];
    result = run([...MASTERMIND, "exercise", "mark", "class.zip", ...options], { cwd });
    marks = jsonLines(result.stdout);
  });

  it("gives right solutions in three styles 100%, and sets apart what it cannot mark", () => {
    assert.deepEqual(
      marks.map(({ student, id, group, status, passed }) => [student, id, group, status, passed]),
      [
        ["Žiak 1", "1", "A1", "marked", true],
        ["Žiak 2", "2", "OB", "marked", true],
        ["Žiak 3", "3", "C12", "marked", true],
        ["Žiak 4", "4", "A1", "does not run", false],
        ["Žiak 5", "5", null, "not found", false],
      ],
    );
    assert.deepEqual(
      marks.slice(0, 3).map(({ percent }) => percent),
      [100, 100, 100],
    );
    assert.match(marks[3].reason, /^ps6\/main.ts:\d+: '}' expected/);
    assert.equal(result.status, 0);
  });

  it("remarks on where the work was and on Math.random, and names the pair that is alike", () => {
    assert.match(marks[1].remarks.join(), /in homework.zip\/ps6.*:10: Math.random repeats/);
    const partners = marks.map(({ alike }) => alike.map(({ folder }) => folder));
    assert.deepEqual(partners, [[marks[3].folder], [], [], [marks[0].folder], []]);
  });

  it("shows its progress, and writes only the files that it is asked for", () => {
    assert.match(result.stderr, /^1\/5 .*^5\/5 Žiak/ms);
    assert.deepEqual(readdirSync(cwd).sort(), ["class.zip", "feedback", "marks.xlsx"]);
    assert.equal(readdirSync(join(cwd, "feedback")).length, 5);
  });
});

describe("the marking of a class", () => {
  it("hands the teacher a submission that keeps the marker busy, and gives it no mark", async () => {
    const submissions = await listSubmissions([submission({}), scratchDir()]);
    const marks = await markAll(submissions, DEFAULT_COURSE, undefined, 50);
    assert.deepEqual(
      marks.map(({ status }) => status),
      ["does not run", "not found"],
    );
    assert.match(marks[0].reason, /it took too long/);
  });
});

describe("exercise init on Windows", () => {
  it("finds the mastermind.cmd that npm installs", () => {
    const dir = scratchDir();
    const module = new URL("../../../tools/user-program/new-folder.js", import.meta.url);
    const code = `await import("${module.href.replace("user-program/new-folder", "files")}");
      Object.defineProperty(process, "platform", { value: "win32" });
      const { findInstallCommand } = await import("${module}");
      console.log(findInstallCommand(process.env.PATH));`;
    const command = [...MASTERMIND.slice(0, 3), "--input-type=module", "--eval", code];
    const ask = () => succeed(command, { env: { PATH: dir, PATHEXT: ".cmd" } });
    assert.match(ask(), /^npm install/);
    writeFileSync(join(dir, "mastermind.cmd"), "");
    assert.equal(ask(), "undefined\n");
  });
});

describe("the exercise's commands", () => {
  const cwd = scratchDir();
  for (const [args, message] of [
    [["exercise"], /takes init, test or mark/],
    [["exercise", "init", ""], /the name of a folder is empty/],
    [["exercise", "mark", ".", "nobody"], /cannot read nobody: no such file/],
    [["exercise", "mark", ".", "--csv", "no/marks.csv"], /cannot write no\/marks.csv/],
    [["exercise", "mark", "--csv", ".", "."], /\. is not a \.csv file/],
    [["exercise", "mark", ".", "--course", "none.json"], /cannot read the course file none.json/],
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
