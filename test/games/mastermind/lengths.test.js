import assert from "node:assert/strict";
import { getHint } from "../../../index.js";
import { getScore } from "../../../mcu-app/games/mastermind/rules/score.js";
import { MENU, virtualTable } from "../../support/table.js";
import { LONG_COUNT } from "./long-count.js";

const LENGTH_ENTRY = `${MENU.rules} 333`;
const SLOW_CHIP = { usPerClockRead: 3000 };

function start(options) {
  return virtualTable({ ...options, chip: { launch: { seed: 1 }, ...options?.chip } }).start();
}

function shownGuess(table) {
  return table.rows[0].split(" ")[1];
}

function dialScore(table, { a, b }) {
  return table.play(`${"1".repeat(a)}${"2".repeat(b)}`);
}

describe("the length", () => {
  it("goes round from 3 to 6 among the rules, and a game with no guess takes it at once", () => {
    const table = start().play(LENGTH_ENTRY).expect(">Length: 4");
    const seen = [1, 2, 3, 4].map(() => table.play("e").rows[0].slice(-1));
    assert.deepEqual(seen, ["5", "6", "3", "4"]);
    table.hold(4, 500).release(4).expect(">Length: 3");
    table
      .play("m")
      .expect(undefined, "Your guess: 000")
      .start()
      .expect(undefined, "Your guess: 000");
  });

  it("reaches each mode that has not begun", () => {
    const longer = `${LENGTH_ENTRY} e m`;
    start().play(`${MENU.boardGuesses} ${longer}`).expect("Think of a code", "5 digits, 0 to 9");
    start().play(`${MENU.duel} e ${longer}`).expect("Hide a code", "[000]00 4:next");
    const table = start().play(`${MENU.puzzle} =5786e e =7285e . e`).expect("Pick a puzzle");
    assert.match(table.play(longer).rows[1], /^\[\d{3}\]\d\d 4:next$/);
  });

  it("leaves a game under way as it is", () => {
    const table = start({ secret: "9347" }).play(`=1234e ${LENGTH_ENTRY} e m`);
    table.expect("01: 1234 0A2B", "Your guess: 0000");
    table.play("=9347e . e").expect(undefined, "[000]00 4:next");
  });

  it("has statistics of its own", () => {
    const table = start({ rules: { length: 3 }, secret: "012" }).play("=210e =012e");
    table.start().play(`${MENU.statistics} 3`).expect(">Won: 1", "Length: 3");
    table.play("m m 222").expect(">Best: 2").play(`m ${LENGTH_ENTRY} e m m 222`).expect(">Best: -");
    table.play(`m ${MENU.statistics} 3`).expect(">Won: 0");
  });
});

describe("the code editor", () => {
  it("dials six places with buttons 1 to 3, and moves its brackets with 4", () => {
    const table = start({ rules: { length: 6 }, secret: "654321" });
    table.play("1 22 333").expect(undefined, "[123]000 4:next");
    table.play("4 1111 3").expect(undefined, "123[401] 4:back");
    table.play("e").expect("01: 123401 1A3B", "[000]000 4:next");
  });

  it("is explained, with the LEDs, before the first guess at a long code", () => {
    start({ rules: { length: 5 } }).expectPages(0, 8500, [
      "I am thinking of",
      "a number:",
      "1-3: digit up",
      "4: move the [ ]",
      "LED blinks: two",
      "Menu: 1 + ENTER",
    ]);
  });

  it("ignores a button that has no place", () => {
    start({ rules: { length: 3 } })
      .play("3 4")
      .expect(undefined, "Your guess: 001");
    start({ rules: { length: 5 } })
      .play("4 2 3")
      .expect(undefined, "000[01] 4:back");
  });

  it("lowers a digit of either half with Quick keys, and keeps the guess", () => {
    const table = start({ rules: { length: 6 }, secret: "654321" }).play(`${MENU.quickKeys} m`);
    table.play("+2(500)-2(60) 4 +3(500)-3(60) e").expect("01: 090009 0A0B", "[090]009 4:next");
  });
});

describe("a score above four", () => {
  it("blinks an LED for each two", () => {
    const table = start({ rules: { length: 6 }, secret: "654321" }).play("=654132e");
    table.expect("01: 654132 3A3B", undefined, "rrbb");
    assert.deepEqual(
      table.watch(900, () => table.leds),
      ["rrbb", ".r.b", "rrbb"],
    );
  });
});

