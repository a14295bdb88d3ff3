import { HIKER } from "../../mcu-app/games/crossing/art.js";
import Hiker from "../../tools/dev/players/crossing.js";
import { expectEqual } from "../support/table.js";

const HOPS = 3;

export const MOUNTAIN_PASS = {
  "a hiker is named in the countdown, and crosses the first lanes unhurt"(lay) {
    const table = lay({ game: "crossing" }).start().expect("2:up 3:down", "1:left 4:right");
    table.play("e").wait(700).expect("a      [2]  |60s", ".....H<you..|+++");
    table.wait(900);
    let hops = 0;
    let wasUp = false;
    const hasHopped = (view) => {
      const isUp = view.find(HIKER)[0]?.row === 0;
      if (isUp && !wasUp) hops++;
      wasUp = isUp;
      return hops === HOPS;
    };
    new Hiker().play(table.board, hasHopped, 6000);
    expectEqual([hops, table.rows[1].slice(12)], [HOPS, "|+++"], "the hops and the hearts");
  },
};
