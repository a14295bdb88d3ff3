import assert from "node:assert/strict";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { PROJECT_DIR } from "../tools/files.js";
import { run, scratchDir } from "./support/commands.js";

/** A file, what it imports, and the rule that this breaks, if any. */
const IMPORTS = [
  ["mcu-app/games/a/rules/deep/x", "mcu-app/lib/random"],
  ["mcu-app/games/a/rules/deep/x", "mcu-app/console/index", "rules-use-lib-alone"],
  ["mcu-app/games/a/solver/x", "mcu-app/games/a/screens/x", "rules-use-lib-alone"],
  ["mcu-app/games/a/screens/deep/x", "mcu-app/console/index"],
  ["mcu-app/games/a/screens/deep/x", "mcu-app/games/a/rules/x"],
  ["mcu-app/games/a/screens/deep/x", "mcu-app/games/b/rules/x", "games-use-the-console-index"],
  ["mcu-app/games/a/screens/deep/x", "mcu-app/console/frame", "games-use-the-console-index"],
  ["mcu-app/games/a/index", "mcu-app/drivers/leds", "games-use-the-console-index"],
  ["mcu-app/games/a/index", "mcu-app/storage/saver", "games-use-the-console-index"],
  ["mcu-app/console/deep/er/x", "mcu-app/drivers/leds"],
  ["mcu-app/console/deep/er/x", "mcu-app/games/a/index", "console-names-no-game"],
  ["mcu-app/exercise/x", "mcu-app/main", "console-names-no-game"],
  ["mcu-app/own-game/x", "mcu-app/main", "console-names-no-game"],
  ["mcu-app/drivers/lcd/x", "mcu-app/lib/random"],
  ["mcu-app/drivers/lcd/x", "timer", "drivers-are-handed-everything"],
  ["mcu-app/drivers/lcd/x", "mcu-app/console/frame", "drivers-are-handed-everything"],
  ["mcu-app/storage/x", "mcu-app/games/a/index", "drivers-are-handed-everything"],
  ["mcu-app/lib/x", "mcu-app/console/frame", "lib-stands-alone"],
  ["mcu-app/boards/kit/x", "sim/board", "firmware-needs-no-desktop"],
  ["mcu-app/main", "tools/files", "firmware-needs-no-desktop"],
  ["sim/parts/deep/x", "mcu-app/drivers/io"],
  ["sim/parts/deep/x", "mcu-app/drivers/lcd/hd44780", "models-share-nothing-with-drivers"],
  ["sim/web/deep/x", "mcu-app/console/frame"],
  ["sim/web/deep/x", "mcu-app/games/a/rules/x", "sim-names-no-game"],
  ["sim/web/deep/x", "mcu-app/main", "sim-names-no-game"],
  ["sim/web/deep/x", "tools/files", "sim-names-no-game"],
  ["tools/dev/deep/x", "mcu-app/games/a/rules/x"],
  ["tools/dev/deep/x", "test/support/table", "sources-need-no-test"],
];

function append(dir, name, text) {
  const path = join(dir, `${name}.ts`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { flag: "a" });
}

function check(cwd, config, tool, ...args) {
  cpSync(join(PROJECT_DIR, config), join(cwd, config));
  return run([process.execPath, join(PROJECT_DIR, "node_modules", tool), ...args], { cwd });
}

describe("the lint", () => {
  it("fails on each kind of import that the layers forbid, at any depth, and on no other", () => {
    const dir = scratchDir();
    writeFileSync(join(dir, "package.json"), '{"type": "module"}');
    for (const [from, to] of IMPORTS) {
      const isFile = to.includes("/");
      if (isFile) append(dir, to, "");
      append(
        dir,
        from,
        `import "${isFile ? `./${posix.relative(posix.dirname(from), to)}.js` : to}";\n`,
      );
    }
    const tool = "dependency-cruiser/bin/dependency-cruise.mjs";
    const { status, stdout } = check(
      dir,
      ".dependency-cruiser.js",
      tool,
      "mcu-app",
      "sim",
      "tools",
    );
    const found = [...stdout.matchAll(/error (\S+): (\S+)\.ts\s+→\s+(\S+?)(?:\.ts)?$/gm)];
    assert.notEqual(status, 0);
    assert.deepEqual(
      found.map(([, rule, from, to]) => [from, to, rule]).sort(),
      IMPORTS.filter(([, , rule]) => rule).sort(),
    );
  });

  it("fails on a game's rules that look at the time, or take chance from the engine", () => {
    const dir = scratchDir();
    append(
      dir,
      "mcu-app/games/a/rules/deep/x",
      "export const luck = Date.now() * Math.random();\n",
    );
    const { status, stderr } = check(
      dir,
      "biome.json",
      "@biomejs/biome/bin/biome",
      "lint",
      "--vcs-enabled=false",
    );
    assert.notEqual(status, 0);
    assert.match(stderr, /noRestrictedGlobals/);
    assert.match(stderr, /use lib\/random\.ts/);
  });
});
