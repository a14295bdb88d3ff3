import { startRound } from "../../sim/arcade/round.js";
import ReflexPlayer from "../../tools/dev/players/reflex.js";
import { expectEqual } from "../support/table.js";

export const QUICK_TIME = {
  "the first event is a tap of button 4, and a player who goes by its LED keeps all three lives"(
    lay,
  ) {
    const table = lay({ game: "reflex" }).start().expect("1-4: the lit one", "ENTER: level 1");
    const asked = new Set();
    startRound(table.board);
    const isAnswered = (view) => {
      if (view.text(0).startsWith("TAP    4")) asked.add(table.leds);
      return view.text(0).startsWith("Good!");
    };
    expectEqual(new ReflexPlayer().play(table.board, isAnswered, 3000), true, "the answer");
    expectEqual([...asked][0], "...b", "the LEDs");
    expectEqual(table.wait(60).rows[0].slice(13), "+++", "the lives");
  },
};
