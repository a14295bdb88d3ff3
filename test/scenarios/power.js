import { MASTERMIND } from "../../mcu-app/games/mastermind/index.js";
import { changeSaved } from "../../sim/saved.js";
import { expectEqual, MENU } from "../support/table.js";

/** Each is saved as one record. The top rows are those after the next power-on. */
const STEPS = [
  { keys: "2e", top: "01: 0100 2A0B" },
  { keys: "3e", top: "02: 0010 1A1B" },
  { keys: "4e", top: "03: 0001 1A1B" },
  { keys: MENU.keepGuess, top: "03: 0001 1A1B" },
  { keys: "4e", top: "04: 0002 1A1B" },
  { keys: "=0123e", top: "I am thinking of" },
];
const SAVING_MS = 200;

/** Both sectors nearly full, so that the game goes through an erase of each. */
function wornFlash(lay) {
  const { flash } = lay({ secret: "0123" }).parts;
  while (flash.writeCount < 2 * flash.slotsPerSector - 2)
    changeSaved(flash, MASTERMIND, (saved) => saved);
  return flash.bytes;
}

function countOperations({ parts }) {
  return parts.flash.writeCount + parts.flash.eraseCount;
}

function cutAndRecover(lay, before, after, powerCut) {
  const table = lay({ flash: before.flash }).start();
  table.parts.flash.powerCut = { ...powerCut };
  table.play(after.keys).wait(SAVING_MS);
  expectEqual(table.parts.isBacklightOn, false, "the backlight after the cut");

  const wasSaved = JSON.stringify(table.saved) === JSON.stringify(after.saved);
  const { top, saved } = wasSaved ? after : before;
  expectEqual(table.start().expect(top).saved, saved, `the state after a cut in "${after.keys}"`);
  // The store must also take the next record, beside what the cut has left.
  if (!wasSaved)
    expectEqual(table.play(after.keys).wait(SAVING_MS).saved, after.saved, "the second try");
}

export const POWER = {
  "a game, its settings and the statistics survive a power cut"(lay) {
    const table = lay({ secret: "0123" })
      .start()
      .play(`=0123e . e 2e ${MENU.keepGuess} m 3e`)
      .wait(100);
    const [top] = table.rows;
    table.switchOn().expect("Welcome to").play("e").expect(top, "Your guess: 0010");
    expectEqual(table.play("<").rows[0].slice(0, 8), "01: 0100");
    table.play(MENU.statistics).expect(">Played: 1").play("3").expect(">Won: 1");
  },

  "nothing is written at boot or on a digit, and a guess only once it is shown"(lay) {
    const table = lay({ secret: "0123" });
    const before = countOperations(table);
    expectEqual(
      countOperations(table.start().play("2 3 4 1 <").wait(200)),
      before,
      "flash operations",
    );
    const shown = [];
    table.parts.flash.onChange = () => shown.push([...table.rows, table.leds]);
    table.play("e").wait(SAVING_MS);
    expectEqual(shown, [["01: 1111 1A0B", "Your guess: 0000", "r..."]], "the board at each write");
  },

  "a cut at any flash operation of a game leaves the state from before or after it"(lay) {
    let before = { flash: wornFlash(lay), top: "I am thinking of" };
    before.saved = lay(before).saved;
    let erases = 0;
    let writes = 0;
    for (const step of STEPS) {
      const table = lay({ flash: before.flash }).start().play(step.keys).wait(SAVING_MS);
      const after = { ...step, flash: table.parts.flash.bytes, saved: table.saved };
      erases += table.parts.flash.eraseCount;
      writes += table.parts.flash.writeCount;
      for (let afterOperations = 0; afterOperations < countOperations(table); afterOperations++) {
        for (const part of [0, 0.2, 0.9, 1])
          cutAndRecover(lay, before, after, { afterOperations, part });
      }
      before = after;
    }
    expectEqual(
      [erases, writes],
      [2, STEPS.length + 1],
      "the game's erases and writes, with a move",
    );
    expectEqual(before.saved.statistics[4], { played: 1, won: 1, streak: 1, best: 5, guesses: 5 });
  },

  "a store that forgets leaves the game playable, and the display says so"(lay) {
    const table = lay({ secret: "0123" }).start();
    table.parts.flash.fault = "forgets";
    table.play("2e").expectPages(0, 2500, ["01: 0100 2A0B", "Cannot save!"]);
    table.parts.flash.fault = undefined;
    table.play("3e").expect("02: 0010 1A1B").wait(SAVING_MS).start().expect("02: 0010 1A1B");
  },
};
