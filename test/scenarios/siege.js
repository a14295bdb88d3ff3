import { startRound } from "../../sim/arcade/round.js";
import General from "../../tools/dev/players/siege.js";
import { expectEqual } from "../support/table.js";

export const SIEGE = {
  "the first wave is answered, and the two sides meet in the lane"(lay) {
    const table = lay({ game: "siege" }).start().expect("Topple my tower!", "1-3:buy 4:rank");
    startRound(table.wait(400).board);
    const hasMet = new General().play(table.board, (view) => /[*-]/.test(view.text(1)), 5000);
    expectEqual([hasMet, /^8 +[IST*]/.test(table.rows[1])], [true, true], table.rows[1]);
  },
};
