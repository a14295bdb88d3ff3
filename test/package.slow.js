import assert from "node:assert/strict";
import {
  appendFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PROJECT_DIR } from "../tools/files.js";
import { solution } from "./exercise/submissions.js";
import { SNAKE, SNAKE_TEST } from "./own-game/snake.js";
import { git, jsonLines, run, scratchDir, succeed } from "./support/commands.js";
import { lacking } from "./support/sdk.js";
import { skipIf } from "./support/skip.js";

const NPM = [process.execPath, process.env.npm_execpath];
const SCRIPT = ["--secret", "9347", "--json", "--keys", "e =1234e =5678e <"];

/** The working tree as a repository of its own, with nothing installed or built. */
function cloneProject() {
  const dir = scratchDir();
  const names = succeed(["git", "ls-files", "--cached", "--others", "--exclude-standard"], {
    cwd: PROJECT_DIR,
  });
  for (const name of names.trimEnd().split("\n")) {
    if (existsSync(join(PROJECT_DIR, name))) cpSync(join(PROJECT_DIR, name), join(dir, name));
  }
  git(dir, "init", "add --all", "commit -m copy");
  return dir;
}

describe("a fresh clone", () => {
  it("plays with npm start alone, with nothing but the game on standard output", () => {
    const output = succeed([...NPM, "start", "--silent", "--", ...SCRIPT.slice(0, 3)], {
      cwd: cloneProject(),
      input: SCRIPT[4],
    });
    assert.equal(jsonLines(output).at(-1).lcd[0], "01: 1234 0A2B   ");
  });

  it("runs today's sources with npx, and never an earlier build of them", () => {
    const cwd = cloneProject();
    const help = () => succeed([...NPM, "exec", "--no", "--", "mastermind", "--help"], { cwd });
    assert.match(help(), /plays in the terminal/);
    const path = join(cwd, "tools/cli/main.ts");
    writeFileSync(path, readFileSync(path, "utf8").replace("plays in", "dances in"));
    assert.match(help(), /dances in the terminal/);
  });

  it("runs its tests with npm test alone", () => {
    assert.match(
      succeed([...NPM, "test", "--", "--grep", "getScore"], { cwd: cloneProject() }),
      /[1-9]\d* passing/,
    );
  });
});

function install(cwd, source) {
  writeFileSync(join(cwd, "package.json"), '{"type": "module"}');
  succeed([...NPM, "install", "--no-audit", "--no-fund", source], { cwd });
}

function listPackage(cwd) {
  const names = readdirSync(join(cwd, "node_modules/mastermind-mcu"), { recursive: true });
  return names.filter((name) => !name.startsWith("node_modules")).sort();
}

