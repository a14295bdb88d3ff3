import assert from "node:assert/strict";
import { emulate } from "../../tools/dev/bench/rig.js";
import { prepareBuild } from "../../tools/user-program/module.js";
import { buildQuietly, lackingEmulator, OUT_DIR } from "../support/sdk.js";
import { skipIf } from "../support/skip.js";
import { Table } from "../support/table.js";
import { gameDir, playSnake, SNAKE } from "./snake.js";

/** The snake, with entries in its menu that do what a preloaded game may not. One build serves all. */
const GAME = `import snake from "./snake.js";
let count = 0;
const list: number[] = [];
const bytes = new Uint8Array(2);
const names = new Map<number, string>();
function write(): void {
  names.set(++count, /\\d+/.exec("a" + list.push(++bytes[1]))![0]);
}
export default { ...snake, options: () => [
  { label: () => [count, list.length, bytes[1], names.get(count)].join(" "), choose: write },
  { label: () => "Dice " + Math.floor(Math.random() * 1e6) },
  { label: "Throw", choose: () => list[9].toFixed() },
  { label: "Loop", choose() { while (count >= 0); } },
] };`;

describe("a user's own game on an emulated RP2040", () => {
  skipIf(lackingEmulator());
  let table;
  const openMenu = () => table.start().play("m 3 3");
  /** The first row, as its pages turn. */
  const readCard = () => table.watch(4000, () => table.rows[0]).join(" ");

  before(() => {
    const dir = gameDir(GAME, { "snake.ts": SNAKE });
    const { image } = buildQuietly("pico", {
      program: prepareBuild({ sort: "game", dir }, OUT_DIR),
    });
    table = new Table((parts) => emulate(image, parts), { game: "noughts" });
  });

  it("is the manual's snake: it starts the board, is won, and keeps its level and score", () => {
    playSnake(table.switchOn().expect("Welcome to Snake").play("e (400)"));
    openMenu().play("3 3 3 3 3").expect(">Best: 5");
  });

  it("writes to top-level variables, tables and buffers", () => {
    openMenu().expect(">0 0 0").play("4 4").expect(">2 2 2 2");
  });

  it("gets other numbers from Math.random at each start", () => {
    const roll = (waitMs) => openMenu().wait(waitMs).play("3").rows[0];
    assert.notEqual(roll(0), roll(1));
  });

  it("names the line of an exception, and leaves the built-in games to be played", () => {
    openMenu().play("3 3 4 (200)");
    assert.match(readCard(), /^The game failed: game\.ts:12: TypeError/);
    table.play("e 3 e (400) e (200)").expect(undefined, "Your guess: 0000");
  });

  it("names the line of a loop that never ends", () => {
    openMenu().play("3 3 3 4 (5500)");
    assert.match(readCard(), /game\.ts:13: endless loop/);
  });
});
