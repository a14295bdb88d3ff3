/** The parts of the marker that run nothing. marking.check.js marks whole submissions. */
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findCode } from "../../../sim/script/free-wording.js";
import { listSkeleton } from "../../../tools/course/init.js";
import { WEIGHTS } from "../../../tools/course/marking/checks.js";
import { findGlobals } from "../../../tools/course/marking/globals.js";
import { showsEntry } from "../../../tools/course/marking/reading.js";
import { readGroup } from "../../../tools/course/marking/readme.js";
import { toCsv, toTable } from "../../../tools/course/marking/report.js";
import { findStructureFaults } from "../../../tools/course/marking/structure.js";
import { readSource } from "../../../tools/course/source.js";
import { PROJECT_DIR } from "../../../tools/files.js";
import { scratchDir } from "../../support/commands.js";

function folderWith(name, content) {
  const dir = scratchDir();
  writeFileSync(join(dir, name), content);
  return dir;
}

const parse = (text) => readSource(folderWith("a.ts", text), "a.ts");

describe("the check for global variables", () => {
  const VARIABLES = [
    "let x = 0;",
    "export var x;",
    "const y = 1; { var x = y; }",
    "let { x } = { x: 1 };",
    "const x: string[] = []; function f() { x.push('a'); }",
    "const x = { a: [{ n: 0 }] }; const f = () => x.a[0].n++;",
    "const x = [1, 2]; function f() { [x[0], x[1]] = [x[1], x[0]]; }",
    "const x = { n: 0 }; function f() { const y = x; y.n = 1; }",
    "const x = [1]; function f() { g(0, x); } function g(i, list) { list[i] = 2; }",
    "const x = {}; function f() { Object.assign(x, { n: 1 }); }",
    "const x = new Map(); function f() { x?.set(1, 2); }",
    "const x = { n: 0, next() { return this.n++; } };",
    "class x { static n = 0; static next() { this.n++; } }",
    "class x { static n = 0; next() { x.n++; } }",
    "class C { n = 0; next() { this.n++; } } const x = new C();",
    "function x() { x.calls = 1; }",
    "const next = (() => { let x = 0; return () => x++; })();",
    "namespace N { let x = 0; export function next() { [x] = [x + 1]; } }",
    "function make() { let n = 0; return () => n++; } const x = make();",
    "const make = (list) => ({ add(n) { if (n) { list.push(n); } } }), x = make([]);",
    "import { x } from './a'; function f() { x.n = 1; }",
  ];
  const CONSTANTS = [
    "const X = 10, Y = [1, 2], Z = { a: 1 }; function f() { return Y[X] + Z.a; }",
    "// let x = 0;\nconst TEXT = `\nlet y = 0;\n`;",
    "function f() {\nlet x = 0;\nvar y = [];\ny.push(x++);\n}",
    "enum A { B } export const enum C { D } namespace N { export const E = 1; }",
    "declare let x: number; type T = { n: number };",
    "const X = [2, 1]; function f() { return [...X].sort().concat(X.slice().reverse()); }",
    "const X = [1]; function f() { g(X); } function g(list) { list = [...list]; list.pop(); }",
    "const X = [1]; function f() { const X = []; X.push(1); }",
    "const X = [0]; function f(y) { y[X[0]] = X[0]; let n = X[0]; n++; }",
    "const X = []; for (let i = 0; i < 9; i++) X.push(i); [1].forEach((i) => X.push(i));",
    "class C { static N = 1; constructor(public n) {} get() { return this.n; } } const X = new C(1);",
    "function make() { const all = [], add = (n) => all.push(n); add(1); return all; } const X = make();",
    "function make() { let n = 0; return [1].map(() => n++); } const X = make();",
    "const make = (n) => (m) => { let sum = n; sum += m; return sum; }, X = make(1);",
    "class C { n = 0; next() { this.n++; } } function f() { new C().next(); }",
  ];

  it("finds a variable in any disguise", () => {
    for (const text of VARIABLES)
      assert.match(findGlobals([parse(`\n${text}`)]).join("\n"), /^a\.ts:2: x is [^\n]*$/, text);
    const [found] = findGlobals([parse("function f() { (globalThis as any).x = 1; }")]);
    assert.match(found, /globalThis/);
  });

  it("follows a class or a function into another file", () => {
    const parts = parse(`export class Pad { n = 0; poll() { this.n++; } }
      export class Size { constructor(readonly n) {} }
      export const counter = (n) => () => n++;`);
    const user = parse(`import { Pad as Keys, Size, counter } from "./parts";
      const x = new Keys(), SIZE = new Size(1), y = counter(0);`);
    assert.deepEqual(
      findGlobals([user, parts]).map((found) => found.split(" ")[1]),
      ["x", "y"],
    );
  });

  it("leaves constants, locals, comments and texts alone", () => {
    for (const text of CONSTANTS) assert.deepEqual(findGlobals([parse(text)]), [], text);
  });
});

