import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { installIfNeeded } from "../../../tools/dev/install.js";
import { findOnPath } from "../../../tools/sdk/requirements.js";
import { run, succeed } from "../../support/commands.js";
import { skipIf } from "../../support/skip.js";
import { describeScenarios } from "../all.js";

const here = (name) => fileURLToPath(new URL(name, import.meta.url));

describe("on the XS engine of xsnap", () => {
  const canBuild = process.platform !== "win32" && findOnPath("make") && findOnPath("cc");
  skipIf(!canBuild && "xsnap is built with make and a C compiler, on Linux or macOS");
  const engine = [process.execPath, here("engine.js")];
  let input;

  before(() => {
    installIfNeeded(new URL(".", import.meta.url), []);
    input = buildSync({
      entryPoints: [here("on-xs.js")],
      bundle: true,
      write: false,
      target: "es2022",
    }).outputFiles[0].text;
  });

  it("a scenario that goes wrong fails", () => {
    assert.notEqual(run([...engine, 'runScenario("games", "no such title")'], { input }).status, 0);
  });

  describeScenarios((_, group, title) => {
    succeed([...engine, `runScenario(...${JSON.stringify([group, title])})`], { input });
  });

  it("200 games do not make the heap grow", () => {
    const steps = ["playGames(20)", "playGames(200)", "leakSlots(200)"];
    const [before, after, leaky] = JSON.parse(succeed([...engine, ...steps], { input }));
    console.log(`      slots in use: ${before} before, ${after} after`);
    // Caches of a fixed size may still fill up. A leak of one slot a game would not pass.
    assert.ok(after - before < 100 && leaky - after >= 200, `${before}, ${after}, ${leaky}`);
  });
});
