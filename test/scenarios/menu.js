import { expectEqual, MENU, YES } from "../support/table.js";

function expectStart(text, start) {
  expectEqual(text.slice(0, start.length), start);
}

/** A chip's image lacks the built-ins that were stripped, and has little memory. */
export const THE_MENU = {
  "leads to every one of its entries"(lay) {
    const table = lay({ secret: "0123" }).start();
    for (const [entry, keys, top] of [
      ["controls", "3", ">ENTER: guess"],
      ["statistics", "2", ">Mean: 0.0"],
      ["rules", "33e", ">Tries: 11"],
      ["leds", "", "Keep it? 5"],
      ["selfTest", `${"2".repeat(13)}1`, "Button 1"],
      ["giveUp", YES, "You gave up."],
      ["boardGuesses", "eee .", "Scores conflict"],
      ["duel", `2e ${YES} e =0123e =0123e e =0123e . e e =0123e . e`, "P1 1, P2 1"],
      ["reset", YES, "Welcome to"],
    ]) {
      table.play(`${MENU[entry]} ${keys}`).expect(top);
      table.start();
    }
  },

  "leaves room for a hint after nineteen guesses and a puzzle, on a 20x4"(lay) {
    const table = lay({ secret: "9999", rules: { repeat: true, tries: 20 } });
    table.start().play(`${MENU.display} . e m ${"e".repeat(19)} ? ? . .`);
    expectStart(table.rows[0], "Try ");
    expectStart(table.play(`${MENU.puzzle} ${YES}`).rows[0], "Pick a puzzle");
    const pages = table.play("e").watch(2000, () => table.rows[0]);
    expectEqual(pages.join().includes("clues, one try"), true, `a puzzle among ${pages}`);
  },
};
