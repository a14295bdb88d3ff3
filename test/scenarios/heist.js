import { HALL_PLANS } from "../../mcu-app/games/heist/rules/castle.js";
import { STETHOSCOPE } from "../../mcu-app/games/heist/rules/hall.js";
import { ALL_CLUES, newHeist } from "../../mcu-app/games/heist/rules/heist.js";
import { HEIST } from "../../mcu-app/games/index.js";
import { makeClues } from "../../mcu-app/games/mastermind/clues.js";
import { finish } from "../../mcu-app/lib/task.js";
import { changeSaved, loadSaved } from "../../sim/saved.js";
import { expectEqual } from "../support/table.js";

export const AT_SAFE = { hall: HALL_PLANS.length, found: ALL_CLUES, bag: STETHOSCOPE };

/** A board that goes on with heist number 1, from a checkpoint. */
export function layHeist(lay, checkpoint, { lcd = "16x2", ...options } = {}) {
  const table = lay({ game: "heist", wiring: { lcd }, ...options });
  const { code, clues } = finish(makeClues(1, 6));
  const heist = { ...newHeist(1, code, clues), scenes: [], coins: 100, ...checkpoint };
  changeSaved(table.parts.flash, HEIST, () => ({ heist }));
  return table.start().play("e");
}

export function checkpointOf(table) {
  return loadSaved(table.wait(300).parts.flash, HEIST).heist;
}

export const THE_HEIST = {
  "the burglar takes a key through a gate, and the next hall is saved"(lay) {
    const table = layHeist(lay, {}).wait(1800).expect("Gr 2 and 3 walk.");
    table.play("1").wait(200).expect("2:< 3:>", "@  c     $c   #>", "b...");
    table.play("3334").expect(" $15", "   @     $c   #>", "....");
    table.hold(3, 1500).release(3).expect("       4:open", "          @   #>");
    table.play("4").expect("         +k    k");
    table.hold(3, 1300).release(3).expect("Servants' wing", "Hall 2/2  $120");
    const { hall, bag, coins } = checkpointOf(table);
    expectEqual([hall, bag, coins], [1, 0, 120], "the checkpoint");
  },

  "a burglar who is seen is chased even after a power cut, and then fined"(lay) {
    const table = layHeist(lay, { hall: 3 }).wait(1500);
    for (let taps = 0; taps < 40 && !table.rows[0].includes("!"); taps++) table.play("3");
    table.wait(1700).expect("To escape, press");
    const { coins } = checkpointOf(table);
    table.start().play("e").expect("To escape, press").play("e").wait(9000);
    expectEqual(checkpointOf(table).coins, coins - 20, "the purse");
  },

  "the safe shows its buttons, and asks before it sells a digit"(lay) {
    const table = layHeist(lay, AT_SAFE).play("?").expect("A digit for $40?");
    table.play("3e").expect(undefined, "9??? Code: 9000");
    table.wait(300).start().expect("Dial with 1-4,", "then press ENTER");
  },
};
