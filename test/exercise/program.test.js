import assert from "node:assert/strict";
import { definePromise, Jobs } from "../../mcu-app/exercise/promise.js";
import { startBoard } from "../../tools/course/sim.js";
import { loadProgram } from "../../tools/user-program/terminal.js";
import { virtualTable } from "../support/table.js";
import { GAME, MAIN, STYLES, solution, submission, withMain } from "./submissions.js";

const run = (...parts) => startBoard({ exercise: withMain(...parts) });

describe("mastermind-mcu/sim", () => {
  it("runs the firmware when it is given no exercise", () => {
    const board = startBoard({ secret: "9347" });
    board.play("e =1234e");
    assert.deepEqual(board.rows, ["01: 1234 0A2B", "Your guess: 0000"]);
    assert.deepEqual(board.leds, ["blue", "blue", "off", "off"]);
  });

  for (const style of STYLES) {
    it(`dials a guess and fixes the first secret, in the wording of the ${style} solution`, () => {
      const board = startBoard({ exercise: solution(style), secret: "9347" });
      board.play("=9436e");
      assert.deepEqual(board.leds, ["red", "blue", "blue", "off"]);
    });
  }

  it("fixes the first secret however main() gets it, and leaves the other exports alive", () => {
    const exercise = submission({
      [GAME]: [
        "const TRIES",
        "export let count = 0;\nexport const next = () => ++count + '234';\n$&",
      ],
      [MAIN]: `import { lcd } from "board"; import { count, next, playGame } from "./mastermind";
        export async function main() { lcd.start(); await playGame(next()); lcd.clear(); lcd.print(count); }`,
    });
    const board = startBoard({ exercise, secret: "9347" });
    board.play("=9347e . e");
    assert.deepEqual(board.rows, ["1", ""]);
  });

  it("calls single functions, and gives results that compare as equal", () => {
    const board = startBoard({ exercise: solution("plain"), main: false });
    assert.deepEqual(board.call("getScore", "9347", "9999"), { a: 1, b: 0 });
    assert.equal(board.call("playGame", "9347"), undefined);
    assert.deepEqual(board.rows, ["I am thinking of", "Your guess: 0000"]);
    assert.throws(() => board.call("hint"), /exports no function hint/);
  });

  it("draws the same numbers from the same seed", () => {
    const exercise = withMain("lcd.print(random(2 ** 30));");
    const [one, same, other] = [1, 1, 2].map((seed) => startBoard({ exercise, seed }).rows[0]);
    assert.equal(one, same);
    assert.notEqual(one, other);
  });

  it("names what is wrong with its arguments", () => {
    assert.throws(() => startBoard("."), /the options must be an object/);
    assert.throws(() => startBoard({ secret: 9347 }), /the secret must be a string/);
    assert.throws(() => startBoard().wait(-1), /a wait must be/);
    assert.throws(() => startBoard().play("x"), /unknown key "x"/);
  });
});

