import assert from "node:assert/strict";
import { translate } from "../../mcu-app/console/text.js";
import { GAMES } from "../../mcu-app/main.js";
import { layHeist } from "../scenarios/heist.js";
import { virtualTable } from "../support/table.js";

const OPTIONS = {
  noughts: ["Board: normal", "You start", "Columns: 3", "Rows: 3", "In a line: 3"],
  heist: ["The bag"],
  reflex: [],
  fishing: [],
  rhythm: [],
  runner: [],
  crossing: [],
  siege: [],
};

/** From the entry that is marked to the last. */
function readMenu(table, count) {
  const marked = Array.from({ length: count }, (_, at) => table.play(at > 0 ? "3" : "").rows[0]);
  return marked.map((row) => row.slice(1));
}

describe("a game's one menu", () => {
  for (const [name, options] of Object.entries(OPTIONS)) {
    it(`is the same from the chord and from the games list in ${name}`, () => {
      const at = GAMES.findIndex((game) => game.name === name);
      const table =
        name === "heist" ? layHeist(virtualTable, {}) : virtualTable({ game: name }).start();
      const entries = [
        "Go on",
        "New game",
        ...options,
        "How to play",
        "Best: -",
        "Settings",
        "More games",
      ];
      assert.deepEqual(readMenu(table.play("m"), entries.length), entries);

      table.play("e");
      for (let moves = 0; table.rows[0] !== `>${translate(GAMES[at].title, "en")}`; moves++) {
        assert.ok(moves <= GAMES.length, "the list lacks it");
        table.play("3");
      }
      assert.deepEqual(readMenu(table.play("e"), entries.length), entries);
      table.play("3").expect(">Go on").play("22 e").expect(">Language: EN");
    });
  }
});
