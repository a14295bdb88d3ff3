import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Match } from "../../../mcu-app/games/noughts/rules/match.js";
import { playLine } from "../../../tools/cli/noughts/piped.js";

describe("mastermind noughts", () => {
  it("gives the exercise's result for each of its key sequences", () => {
    const table = readFileSync(new URL("exercise.tsv", import.meta.url), "utf8");
    const rows = table
      .trim()
      .split(/\r?\n/)
      .slice(1)
      .map((row) => row.split("\t"));
    assert.equal(rows.length, 14);
    for (const [width, height, count, keys, result] of rows) {
      const match = new Match({ width: +width, height: +height, count: +count }, 0);
      assert.equal(playLine(match, keys).match.board.result, result, keys);
    }
  });
});