describe("the check of the structure", () => {
  it("finds the display outside its wrapper, however it is imported", () => {
    for (const text of [
      'import { lcd as screen } from "board"; screen.clear();',
      'import * as b from "board"; b["lcd"].clear();',
      'import * as b from "board"; const { lcd } = b;',
      'export { lcd } from "board";',
    ])
      assert.match(findStructureFaults(parse(text))[0], /^a\.ts:1: only .* may use lcd$/, text);
    assert.deepEqual(findStructureFaults(parse('import * as b from "board"; b.wait(1);')), []);
  });

  it("reads a README as students save it", () => {
    for (const [name, content, group] of [
      ["README", "GROUP : A1\n", "A1"],
      ["README", "\ufeffGROUP : C12\r\n", "C12"],
      ["README.md", "# My group project\r\n\r\n**Group**:\tb 3", "B3"],
      ["readme.txt", Buffer.from("\ufeffgroup:oa\r\n", "utf16le"), "OA"],
      ["README.md", "Tested on a group of friends.\nGROUP : A1", "A1"],
      ["README.md", "## Group\n\nD4", "D4"],
      ["README", "GROUP : <A1>", "A1"],
      ["README", "GROUP : ", undefined],
      ["README", "GROUP : AB", undefined],
      ["NOTES", "GROUP : A1", undefined],
    ])
      assert.equal(readGroup(folderWith(name, content)).group, group, `${content}`);
  });
});

describe("the marker's reading of the display", () => {
  const entry = { tryNumber: 3, guess: "0123", a: 1, b: 2 };

  it("takes any words around an entry's numbers, and the try at either end", () => {
    for (const row of [
      "03: 0123 1A2B",
      "3. 0123 A=1 B=2",
      "3/10 0123 2B 1A",
      "0 1 2 3 #3 +1 -2",
      "0123 1A2B #3",
      "0123 B2 A1 3/10",
      "3) 0, 1, 2, 3 1:2",
    ])
      assert.ok(showsEntry(row, entry), row);
  });

  it("takes no entry with a number too few, too many or out of place", () => {
    for (const row of [
      "0:: 123 1A2B",
      ": 0123 1A2B",
      "03: 0123 1A2B 7",
      "03: 0123 2A1B",
      "3 0123 1B2A",
      "0123 2A1B #3",
      "0123 1A2B 3/9",
    ])
      assert.ok(!showsEntry(row, entry), row);
  });

  it("finds the guess among other numbers, however it is spaced", () => {
    for (const row of ["Try 2 0123", "0123  10 left", "[0][1][2][3]", "0 - 1 - 2 - 3", "7 0 1 2 3"])
      assert.equal(findCode(row), "0123", row);
  });
});

describe("the marks", () => {
  const markOf = (folder) => ({
    folder,
    group: "A1",
    percent: 90,
    passed: true,
    verdicts: Object.entries(WEIGHTS).map(([name, points]) => ({ name, points, reasons: [] })),
    remarks: [],
  });

  it("go to a spreadsheet with their accents, and with no name as a formula", () => {
    const names = ["Žofia", "=1+1", '@a,"b"', "-x", "+x"];
    const [headings, ...rows] = toCsv(names.map(markOf)).split("\r\n");
    assert.match(headings, /^\ufefffolder,group,percent,result,structure,/);
    assert.deepEqual(
      rows.map((row) => row.split(",A1,90,pass,")[0]),
      ["Žofia", "'=1+1", `"'@a,""b"""`, "'-x", "'+x", ""],
    );
  });

  it("send a terminal none of a student's control codes", () => {
    assert.ok(!toTable([{ ...markOf("a\x1b[2J"), remarks: ["\x1b[2J"] }]).includes("\x1b"));
  });

  it("add up to 100, by the weights that the task and the manual give", () => {
    const weights = Object.values(WEIGHTS);
    assert.equal(
      weights.reduce((sum, weight) => sum + weight),
      100,
    );
    const task = readFileSync(listSkeleton().get("TASK.md"), "utf8");
    const manual = readFileSync(join(PROJECT_DIR, "docs/exercise.md"), "utf8");
    assert.match(task, new RegExp(weights.join(" +\\| ")));
    for (const [name, weight] of Object.entries(WEIGHTS))
      assert.match(manual, new RegExp(`\`${name}\` +\\| ${weight} `));
  });
});
