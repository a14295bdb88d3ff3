import assert from "node:assert/strict";
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { buildSync } from "esbuild";
import { installIfNeeded } from "../../../tools/dev/install.js";
import { PROJECT_DIR } from "../../../tools/files.js";
import { findOnPath } from "../../../tools/sdk/requirements.js";
import { jsonLines, run, scratchDir, succeed } from "../../support/commands.js";
import { lackingEmulator } from "../../support/sdk.js";
import { skipIf } from "../../support/skip.js";

const NAME = "rock-run-test";
const LEFT_BEHIND = ["node_modules", "build", "dist"];

/** Wins the first level, and then finds the best score in the game's menu after a power cut. */
const PLAY = `
  import { playRound } from "./sim/arcade/round.js";
  import Pilot from "./tools/dev/players/example.js";
  import { expectEqual, virtualTable } from "./test/support/table.js";
  globalThis.play = () => {
    const table = virtualTable({ game: "${NAME}" }).start();
    expectEqual(playRound(table.board, new Pilot()).isWon, true);
    table.start().expect("2:up 3:down", "ENTER: level 2").play("m 2 2 2").expect(">Best: 12");
  };`;

/** Nothing of the rocks is left in it, and it has no end yet. */
const HALF_WRITTEN = `import { arcadeGame, type Frame } from "../../console/index.js";
export const ROCK_RUN_TEST_GAME = arcadeGame({
  number: 100, name: "${NAME}", title: "Dots", help: "Look.", buttons: "None", generate: () => 0,
  play: () => ({
    stepMs: 500, isOver: false, isWon: false, score: 0, step() {}, button() {},
    draw: (frame: Frame) => void frame.drawText(0, 0, "..."),
  }),
});`;

describe("a game that new-game has made in a copy of the project", () => {
  const cwd = join(scratchDir(), "copy");
  const npm = (...args) => [process.execPath, process.env.npm_execpath, "run", "-s", ...args];
  const list = () => readFileSync(join(cwd, "mcu-app/games/index.ts"), "utf8").split("\n");
  let listBefore;

  skipIf(!process.env.npm_execpath && "it has to be run by npm");

  before(() => {
    const filter = (path) => !LEFT_BEHIND.includes(basename(path)) && basename(path) !== ".git";
    for (const name of readdirSync(PROJECT_DIR).filter(filter))
      cpSync(join(PROJECT_DIR, name), join(cwd, name), { recursive: true, filter });
    symlinkSync(join(PROJECT_DIR, "node_modules"), join(cwd, "node_modules"), "junction");
    listBefore = list();
    succeed(npm("new-game", "--", NAME), { cwd });
  });

  it("adds one line to the list", () => {
    assert.deepEqual(
      list().filter((line) => !listBefore.includes(line)),
      [`export { ROCK_RUN_TEST_GAME } from "./${NAME}/index.js";`],
    );
  });

  it("cannot be made twice, nor over a folder, and then nothing changes", () => {
    const before = list();
    mkdirSync(join(cwd, "mcu-app/games/notes"));
    for (const [name, reason] of [
      [NAME, `there is a game called ${NAME} already`],
      ["notes", "mcu-app/games/notes exists already"],
    ]) {
      const { status, stderr } = run(npm("new-game", "--", name), { cwd });
      assert.deepEqual([status, stderr], [2, `mastermind: ${reason}; choose another name\n`]);
    }
    assert.deepEqual(list(), before);
    assert.deepEqual(readdirSync(join(cwd, "mcu-app/games/notes")), []);
  });

  it("passes the linter and the type checks", () => {
    succeed(npm("lint"), { cwd });
    succeed(npm("typecheck"), { cwd });
  });

  describe("on the XS engine of xsnap", () => {
    const canBuild = process.platform !== "win32" && findOnPath("make") && findOnPath("cc");
    skipIf(!canBuild && "xsnap is built with make and a C compiler, on Linux or macOS");

    it("is won, and keeps its best score", () => {
      installIfNeeded(new URL("../../scenarios/xs/", import.meta.url), []);
      const stdin = { contents: PLAY, resolveDir: cwd };
      const [{ text }] = buildSync({
        stdin,
        bundle: true,
        write: false,
        target: "es2022",
      }).outputFiles;
      succeed([process.execPath, join(PROJECT_DIR, "test/scenarios/xs/engine.js"), "play()"], {
        input: text,
      });
    });
  });

  describe("built by the SDK, on an emulated RP2040", () => {
    skipIf(lackingEmulator());

    it("is lost by a player who does nothing", () => {
      const log = succeed(npm("build", "--", "pico"), { cwd });
      assert.doesNotMatch(log, /^### warning: main\b/m);
      const image = join(cwd, "build/bin/pico/release/mastermind/xs_pico.uf2");
      const script = ["--game", NAME, "--json", "--keys", "e (400) e (7000)"];
      const output = succeed(npm("start", "--", "--image", image, ...script), { cwd });
      assert.match(jsonLines(output).at(-1).lcd[1], /^ENTER: try again/);
    });
  });

  describe("with its rocks replaced", () => {
    before(() => writeFileSync(join(cwd, `mcu-app/games/${NAME}/index.ts`), HALF_WRITTEN));

    it("is tested with the others, and breaks no test", () => {
      assert.match(succeed(npm("test"), { cwd }), new RegExp(`${NAME} stands a monkey`));
    });

    it("is filmed and tuned, though its round never ends", () => {
      assert.match(succeed(npm("film", "--", NAME), { cwd }), /^Wrote .*\.png$/m);
      assert.match(succeed(npm("tune", "--", NAME), { cwd }), /idle: the round does not end/);
    });

    it("is not filmed by a player that still looks for rocks, and one line says so", () => {
      const player = `export { ROCK as default } from "../../../mcu-app/games/${NAME}/index.js";`;
      writeFileSync(join(cwd, `tools/dev/players/${NAME}.ts`), player);
      const { stderr } = run(npm("film", "--", NAME), { cwd });
      assert.match(stderr, /^mastermind: .* is out of step with its game: .*ROCK.*\n$/);
    });
  });
});