describe("a student's program", () => {
  it("waits on virtual time, several things at once", () => {
    const board = run(`
      const after = async (ms: number) => { await wait(ms); lcd.print(Math.min(Date.now(), new Date().getTime(), +new Date()) + " "); };
      await Promise.all([after(2000), after(1000)]);
      lcd.print(await Promise.race([wait(500).then(() => "slow"), wait(9).then(() => "quick")]));`);
    board.wait(1000);
    assert.equal(board.rows[0], "1000");
    board.wait(1000);
    assert.equal(board.rows[0], "1000 2000 quick");
  });

  it("loses what it prints off either end of a row, and keeps its LEDs through a clear", () => {
    const board = run(`setLed(3, "green"); lcd.clear(); lcd.setCursor(-2, 1);
      lcd.print("0123456789"); lcd.print("abcdefghijkl");`);
    assert.deepEqual([...board.rows, board.leds[3]], ["", "23456789abcdefgh", "green"]);
  });

  it("sees every tap if its waits are short, though its code be slower than the taps", () => {
    const count = (waitMs) => {
      const exercise = withMain(`for (let taps = 0, was = false; ; await wait(${waitMs})) {
        if (isPressed(2) && !was) lcd.print(++taps);
        was = isPressed(2);
        for (let round = 0; round < 256 * 300; round++);
      }`);
      // The board looks at its clock once in 256 rounds.
      const chip = {
        program: loadProgram({ sort: "exercise", dir: exercise }),
        usPerClockRead: 500,
      };
      const table = virtualTable({ chip }).switchOn();
      for (let edge = 0; edge < 10; edge++)
        table.parts.clock.after(edge * 40_000, () =>
          table.parts.buttons[1].setPressed(edge % 2 === 0),
        );
      return table.wait(4000).rows[0];
    };
    assert.equal(count(20), "12345");
    assert.notEqual(count(200), "12345");
  });

  it("means the same with its lines counted", () => {
    const board = run(`
      const pair = (n: number) => ({ n }), empty = () => {};
      class Base { constructor(readonly n: number) {} }
      class Derived extends Base { constructor() { super(4); } get twice() { return 2 * this.n; } }
      outer: for (const i of [1, 2, 3]) for (;;) if (i === 2) continue outer; else { lcd.print(i); break; }
      let k = 0; do k++; while (k < 3); while (k++ < 4);
      switch (k) { case 5: lcd.print("five"); default: empty(); }
      try { await Promise.reject(7); } catch (seven) { lcd.print(pair(seven).n); } finally { lcd.print(new Derived().twice); }`);
    assert.equal(board.rows[0], "13five78");
  });

  const CRASHES = {
    "a fault after a wait": ["await wait(5);\nnull.x;", /^ps6\/main.ts:6: TypeError: /],
    "a fault in what a function gave": ["\nnothing().x;", /^ps6\/main.ts:6: TypeError: /],
    "a fault in an arrow function": ["first(null);", /^ps6\/main.ts:2: TypeError: /],
    "a thrown string": ['throw "oops";', /^ps6\/main.ts:5: oops$/],
    "a rejection that nothing awaits": ["void later();", /^ps6\/main.ts:2: late$/],
    "a loop that never waits": ["\nwhile (!isPressed(1)) {}", /:6: endless loop/],
    "a loop that forgets to await": ["for (;;) await null;", /:5: endless loop/],
    "a call that lacks its await": ["for (;;) {\nwait(10);\n}", /:6: await is missing/],
    "an LED that is not there": ['setLed(4, "red");', /:5: .*from 0 to 3, not 4$/],
    "a button that is not there": ["isPressed(5);", /:5: .*or "enter", not 5$/],
    "a timer": ["await new Promise((go) => setTimeout(go, 9));", /:5: .*use await wait/],
    "a reach for Node": ["process.exit(0);", /:5: ReferenceError: process is not defined/],
  };
  const HELPERS = `const nothing = () => {}, first = (list) => list[0];
    async function later() { await wait(5); throw new Error("late"); }`.replace("\n", " ");
  for (const [what, [body, message]] of Object.entries(CRASHES)) {
    it(`is stopped at the line of ${what}`, () => {
      assert.throws(() => run(body, HELPERS), { message });
    });
  }

  const FAULTS = {
    "a syntax error": [{ [GAME]: "\nlet = ;" }, /ps6\/mastermind.ts:2: /],
    "a missing file": [{ [MAIN]: null }, /ps6\/main.ts is missing$/],
    "an import from Node": [{ [MAIN]: 'import "node:fs";' }, /main.ts:1: "node:fs" is neither/],
    "an import from elsewhere": [{ [MAIN]: 'import "../../x.js";' }, /"..\/..\/x.js" is neither/],
    "await at the top level": [{ [MAIN]: "\nawait 1;" }, /main.ts:2: await belongs in a function/],
    "a main() that does nothing": [{ [MAIN]: "export function main() {}" }, /not started the/],
  };
  for (const [what, [changes, message]] of Object.entries(FAULTS)) {
    it(`is refused for ${what}`, () => {
      assert.throws(() => startBoard({ exercise: submission(changes) }), { message });
    });
  }
});

describe("the board's promises", () => {
  const CASES = [
    (P) =>
      P.resolve(1)
        .then(null)
        .then((one) => P.resolve(one + 1)),
    (P) =>
      P.reject(1)
        .then(() => 2)
        .catch((one) => one + 2),
    (P) => {
      const count = (left) => P.resolve().then(() => (left > 0 ? count(left - 1) : P.reject(7)));
      const shared = count(3);
      return P.allSettled([shared, new P((go) => go(shared)), new P((go) => go(shared))]);
    },
    (P) => {
      const own = P.resolve().then(() => own);
      return own.catch(({ name }) => name);
    },
    (P) => P.reject(1).finally(() => 2),
    (P) => P.resolve(1).finally(() => P.reject(2)),
    (P) => new P((resolve, reject) => [resolve(P.reject(1)), reject(2), resolve(3)]),
    (P) => new P(() => JSON.parse("")).catch(({ name }) => name),
    (P) => P.all([P.resolve(1).then((one) => one), 2]),
    (P) => P.all([]),
    (P) => P.all([1, P.reject(2)]),
    (P) => P.allSettled([1, P.reject(2)]),
    (P) => P.race([new P(() => {}), P.resolve(1).then(() => 1), P.resolve(2)]),
    (P) => P.any([P.reject(1), 2]),
    (P) => P.any([P.reject(1), P.reject(2)]).catch(({ errors }) => errors),
  ];

  it("settle as the engine's own do", async () => {
    for (const make of CASES) {
      const jobs = new Jobs();
      const outcomes = [];
      make(definePromise(jobs)).then(
        (value) => outcomes.push({ status: "fulfilled", value }),
        (reason) => outcomes.push({ status: "rejected", reason }),
      );
      while (jobs.queue.length > 0) jobs.queue.shift()();
      assert.deepEqual(outcomes, await Promise.allSettled([make(Promise)]), `${make}`);
      assert.equal(jobs.unhandled.size, 0, `${make}`);
    }
  });
});
