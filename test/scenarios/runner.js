import { startRound } from "../../sim/arcade/round.js";
import Runner from "../../tools/dev/players/runner.js";
import { expectEqual } from "../support/table.js";

export const SQUIRREL_CHASE = {
  "a runner gets past the first gate, and the wood stands still in a pause"(lay) {
    const table = lay({ game: "runner" }).start().expect("2:up 3:down", "1:slide 4:jump");
    const standing = () => table.rows.map((row) => row.slice(0, 3));
    startRound(table.board);
    expectEqual(standing(), ["14m", "+++"], "the start");
    new Runner().play(table.board, (view) => view.text(0).startsWith("13m"), 4000);
    table.wait(300).play("m").wait(1000).play("m");
    expectEqual(standing(), ["13m", "+++"], "the chase after a pause");
  },
};