describe("the package, installed from its tarball", () => {
  const cwd = scratchDir();
  const command = [...NPM, "exec", "--no", "--", "mastermind"];
  const mastermind = (...args) => succeed([...command, ...args], { cwd });

  before(() => {
    const clone = cloneProject();
    const packed = succeed([...NPM, "pack", "--silent"], { cwd: clone });
    install(cwd, join(clone, packed.trim().split("\n").at(-1)));
  });

  it("has the same files as when it is installed from a git URL, and plays from there too", () => {
    const other = scratchDir();
    install(other, `git+${pathToFileURL(cloneProject()).href}`);
    assert.deepEqual(listPackage(other), listPackage(cwd));
    const output = succeed([...command, ...SCRIPT], { cwd: other });
    assert.equal(jsonLines(output).at(-1).lcd[0], "01: 1234 0A2B   ");
  });

  it("plays, solves, and writes the web page", () => {
    assert.equal(jsonLines(mastermind(...SCRIPT)).at(-1).lcd[0], "01: 1234 0A2B   ");
    assert.equal(jsonLines(mastermind("solve", "9347", "--json"))[0].guesses.at(-1), "9347");
    mastermind("web", "--out");
    assert.ok(existsSync(join(cwd, "mastermind-build/web/main.js")));
  });

  it("writes the studio", () => {
    mastermind("studio", "--out");
    const script = readFileSync(join(cwd, "mastermind-build/studio/studio.js"), "utf8");
    assert.match(script, /What to hand in/);
  });

  it("exports the logic, with types", () => {
    const program = `import { generateCode, getHint, getScore } from "mastermind-mcu";
        const code: string | null = generateCode(false, 4);
        // @ts-expect-error: a score has no such member.
        getScore("1", "2").c;
        export const result = [code?.length, getHint([{ guess: "1234", ...getScore("9347", "1234") }]).left];`;
    writeFileSync(join(cwd, "use.ts"), program);
    succeed([...NPM, "exec", "--no", "--", "tsc", "--strict", "--module", "nodenext", "use.ts"], {
      cwd,
    });
    assert.equal(
      succeed(
        [
          process.execPath,
          "-e",
          'import("./use.js").then((use) => console.log(use.result.join()))',
        ],
        { cwd },
      ),
      "4,1260\n",
    );
  });

  it("hands out the exercise, and tests and marks a solution", () => {
    mastermind("exercise", "init", "work");
    assert.ok(!existsSync(join(cwd, "node_modules/mastermind-mcu/test")));
    cpSync(solution("plain"), join(cwd, "work"), { recursive: true });
    assert.match(succeed([...NPM, "test"], { cwd: join(cwd, "work") }), / 7 passing/);
    assert.equal(jsonLines(mastermind("exercise", "mark", "work", "--json"))[0].percent, 100);
    const program = `import { startBoard } from "mastermind-mcu/sim";
        export const rows: string[] = startBoard({ exercise: "work" }).rows;`;
    writeFileSync(join(cwd, "board.ts"), program);
    const compile = ["tsc", "--strict", "--module", "nodenext", "board.ts"];
    succeed([...NPM, "exec", "--no", "--", ...compile], { cwd });
    const print = 'import("./board.js").then(({ rows }) => console.log(rows[0]))';
    assert.equal(succeed([process.execPath, "-e", print], { cwd }), "Welcome to\n");
  });

  it("starts a game of one's own, which becomes the manual's snake and passes its tests", () => {
    assert.doesNotMatch(mastermind("new", "snake"), /npm install/);
    const folder = { cwd: join(cwd, "snake") };
    assert.match(succeed([...NPM, "test"], folder), / 3 passing/);
    writeFileSync(join(cwd, "snake/game.ts"), SNAKE);
    appendFileSync(join(cwd, "snake/test/game.test.js"), SNAKE_TEST);
    assert.match(succeed([...NPM, "test"], folder), / 4 passing/);
    assert.match(mastermind("--game", "./snake", "--keys", "e (5500)"), /oo@/);
    mastermind("web", "--game", "./snake", "--out", "page");
    assert.match(readFileSync(join(cwd, "page/main.js"), "utf8"), /Eat five cabbages/);
    // An editor finds the types, and Node the code, by the package's exports.
    const compile = ["tsc", "--strict", "--module", "nodenext", "snake/game.ts"];
    succeed([...NPM, "exec", "--no", "--", ...compile], { cwd });
    const print = 'import("./game.js").then((game) => console.log(game.default.title))';
    assert.equal(succeed([process.execPath, "-e", print], folder), "Snake\n");
  });

  describe("with the Pico's toolchain", () => {
    skipIf(lacking("pico"));

    it("builds the firmware", () => {
      mastermind("build", "pico");
      assert.ok(existsSync(join(cwd, "mastermind-build/bin/pico/release/mastermind/xs_pico.uf2")));
    });
  });

  describe("with mcsim", () => {
    skipIf(
      lacking("sim") ??
        (process.platform !== "linux" && "only on Linux can mcsim be denied a window"),
    );

    it("builds the simulation and its mockup, and starts mcsim", () => {
      const { stderr } = run([...command, "sim", "--state", "state"], {
        cwd,
        env: { DISPLAY: "", WAYLAND_DISPLAY: "", GDK_BACKEND: "x11" },
      });
      assert.match(stderr, /mcsim ended with status 1; it needs a desktop/);
      assert.ok(existsSync(join(cwd, "mastermind-build/mockup/mastermind.js")));
    });
  });
});
