import assert from "node:assert/strict";
import { emulate } from "../../../tools/dev/bench/rig.js";
import { gameDir, playSnake, SNAKE } from "../../own-game/snake.js";
import { TALLY } from "../../own-game/tally.js";
import { builtBy, lackingEmulator, useKit } from "../../support/sdk.js";
import { skipIf } from "../../support/skip.js";
import { Table } from "../../support/table.js";

const buildWithKit = async (dir) => builtBy(await useKit("build", "pico", "--game", dir));
const lay = (image, options) => new Table((parts) => emulate(image, parts), options);

describe("a game of one's own from a kit, on an emulated RP2040", () => {
  skipIf(lackingEmulator());

  it("starts the board, writes to its top level, and names the line that throws", async () => {
    const table = lay(await buildWithKit(gameDir(TALLY)), { game: "mastermind", secret: "1234" });
    table.switchOn().expect("Welcome to Tally").play("e").expect("0 of 0: None");
    table.play("2 3 3").expect("3 of 2: 3").play("4");
    assert.ok(table.watch(2500, () => table.rows[0]).includes("game.ts:11:"));
    table.play("e").expect(">Tally").play("3").expect(">Mastermind");
    table.play("e (400) e =1243e").expect("01: 1243 2A2B");
  });

  it("plays the manual's snake, and keeps its best score while the games are flashed", async () => {
    const image = await buildWithKit(gameDir(SNAKE));
    const first = playSnake(lay(image).start());
    const games = builtBy(await useKit("build", "pico"));
    const between = lay(games, { flash: first.parts.flash.bytes }).start().play("=1243e");
    const again = lay(image, { flash: between.wait(500).parts.flash.bytes }).start();
    again.play("m 3 3 3").expect(">Best: 5");
  });
});
