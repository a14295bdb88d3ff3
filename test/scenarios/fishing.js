import { startRound } from "../../sim/arcade/round.js";
import { expectEqual } from "../support/table.js";

export const ANGLING = {
  "a net that is pulled away from the fish turns the LEDs from blue to red"(lay) {
    const table = lay({ game: "fishing" }).start().expect("Hold 4: pull net", "ENTER: level 1");
    startRound(table.board);
    table.wait(60).expect("           <o> |", "A---------[xxx]|", "bb..");
    table.hold(4, 1300);
    expectEqual(table.rows[1].indexOf("[") < 7, true, `whether "${table.rows[1]}" has risen`);
    expectEqual(table.leds[0], "r", "the first LED");
  },
};
