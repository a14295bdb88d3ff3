/** Games that were written under mcu-app/games/ from the manual of release 1.0.0. */
import assert from "node:assert/strict";
import { cpSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { GAMES } from "../../mcu-app/main.js";
import { ArcadePlayer } from "../../sim/arcade/player.js";
import { playRound } from "../../sim/arcade/round.js";
import Pilot from "../../tools/dev/players/example.js";
import { PROJECT_DIR, requireHere } from "../../tools/files.js";
import { scratchDir, succeed } from "../support/commands.js";
import { checkListing, checkPlay } from "../support/conformance.js";
import { findPreloadFaults } from "../support/preload-faults.js";
import { virtualTable } from "../support/table.js";

describe("a game from the released manual", () => {
  /** It stands for mcu-app/, so that their imports are used as they were written. */
  const app = realpathSync(scratchDir());
  const paths = ["space-race", "counter"].map((name) => join(app, "games", name, "index.ts"));
  let games;
  const tableOn = (game) => virtualTable({ chip: { games, launch: { game } } }).start();

  before(async () => {
    cpSync(join(PROJECT_DIR, "test/released/games"), join(app, "games"), { recursive: true });
    for (const name of ["console", "lib"])
      symlinkSync(join(PROJECT_DIR, "mcu-app", name), join(app, name), "junction");
    writeFileSync(join(app, "package.json"), '{"type": "module"}');
    const [race, counter] = await Promise.all(paths.map((path) => import(pathToFileURL(path))));
    games = [...GAMES.filter(({ number }) => number < 100), race.SPACE_RACE_GAME, counter.COUNTER];
  });

  it("has the right types, which a build for a board asks for", () => {
    for (const name of ["drivers", "storage"])
      symlinkSync(join(PROJECT_DIR, "mcu-app", name), join(app, name), "junction");
    const tsc = join(dirname(requireHere.resolve("typescript/package.json")), "bin/tsc");
    const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
    succeed([process.execPath, tsc, ...flags, ...paths], { cwd: app });
  });

  it("can be preloaded, and passes the tests that every listed game gets", async () => {
    assert.deepEqual(await findPreloadFaults(app, paths), []);
    for (const game of games.slice(-2)) {
      checkListing(game, games);
      checkPlay(game, games, 20);
    }
  });

  it("is an arcade game that is proved, won and saved", () => {
    const table = tableOn("space-race");
    assert.equal(playRound(table.board, new Pilot()).isWon, true);
    table.start().expect("2:up 3:down", "ENTER: level 2");
  });

  it("is a screen of draw and press, which counts, saves and sets a round of another game", () => {
    const table = tableOn("counter").expect("Count: 0", "ENTER: one more");
    table.play("(400) e e (500)").start().expect("Count: 2").play("2");
    playRound(table.board, new ArcadePlayer());
    table.play("(2000) e").expect("Count: 200");
  });
});