for (const secret of ["682", "40719", "590374"]) {
  const rules = { length: secret.length };
  const win = `${secret} ${secret.length}A0B`;

  describe(`with ${secret.length} places`, () => {
    it("hints lead to the secret, over power cuts, and are those of the library", () => {
      const table = start({ rules, secret });
      const clues = [];
      while (!table.rows[0].endsWith(win)) {
        const { left, guess } = getHint(clues, rules);
        table
          .start()
          .play("?")
          .expect(`${left} possible`)
          .play("?")
          .expect(`Try ${guess}`)
          .play("e e");
        assert.ok(clues.push({ guess, ...getScore(secret, guess) }) <= 8);
      }
    });

    it("the board guesses the player's code, over power cuts", () => {
      const table = start({ rules }).play(`${MENU.boardGuesses} e`);
      for (let move = 0; shownGuess(table) !== secret; move++) {
        const next = shownGuess(dialScore(table, getScore(secret, shownGuess(table))).play("e"));
        assert.ok(shownGuess(table.start()) === next && move < 8);
      }
      assert.match(dialScore(table, getScore(secret, secret)).play("e").rows[1], /^I got it/);
    });

    it("the board finds a slip in the scores", () => {
      const table = start({ rules }).play(`${MENU.boardGuesses} e`);
      const truth = getScore(secret, shownGuess(table));
      dialScore(table, { a: truth.a === 0 ? 1 : 0, b: truth.b }).play("e");
      for (let move = 0; move < 9 && table.rows[0] !== "Scores conflict"; move++)
        dialScore(table, getScore(secret, shownGuess(table))).play("e");
      table.play(`e =${secret}e`).expect(undefined, `Should be ${truth.a}A${truth.b}B`);
    });

    it("a duel is played to its result at every level", () => {
      for (const keys of ["e", "3e", "33e"]) {
        const table = start({ rules: { ...rules, tries: 20 } }).play(
          `${MENU.duel} ${keys} =${secret}e e`,
        );
        table.play(`=${table.saved.match.rounds[0].secret}e`).start();
        for (let move = 0; move < 20 && !table.rows[0].endsWith(win); move++) table.play("e");
        table.play(". e").expect(undefined, "You win!");
      }
    });

    it("a puzzle has a number of that length, and one answer", () => {
      const table = start({ rules }).play(`${MENU.puzzle} =${secret}e`).start().play("e");
      const { number, round } = table.saved.match;
      assert.deepEqual(
        [number, getHint(round.history)],
        [Number(secret), { left: 1, guess: round.secret }],
      );
      table.play(`=${round.secret}e`).expect(undefined, "Solved!");
    });
  });
}

describe("long thinking", () => {
  const thinkingTable = () => {
    const table = start({
      profile: { match: { mode: "classic", round: LONG_COUNT } },
      chip: SLOW_CHIP,
    });
    return table.play("?").wait(150).expect("Thinking...");
  };

  it("is broken off by any button, which then does its job; ENTER costs no try", () => {
    for (const [key, top, bottom] of [
      ["1", "02: 35481 0A1B", "[100]00 4:next"],
      ["4", "02: 35481 0A1B", "000[00] 4:back"],
      ["e", "02: 35481 0A1B", "[000]00 4:next"],
      ["<", "01: 79216 0A2B", "[000]00 4:next"],
      ["m", ">New game"],
    ]) {
      thinkingTable()
        .play(key)
        .wait(key === "e" ? 900 : 100)
        .expect(top, bottom);
    }
  });

  it("goes on behind the game, so the hint is then there at once", () => {
    const table = thinkingTable().play("2").wait(8000);
    assert.match(table.play("?").rows[0], /^3709 possible$/);
    assert.match(table.play("?").rows[0], /^Try \d{5}$/);
  });

  it("over a puzzle goes back to its number", () => {
    const table = start({ rules: { length: 6, repeat: true }, chip: SLOW_CHIP }).play(
      `${MENU.puzzle} =000022e`,
    );
    table.wait(150).expect("Thinking...").play("4").wait(900);
    table.expect("Pick a puzzle", "[000]022 4:next");
  });

  it("over the board's move leaves the score to be changed or confirmed", () => {
    const table = start({ rules: { length: 6, digits: 9 }, chip: SLOW_CHIP });
    table.play(`${MENU.boardGuesses} e`).wait(150).expect("Thinking...");
    table.play("3").wait(900).expect("Now I guess").wait(9000).play("e").wait(100);
    const guess = shownGuess(table);
    table.play("1 22 e").wait(150).expect("Thinking...").play("2").wait(900);
    table.expect(`01: ${guess} 1A3B`).play("e").wait(9000);
    assert.deepEqual(table.saved.match.history, [{ guess, a: 1, b: 3 }]);
    assert.match(table.rows[0], /^02: \d{6} 0A0B$/);
  });
});

describe("a guess that cannot be the secret", () => {
  it("is explained when the board suggests it", () => {
    const table = start({ secret: "1236" }).play("=4089e =1235e ? ?").expect("Try 4256");
    table.expectPages(1, 7000, [
      "ENTER: take it",
      "Not the secret:",
      "01 rules it out",
      "but its score",
      "helps you most",
    ]);
  });

  it("is explained under the suggestion on a 20x4", () => {
    const table = start({ secret: "1236", wiring: { lcd: "20x4" } }).play("=4089e =1235e ? ?");
    assert.deepEqual(
      table.watch(4000, () => table.rows.join("|")),
      [
        "Try 4256|||ENTER: take it",
        "Try 4256|Not the secret:|01 rules it out|ENTER: take it",
        "Try 4256|but its score|helps you most|ENTER: take it",
      ],
    );
  });

  it("is not, when the suggestion may win", () => {
    start({ secret: "1236" }).play("? ?").expectPages(1, 4000, ["ENTER: take it"]);
  });

  it("is marked in the review after the game, with the reason", () => {
    const table = start({ secret: "9347" }).play("=1123e =1234e =5634e =9347e ?");
    const review = [0, 1, 2, 3].map(() => {
      const [top, bottom] = [table.wait(500).rows[0], table.wait(2700).rows[1]];
      table.play("<");
      return `${top} ${bottom}`;
    });
    assert.deepEqual(
      review.reverse().map((line) => line.replace(/\d+ possible/, "-")),
      [
        "01: 1123 0A1B! a digit repeats",
        "02: 1234 0A2B! 01 rules it out",
        "03: 5634 0A2B! 02 rules it out",
        "04: 9347 4A0B -",
      ],
    );
  });
});
