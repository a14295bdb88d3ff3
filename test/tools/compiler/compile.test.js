import assert from "node:assert/strict";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { Guard } from "../../../mcu-app/exercise/guard.js";
import { Loader } from "../../../mcu-app/exercise/loader.js";
import { compile, joinFiles } from "../../../tools/compiler/compile.js";
import { openSources, readLibs } from "../../../tools/compiler/disk.js";
import { describeProblem } from "../../../tools/compiler/sources.js";
import { TypeChecker } from "../../../tools/compiler/type-checker.js";
import { evaluate } from "../../../tools/course/evaluate.js";
import { scratchDir } from "../../support/commands.js";

const KIND = { entries: ["game.ts"], outside: ["kit/console"], globals: [] };
const sourcesOf = (files) => new Map(Object.entries(files));
const faultsOf = (files) => compile(sourcesOf(files), KIND).faults.map(describeProblem);

function run(files) {
  const compilation = compile(sourcesOf(files), KIND);
  assert.deepEqual(compilation.faults, []);
  const guard = new Guard({ ticks: () => 0 });
  const globals = { $step: (...values) => guard.step(...values), $drop() {} };
  const outside = { "kit/console": { twice: (n) => 2 * n } };
  const loader = new Loader(evaluate(joinFiles(compilation)), outside, globals);
  try {
    return loader.load("game.ts").default();
  } catch (error) {
    return loader.explain(error).message;
  }
}

describe("the compiler of users' programs", () => {
  it("keeps the meaning of classes, generators, enums and state at the top of a file", () => {
    const game = `import { twice } from "kit/console"
      import { count, raise, type Unused } from "./Parts/my_count.js"
      import type { Elsewhere } from "./types"
      enum Way { Up = 3 }
      namespace Limits { export const most = 2 }
      declare namespace Told { const name: string }
      const buffer = new Uint8Array(2)
      abstract class Base { abstract size: number; constructor(readonly n: number) {} }
      class Snake extends Base { size = 5; #tail = 6; constructor(private x = 7) { super(4) }
        *parts(): Generator<number> { for (const part of [this.n, this.size, this.#tail]) yield part; yield this.x } }
      function pick(a: number): number
      function pick(a: unknown) { return a }
      export default () => {
        raise(); raise()
        if (count > 5) raise()
        else if (count) buffer[0]++
        do buffer[1]++; while (false) // a comment
        return [buffer[0], count, Way.Up, ...new Snake().parts(), twice(4), pick(Limits.most)].join("")
      }`;
    const count =
      "export let count = 0; export const raise = () => count++; export type Unused = 1";
    const files = { "game.ts": game, "parts/my-count.ts": count, "types.ts": "" };
    assert.equal(run(files), "123456782");
  });

  it("names the line of an exception, in the file that threw it", () => {
    const files = {
      "game.ts": 'import { f } from "./f";\nexport default () => f();',
      "f.ts": "interface A {\n}\nexport function f() {\n  return (null as any).x;\n}",
    };
    assert.match(run(files), /^f.ts:4: TypeError/);
  });

  it("blames the endless loop, and not a right one that it calls, whatever catches it", () => {
    const game = `function right() { for (let i = 0; i < 5000; i++); }
      export default () => {
        for (;;) try { right(); } catch {}
      }`;
    assert.equal(run({ "game.ts": game }), "game.ts:3: endless loop");
  });

  const FAULTS = {
    "a missing brace": ["function f() {\n\n", /^game.ts:3: '}' expected.*on line 1/],
    "a name declared twice": ["let a = 1;\n\nlet a = 2;", /^game.ts:3: .*'a' has already/],
    "await in a plain function": ["function f() {\nawait g(); }", /^game.ts:2: .*marked async/],
    "an import that climbs out": ['import type { A } from "../x";', /^game.ts:1: .*is neither/],
    "an import of no file": ['\nimport "./gone.js";', /^game.ts:2: "\.\/gone.js" is not among/],
    "brackets without end": ["(".repeat(100_000), /^game.ts cannot be compiled/],
  };
  for (const [what, [text, message]] of Object.entries(FAULTS)) {
    it(`refuses ${what}`, () => assert.match(faultsOf({ "game.ts": text })[0], message));
  }

  it("reads no file through a link that leaves the folder", () => {
    const [dir, outside] = [join(scratchDir(), "mine"), scratchDir()];
    mkdirSync(dir);
    for (const each of [dir, outside]) writeFileSync(join(each, "game.ts"), "");
    symlinkSync(join(outside, "game.ts"), join(dir, "linked.ts"));
    symlinkSync(outside, join(dir, "parts"));
    assert.deepEqual([...openSources(dir).keys()], ["game.ts"]);
    assert.deepEqual([...openSources(dir, "parts/").keys()], []);
  });

  it("needs nothing of Node", async () => {
    const entryPoints = ["compile", "type-checker"].map((name) => `tools/compiler/${name}.ts`);
    const options = { bundle: true, write: false, outdir: "none", external: ["typescript6"] };
    assert.deepEqual((await build({ entryPoints, ...options })).errors, []);
  });
});

describe("the type checker", () => {
  let checker;
  const errorsOf = (files) => {
    checker.update(sourcesOf(files));
    return checker.findErrors().map(describeProblem);
  };

  before(() => {
    const files = {
      ...readLibs(),
      "kit/index.ts": 'export * from "./wait.js";',
      "kit/wait.d.ts": "export declare function wait(ms: number): Promise<void>;",
    };
    checker = new TypeChecker({ files, modules: { "kit/console": "kit/index.ts" }, globals: [] });
  });

  it("checks one program after another, each by its own files", () => {
    const game = 'import { n } from "./N.js";\n[n].lenght;';
    assert.match(errorsOf({ "game.ts": game })[0], /^game.ts:1: Cannot find module/);
    const errors = errorsOf({ "game.ts": game, "n.ts": "export const n = 1;" });
    assert.equal(errors.length, 1);
    assert.match(errors[0], /^game.ts:2: Property 'lenght' does not exist/);
    assert.deepEqual(errorsOf({ "game.ts": "[1].at(-1);" }), []);
  });

  it("finds a promise that is not awaited, unless that is said to be meant", () => {
    const game = `import { wait } from "kit/console";
      export async function f() { await wait(1); void wait(2); wait(3).then(f);
        wait(4); }`;
    assert.deepEqual(errorsOf({ "game.ts": game }), []);
    assert.deepEqual(
      checker.findMissingAwaits().map(({ line }) => line),
      [3],
    );
  });
});
