import assert from "node:assert/strict";
import { FIRST_LENT_NUMBER, FIRST_USER_NUMBER } from "../../mcu-app/console/game.js";
import { GAMES } from "../../mcu-app/main.js";
import { ownGameProgram } from "../../mcu-app/own-game/program.js";
import { changeSaved, loadSaved } from "../../sim/saved.js";
import { compile, joinFiles } from "../../tools/compiler/compile.js";
import { evaluate } from "../../tools/course/evaluate.js";
import { OWN_GAME } from "../../tools/own-game/kind.js";
import { virtualTable } from "../support/table.js";
import { COUNTER, playSnake, SNAKE } from "./snake.js";

/** A board with this game.ts that is switched on. `errors` and `log` fill as it runs. */
function tableWith(source, { others, launch, ...options } = {}) {
  const sources = new Map(Object.entries({ "game.ts": source, ...others }));
  const files = evaluate(joinFiles(compile(sources, OWN_GAME)));
  const [errors, log] = [[], []];
  const program = ownGameProgram({ files, log: (line) => log.push(line) }, GAMES);
  const chip = { program, launch, onError: ({ message }) => errors.push(message) };
  return Object.assign(virtualTable({ ...options, chip }).switchOn(), { errors, log });
}

/** A game that shows `shown`, and runs line 3 at each key. */
function gameOf(onKey, topLevel = "") {
  return `import * as all from "mastermind-mcu/console"; let shown: any = "ready"; ${topLevel}
    export default { name: "mine", title: "Mine", help: "", open: (shell) => ({ press(key) {
      ${onKey}
    }, draw(frame) { frame.top = shown; } }) };`;
}

const named = (name) => COUNTER.replace('"counter"', `"${name}"`);

describe("a user's own game", () => {
  for (const lcd of ["16x2", "20x4"]) {
    it(`is won on a ${lcd}, and goes on from its level after a power cut`, () => {
      const table = tableWith(SNAKE, { wiring: { lcd } }).play("e");
      playSnake(table).start().wait(3000).expect(undefined, "ENTER: level 2");
      assert.deepEqual(table.errors, []);
    });
  }

  it("starts the board whatever was played last, and is listed before the built-in games", () => {
    const table = tableWith(COUNTER, { game: "noughts" });
    table.expect("Welcome to", "Counter").play("e").expect("Count: 0");
    table.play("g").expect(">Counter").play("3").expect(">Mastermind");
    tableWith(COUNTER, { launch: { game: "mastermind" } }).expect("Welcome to", "MasterMind");
  });

  it("may write to top-level variables, tables and buffers, which a restart makes anew", () => {
    const table = tableWith(
      gameOf(
        'shown = [++count, list.push(0), ++bytes[1], ++Tally.count].join(" ");',
        'import { bytes } from "./parts/bytes.js"; let count = 0; const list = []; class Tally { static count = 0; }',
      ),
      { others: { "parts/bytes.ts": "export const bytes = new Uint8Array(2);" } },
    );
    table.play("e 2 2").expect("2 2 2 2").start().play("2").expect("1 1 1 1");
  });

  it("has a log, a clock that goes by the board, and chance that follows the seed or the buttons", () => {
    const source = gameOf("console.log(Math.floor(Math.random() * 1e6), Date.now());");
    const run = (options) =>
      tableWith(source, options)
        .play("e 2 (5000) 2")
        .log.map((line) => line.split(" "));
    const [[first, startMs], [second, endMs]] = run({ launch: { seed: 7 } });
    assert.ok(endMs - startMs >= 5000 && endMs - startMs < 5500, `${startMs} to ${endMs}`);
    assert.notEqual(first, second);
    assert.equal(run({ launch: { seed: 7 } })[0][0], first);
    assert.notEqual(run({ launch: { seed: 8 } })[0][0], first);
    assert.notEqual(run()[0][0], tableWith(source).play("(7) e 2").log[0].split(" ")[0]);
  });

  const play = (members) =>
    `shell.push(new all.Stage({ button() {}, draw() {}, ${members} }, () => {}, true));`;
  for (const [fault, onKey, message] of [
    ["an exception", "[][0].length;", /^game\.ts:3: TypeError/],
    ["a thrown word", 'throw "oops";', /^game\.ts:3: oops$/],
    [
      "a loop that never ends",
      "for (;;) try { while (true); } catch {}",
      /^game\.ts:3: endless loop$/,
    ],
    ["a call that never ends", "(function again() { again(); })();", /^game\.ts:3: RangeError/],
    ["a draw from nothing", "shell.random.below(0);", /^game\.ts:3: .*cannot draw below 0$/],
    ["lines of no width", 'all.wrap("word", 0);', /^game\.ts:3: RangeError/],
    ["a timer", "setTimeout(() => {}, 5);", /^game\.ts:3: a game cannot wait/],
    ["an async function", "(async () => {})();", /^game\.ts:3: a game cannot wait/],
    ["steps that take no time", play("stepMs: 9, step() { this.stepMs--; }"), /stepMs is 0/],
    ["steps of no length", play(""), /stepMs is undefined/],
    ["a save with no form", "shell.save(1);", /needs fresh, write and read$/],
    ["a text that is none", "shown = [1, 2];", /a text is a string/],
    ["a screen that is none", "shell.push({});", /draw is not a function$/],
    ...["rows = 5", "columns = -1", 'language = "de"'].map((change) => [
      `a frame with ${change}`,
      `shell.push({ draw(frame) { frame.${change}; } });`,
      /cannot change a frame's columns, rows or language$/,
    ]),
  ]) {
    it(`is stopped at ${fault}, and the board goes on to its list`, () => {
      const table = tableWith(gameOf(onKey)).play("e 2 (400)").expect("The game failed:");
      assert.equal(table.errors.length, 1);
      assert.match(table.errors[0], message);
      table.play("e").expect(">Mine").play("3 e (400) e").expect(undefined, "Your guess: 0000");
    });
  }

  for (const [method, keys, launch] of [
    ["withSeed", "", { seed: 7 }],
    ["setUp", "", { setup: {} }],
    ["open", "e"],
    ["restart", "e m 3 e"],
    ["isUnderWay", ""],
    ["options", "e m"],
    ["menu", "e m"],
    ["best", "e m 3 3 3"],
  ]) {
    it(`is stopped at an exception in ${method}, and the board goes on to its list`, () => {
      const source = gameOf("").replace(/ };$/, `,\n${method}() { throw new Error("oops"); } };`);
      const table = tableWith(source, { launch }).play(`${keys} (400)`).expect("The game failed:");
      assert.deepEqual(table.errors, ["game.ts:5: oops"]);
      table.play("e").expect(">Mine");
    });
  }

  for (const [fault, source, message] of [
    ["an exception", "\nnull!.x;", /^game\.ts:2: TypeError/],
    ["an endless loop", "\nwhile (true);", /^game\.ts:2: endless loop$/],
    ["a syntax error", "\nconst = 1;", /^game\.ts:2: Variable declaration expected/],
    ["a sprite that is too small", gameOf("", '\nall.sprite("a", "##");'), /^game\.ts:2: .*2 dots/],
    ["no file", undefined, /^game\.ts is missing$/],
    ["no default export", "export const game = {};", /needs export default/],
    ["no title", COUNTER.replace(/title:.*/, ""), /has no title$/],
    ["a name with a space", named("my game"), /small letters, digits and hyphens$/],
    ["a built-in game's name", named("reflex"), /a game called reflex already$/],
    ["half a saved form", COUNTER.replace(/read:.*/, ""), /needs fresh, write and read$/],
  ]) {
    it(`says so at once if it cannot be loaded for ${fault}, and saves nothing`, () => {
      const table = tableWith(source).expect("The game failed:");
      assert.match(table.errors[0], message);
      table.play("e e (400) 3 e (500)").expect("The game failed:");
      assert.ok(table.parts.flash.bytes.every((byte) => byte === 0xff));
    });
  }
});

