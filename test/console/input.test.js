import assert from "node:assert/strict";
import { MENU, virtualTable } from "../support/table.js";

const SLIP = "+e(60)-e(60)+e(60)-e(300)";
const start = (options) =>
  virtualTable({ secret: "9347", chip: { launch: { seed: 1 } }, ...options }).start();

describe("a double press of ENTER", () => {
  const menuAt = (entry) => MENU[entry].slice(0, -1);

  for (const [where, keys] of Object.entries({
    "after a guess": "=1234",
    "on an end screen": "=9347e .",
    "at Reset": `2e ${menuAt("reset")}`,
    "at New game": `2e ${menuAt("newGame")}`,
    "at Give up": `2e ${menuAt("giveUp")}`,
    "at Language": menuAt("language"),
    "in Board guesses": `${MENU.boardGuesses} e 2`,
    "on a hint": "? ?",
    "on the games list": "g",
    "with button 1 held": "+1",
    "on a board that has gone dark": "2e (301000)",
  })) {
    it(`${where} does what one press does`, () => {
      const [once, twice, slow] = ["+e(60)-e(420)", SLIP, "+e(90)-e(240)+e(90)-e(60)"].map(
        (press) => {
          const table = start().play(`${keys} . ${press} (400)`);
          return [table.rows, table.saved, table.choices];
        },
      );
      assert.deepEqual([twice, slow], [once, once]);
    });
  }

  it("on the welcome screen only starts the game", () => {
    virtualTable().switchOn().play(SLIP).expect("I am thinking of");
  });

  it("is two presses if they are deliberate, or if another button comes between", () => {
    start().play("e e").expect("02: 0000 0A0B");
    start().play(". +e(40)-e(40) +2(40)-2(40) +e(40)-e(100)").expect("02: 0100 0A0B");
  });
});

describe("a run of ENTERs", () => {
  const run = (gapMs, count, key = "e") => `+${key}(60)-${key}(${gapMs - 60})`.repeat(count);

  it("is one guess while they are under half a second apart, however long it goes on", () => {
    for (const gapMs of [150, 400, 480])
      start()
        .play(`. ${run(gapMs, 9)}`)
        .expect("01: 0000 0A0B");
    start()
      .play(`. ${run(520, 3)}`)
      .expect("03: 0000 0A0B");
  });

  it("only starts the game at the welcome", () => {
    virtualTable().switchOn().play(run(400, 6)).expect("a number:", "Your guess: 0000");
  });

  it("steps a value in a list at a brisk pace", () => {
    start()
      .play(`${MENU.rules} 33 ${run(400, 5)}`)
      .expect(">Tries: 15");
  });

  for (const entry of ["reset", "newGame", "giveUp"]) {
    it(`never says yes at ${entry}, nor does a run of any other button`, () => {
      for (const key of "e1234") {
        for (const gapMs of [200, 400, 900]) {
          const table = start().play(`=1234e ${MENU[entry]} ${run(gapMs, 7, key)}`);
          assert.deepEqual(table.saved.match.round.history, [{ guess: "1234", a: 0, b: 2 }]);
          assert.ok(!table.saved.match.round.gaveUp);
        }
      }
    });
  }
});

describe("a chord on a board that has gone dark", () => {
  for (const chord of "<>?mg") {
    it(`only wakes it, for "${chord}"`, () => {
      const table = start()
        .play(`2e 3e 4 (301000) ${chord}`)
        .expect("02: 0010 0A0B", "Your guess: 0001");
      assert.ok(table.parts.isBacklightOn);
      table.play("<").expect("01: 0100 0A0B");
    });
  }
});

describe("the menu chord", () => {
  it("opens the menu at once, and the games list once it has been held for a second", () => {
    const table = start().play("2e 3 +1(50)+e(900)").expect(">New game");
    table.play("(200)").expect(">Mastermind").play("(3000) -1 -e (100)").expect(">Mastermind");
    table.play("1").expect("01: 0100 0A0B", "Your guess: 0010");
  });

  it("leads to the games list from anywhere", () => {
    for (const keys of [
      "m",
      MENU.selfTest,
      MENU.leds,
      MENU.reset,
      "?",
      "=9347e",
      `${MENU.puzzle} e`,
    ])
      start().play(`${keys} g`).expect(">Mastermind");
    virtualTable().switchOn().play("g").expect(">Mastermind");
  });
});
