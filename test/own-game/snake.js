/** The games of docs/games.md, as a reader would save them, and a player for the snake. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT_DIR } from "../../tools/files.js";
import { writeFolder } from "../../tools/user-program/new-folder.js";
import { scratchDir } from "../support/commands.js";

const PAGE = readFileSync(join(PROJECT_DIR, "docs/games.md"), "utf8");

export const [SNAKE, SNAKE_TEST, COUNTER] = Array.from(
  PAGE.matchAll(/^```[jt]s\r?\n(.*?)^```/gms),
  ([, code]) => code,
);

/** A new folder with this game.ts, and any other files. */
export function gameDir(source, others = {}) {
  const dir = scratchDir();
  writeFolder(dir, dir, new Map(Object.entries({ "game.ts": source, ...others })));
  return dir;
}

const LOOK_MS = 50;
const MOST_LOOKS = 2000;

function findCell(rows, letter) {
  const row = rows.findIndex((text) => text.includes(letter));
  return row < 0 ? undefined : { row, column: rows[row].indexOf(letter) };
}

/** Wins the first level from its card, by what the display shows: always to the right, or else down. */
export function playSnake(table) {
  table.play("e").wait(1600);
  let steered = "4";
  for (let look = 0; look < MOST_LOOKS && !/^(Won|Lost)/.test(table.rows[0]); look++) {
    const [head, cabbage] = ["@", "c"].map((letter) => findCell(table.rows, letter));
    const wanted = head && cabbage && head.column === cabbage.column ? "3" : "4";
    if (head && wanted !== steered) table.play(wanted);
    if (head) steered = wanted;
    table.wait(LOOK_MS);
  }
  assert.equal(table.wait(100).rows[0], "Won! +5 pts");
  return table.wait(2000).expect(undefined, "ENTER: level 2");
}