describe("the save of a user's game", () => {
  const reflash = ({ parts }, source) => tableWith(source, { flash: parts.flash.bytes }).play("e");

  it("is its own, beside those of other such games and of one in the checkout", () => {
    const listed = {
      number: 100,
      fresh: 0,
      write: (n, out) => out.number(n),
      read: (input) => input.number(),
    };
    let table = virtualTable();
    changeSaved(table.parts.flash, listed, () => 77);
    const names = ["count", "counter", "c"];
    for (const [at, name] of names.entries())
      table = reflash(table, named(name))
        .expect("Count: 0")
        .play(`${"(400) e ".repeat(at + 1)} (500)`);
    for (const [at, name] of names.entries())
      reflash(table, named(name)).expect(`Count: ${at + 1}`);
    assert.equal(loadSaved(table.parts.flash, listed), 77);
  });

  it("is not thrown away by New game without a question", () => {
    const table = tableWith(COUNTER).play("e m 3 e").expect("Count: 0");
    table.play("e m 3 e").expect("End this game?").play("e m").expect("Count: 1");
    table.play("m 3 e 3 e").expect("Count: 0");
  });

  it("is said to be lost when the game can no longer read it", () => {
    const table = tableWith(COUNTER).play("e (400) e (500)");
    const changed = COUNTER.replace("input.number()", "input.number(2)");
    tableWith(changed, { flash: table.parts.flash.bytes }).expect("Lost the save of");
  });

  it("takes nobody's place on a board that has lent out every number", () => {
    const table = virtualTable();
    for (let number = FIRST_LENT_NUMBER; number < FIRST_USER_NUMBER; number++)
      changeSaved(table.parts.flash, { number, write: (_, out) => out.number(0) }, () => 0);
    assert.match(reflash(table, COUNTER).errors[0], /too many games have saved here/);
  });

  it("has room for 226 bytes under the longest name", () => {
    const source = named("fifteen-letters")
      .replace("out.number(count)", "{ for (let at = 0; at < 226; at++) out.number(count); }")
      .replace("input.number()", "Array.from({ length: 226 }, () => input.number())[225]");
    reflash(tableWith(source).play("e (400) e (500)"), source).expect("Count: 1");
  });

  it("has a number that no listed game may take", () => {
    const isLent = ({ number }) => number >= FIRST_LENT_NUMBER && number < FIRST_USER_NUMBER;
    assert.deepEqual(GAMES.filter(isLent), []);
  });
});
