import assert from "node:assert/strict";
import { compile } from "../../../../tools/compiler/compile.js";
import { EXERCISE } from "../../../../tools/course/exercise.js";
import { readMarkerParts } from "../../../../tools/course/marker-parts.js";
import { Engine } from "../../../../tools/course/marking/engine.js";
import { ExamBoard } from "../../../../tools/course/marking/exam-board.js";
import { watchFiles } from "../../../../tools/course/marking/watch.js";
import { GAME, MAIN, WRAPPER } from "../../../exercise/submissions.js";

/** In each, main() calls f() once. */
const VARIABLES = [
  "let x = 0; function f() { x++; }",
  "let x = 0; function f() { x++; x--; }",
  "export var x; function f() { x = 1; }",
  "{ var x = 1; } function f() { x = 2; }",
  "const x: string[] = []; function f() { x.push('a'); }",
  "const x = { a: [{ n: 0 }] }; const f = () => x.a[0].n++;",
  "const x = [1, 2]; function f() { [x[0], x[1]] = [x[1], x[0]]; }",
  "const x = {}; function f() { Object.assign(x, { n: 1 }); }",
  "const x = new Map(); function f() { x?.set(1, 2); }",
  "const x = new Set(); function f() { x.add(1); }",
  "const x = new Uint8Array(2); function f() { x[1]++; }",
  "const x = new WeakMap(); function f() { x.set(f, 1); }",
  "const x = { n: 0, next() { return this.n++; } }, f = () => x.next();",
  "class x { static n = 0; next() { x.n++; } } const f = () => new x().next();",
  "class x { static #n = 0; static next() { x.#n++; } } const f = () => x.next();",
  "class C { #n = 0; next() { this.#n++; } } const x = new C(), f = () => x.next();",
  "function x() {} function f() { x.calls = 1; }",
  "const x = (() => { let n = 0; return () => n++; })(), f = () => x();",
  "namespace x { let n = 0; export function next() { n++; } } const f = () => x.next();",
  "function make() { let n = 0; const next = () => n++; return next; } const x = make(), f = () => x();",
  "function make() { let n = 0; function next() { n++; } return { next }; } const x = make(), f = () => x.next();",
  "const make = (list) => ({ add(n) { list.push(n); } }), x = make([]), f = () => x.add(1);",
  "const x = [].push.bind([]), f = () => x(1);",
  "function* count() { for (let n = 0; ; ) yield n++; } const x = count(), f = () => x.next();",
  "import { fill } from './other'; const x = []; function f() { fill(x); }",
  "import { x } from './other'; function f() { x.n = 1; }",
  "import { counter } from './other'; const x = counter(0), f = () => x();",
];
const IN_BUILT_INS = [
  "function f() { (globalThis as any).x = 1; }",
  "function f() { (Math as any).x = 1; }",
  "import { wait } from 'board'; function f() { (wait as any).x = 1; }",
];
const CONSTANTS = [
  "const X = 10, Y = [1, 2], Z = { a: 1 }; function f() { return Y[X] + Z.a; }",
  "let x = 10; function f() { return x; }",
  "let x = 0; function unused() { x++; } function f() {}",
  "let x; function set() { x = 1; } set(); const f = () => x;",
  "function f() { let x = 0; var y = []; y.push(x++); }",
  "enum A { B } namespace N { export const E = 1; } const f = () => A.B + N.E;",
  "const X = [2, 1]; function f() { return [...X].sort().concat(X.slice().reverse()); }",
  "const X = [1]; function f() { const X = []; X.push(1); }",
  "const X = []; for (let i = 0; i < 9; i++) X.push(i); const f = () => X[0];",
  "const X = { set(n) { return n; } }; function f() { X.set(1); }",
  "const X = /a/g; function f() { X.test('aa'); }",
  "import * as screen from './lcd-wrapper'; function f() { screen.clear(); }",
  "import { clear } from './lcd-wrapper'; const X = { clear }; function f() { X.clear(); }",
  "const make = (n) => (m) => { let sum = n; sum += m; return sum; }, X = make(1), f = () => X(1);",
  "class C { #n = 0; next() { this.#n++; } } function f() { new C().next(); }",
  "async function f() { const list = [1]; list.pop()?.toFixed(); [list[0]] = [2]; }",
  "const X = { a: { b: () => 1 } }; function f() { return X?.a?.b(); } async function g() {}",
  "class C { n = 0; static make() { return new this(); } } const f = () => C.make().n++;",
  "const X = () => function () {}; const Y = { get a() { return 1; } }, f = () => new (X())() && Y.a;",
];

describe("the watch for global variables", () => {
  let engine;

  before(async () => {
    engine = await Engine.create(readMarkerParts().examiner);
  });

  function findGlobals(text) {
    const sources = new Map([
      [MAIN, `import { lcd } from "board"; ${text}\nexport function main() { lcd.start(); f(); }`],
      [GAME, "export function playGame() {}"],
      [WRAPPER, "const rows = []; let n = 0; export function clear() { rows.push(n++); }"],
      [
        "ps6/other.ts",
        "export const x = {}, fill = (list) => list.push(1), counter = (n) => () => n++;",
      ],
    ]);
    const board = new ExamBoard(engine, watchFiles(compile(sources, EXERCISE)));
    board.switchOn("1234", true);
    return board.findGlobals().map(({ name }) => name);
  }

  it("finds one in any disguise", () => {
    const missed = VARIABLES.filter((text) => findGlobals(text).length === 0);
    assert.deepEqual(missed, []);
    assert.deepEqual(findGlobals(VARIABLES[0]), ["x"]);
  });

  it("finds one that is kept on a built-in object", () => {
    for (const text of IN_BUILT_INS) assert.deepEqual(findGlobals(text), ["globalThis"], text);
  });

  it("leaves alone what never changes, and what is the wrapper's", () => {
    assert.deepEqual(
      CONSTANTS.filter((text) => findGlobals(text).length > 0),
      [],
    );
  });
});
