import assert from "node:assert/strict";
import { appendFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findTypeProblems } from "../../tools/user-program/type-problems.js";
import { expectRefusal, MASTERMIND, run, scratchDir, succeed } from "../support/commands.js";
import { COUNTER, gameDir, SNAKE, SNAKE_TEST } from "./snake.js";

describe("the commands for a game of one's own", () => {
  const cwd = scratchDir();
  const mastermind = (...args) => run([...MASTERMIND, ...args], { cwd });
  const file = (name) => join(cwd, "space-race", name);

  before(() => succeed([...MASTERMIND, "new", "space-race"], { cwd }));

  it("write four files, and a game with one import that passes its tests", () => {
    assert.deepEqual(readdirSync(file("")).sort(), [
      ".gitignore",
      "game.ts",
      "package.json",
      "test",
    ]);
    const imports = readFileSync(file("game.ts"), "utf8").match(/from ".*"/g);
    assert.deepEqual(imports, ['from "mastermind-mcu/console"']);
    const { status, stdout } = mastermind("test", "space-race");
    assert.match(stdout, /Space race.* 3 passing/s);
    assert.equal(status, 0);
  });

  it("overwrite nothing", () => {
    mkdirSync(join(cwd, "mine"));
    writeFileSync(join(cwd, "mine/package.json"), "mine");
    expectRefusal(["new", "./mine"], /package\.json exists, so nothing was written/, { cwd });
    assert.deepEqual(readdirSync(join(cwd, "mine")), ["package.json"]);
  });

  it("pass the manual's snake in the place of the rocks, and name a wrong type by its line", () => {
    writeFileSync(file("game.ts"), `${SNAKE}CABBAGE.lenght;`);
    appendFileSync(file("test/game.test.js"), SNAKE_TEST);
    const { status, stdout } = mastermind("test", "space-race");
    const line = SNAKE.split("\n").length;
    assert.match(
      stdout,
      new RegExp(` 4 passing.*failed:\\s+game.ts:${line}: .*lenght[^\n]*\n$`, "s"),
    );
    assert.equal(status, 1);
  });

  it("find the types of the manual's game of turns right", () => {
    assert.deepEqual(findTypeProblems({ sort: "game", dir: gameDir(COUNTER) }), []);
  });

  it("play a file as Notepad saves it, and keep its save for the next run", () => {
    const dir = gameDir(Buffer.from(`\ufeff${COUNTER.replaceAll("\n", "\r\n")}`, "utf16le"));
    const play = (game) => mastermind("--game", game, "--state", "saves", "--keys", "e").stdout;
    assert.match(play(dir), /Count: 1/);
    assert.match(play(join(dir, "game.ts")), /Count: 2/);
  });

  it("print the log, and an exception with its line and no stack", () => {
    const dir = gameDir(COUNTER.replace("if (key", 'console.log("key", key); [][0].x; $&'));
    const { status, stderr } = mastermind("--game", dir, "--keys", "2");
    assert.match(stderr, /^key 2\nmastermind: game\.ts:16: TypeError[^\n]*\n$/);
    assert.equal(status, 1);
  });

  for (const [args, message] of [
    [["new", "My game"], /cannot name a game/],
    [["--game", "space-race"], /Write a folder as \.\/space-race/],
    [["build", "pico", "--game", "reflex"], /The built-in games all come too/],
    [["--game", "./nowhere"], /cannot read .*nowhere: no such file/],
    [["web", "--game", "."], /game\.ts is missing/],
    [["--game", "./space-race", "--image", "x.uf2"], /an image has its own games/],
  ]) {
    it(`refuse ${args.join(" ")} in one line`, () => expectRefusal(args, message, { cwd }));
  }
});
