import { startRound } from "../../sim/arcade/round.js";
import Drummer from "../../tools/dev/players/rhythm.js";
import { expectEqual } from "../support/table.js";

export const RHYTHM = {
  "a star that is hit as it lands scores, and one that is not costs a heart"(lay) {
    const table = lay({ game: "rhythm" }).start().wait(400);
    const reaches = (leds, ms) => new Drummer().play(table.board, () => leds.test(table.leds), ms);
    startRound(table.board);
    expectEqual(reaches(/g/, 3000), true, "a perfect hit");
    table.wait(60).expect("            Wow!", "1_ 2_ 3_ 4_   +5");
    table.wait(500);
    expectEqual(table.rows[0].slice(12), "  10", "the score");
    const seen = table.watch(1100, () => table.rows[0].slice(12) + table.rows[1].slice(14));
    expectEqual(seen.includes("Miss+4"), true, `a miss among ${seen}`);
  },
};
