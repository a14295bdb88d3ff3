import assert from "node:assert/strict";
import { getHint } from "../../../index.js";
import { stepDigit } from "../../../mcu-app/games/mastermind/rules/code.js";
import { getScore } from "../../../mcu-app/games/mastermind/rules/score.js";
import { MENU, virtualTable } from "../../support/table.js";

function start(options) {
  return virtualTable({ ...options, chip: { launch: { seed: 1 }, ...options?.chip } }).start();
}

function shownGuess(table) {
  return table.rows[0].slice(4, 8);
}

function enterScore(table, { a, b }) {
  return table.play(`${"1".repeat(a)}${"2".repeat(b)}e`);
}

/** Scores truly until the board has won or objects. */
function scoreOn(table, secret) {
  for (let move = 0; move < 12 && /^(Score it|ENTER:ok)/.test(table.rows[1]); move++) {
    enterScore(table, getScore(secret, shownGuess(table)));
  }
  return table;
}

describe("hints", () => {
  it("show after a game how many secrets each entry left", () => {
    const table = start({ secret: "9347" }).play(
      "=1234e =5678e =9012e =9340e =9345e =9346e =9347e ?",
    );
    const counts = [table.rows[1], ...Array.from({ length: 6 }, () => table.play("<").rows[1])];
    assert.deepEqual(
      counts.reverse(),
      [1260, 504, 18, 3, 2, 1, 1].map((left) => `${left} possible`),
    );
  });

  it("win any game within seven guesses, if followed from the start", () => {
    for (const secret of ["9347", "0123", "8765", "5029"]) {
      const table = start({ secret });
      for (let guess = 0; guess < 7 && table.leds !== "rrrr"; guess++) table.play("? ? e e");
      assert.equal(table.rows[0].slice(4), `${secret} 4A0B`);
    }
  });

  it("cost no try when ENTER dismisses the count", () => {
    start({ secret: "9347" }).play("=1234e 2 ? e").expect("01: 1234 0A2B", "Your guess: 0100");
  });

  it("are remembered over a power cut, and so kept out of the best game", () => {
    const table = start({ secret: "0123" }).play("?").start().play("=0123e");
    assert.deepEqual([table.saved.statistics[4].won, table.saved.statistics[4].best], [1, 0]);
  });

  it("show progress on a slow chip, and keep the keys pressed meanwhile", () => {
    // So slow a chip times a press roughly, and could take the second ENTER for a slip.
    const table = start({ secret: "9347", chip: { usPerClockRead: 3000 } }).play(". e ? ?");
    table.wait(200).expect("Thinking...");
    assert.match(table.rows[1], /^#+$/);
    table.hold(5).release(5).hold(3).release(3).wait(3000);
    const suggested = getHint([{ guess: "0000", a: 0, b: 0 }]).guess;
    table.expect("01: 0000 0A0B", `Your guess: ${stepDigit(suggested, 2, 10)}`);
  });
});

describe("the board guesses", () => {
  const begin = (options) => start(options).play(`${MENU.boardGuesses} e`);

  it("finds the player's code, under each of the menu's rules", () => {
    for (const digits of [6, 10]) {
      for (const [repeat, secret] of [
        [false, "5041"],
        [true, "3303"],
      ]) {
        const table = scoreOn(begin({ rules: { digits, repeat } }), secret);
        assert.deepEqual(
          [table.rows[0].slice(4), table.rows[1]],
          [`${secret} 4A0B`, "I got it in"],
        );
      }
    }
  });

  it("opens differently from game to game", () => {
    const table = begin();
    const openings = Array.from({ length: 5 }, () =>
      shownGuess(table.play(`${MENU.boardGuesses} e`)),
    );
    assert.equal(new Set(openings).size, 5);
  });

  it("mirrors the score on the LEDs, and refuses an impossible one with the reason", () => {
    const table = begin().play("1 22").expect(undefined, undefined, "rbb.");
    table
      .play("11 e")
      .expect(undefined, "A + B is over 4")
      .play("2222 e")
      .expect(undefined, "With 3 in place,");
    enterScore(begin({ rules: { digits: 6 } }), { a: 0, b: 1 }).expectPages(1, 2000, [
      "No code gives",
      "this guess 0A1B",
    ]);
  });

  it("takes the last score back, and resumes after a power cut", () => {
    const table = begin();
    const first = shownGuess(table);
    const [second] = table.play("2e").rows;
    table
      .start()
      .expect(second)
      .play("4")
      .expect(`01: ${first} 0A1B`)
      .start()
      .play("e")
      .expect(`01: ${first} 0A0B`);
  });

  it("is not done with a win that contradicts the other scores", () => {
    begin().play("111e 1111e").expect("Scores conflict").start().expect("Scores conflict");
  });

  it("points to the entry that was scored wrongly, and goes on from there", () => {
    const table = begin();
    enterScore(table, getScore("9347", shownGuess(table)));
    const guess = shownGuess(table);
    const truth = getScore("9347", guess);
    const slip = truth.b === 1 ? { a: 0, b: 2 } : { a: 0, b: 1 };
    scoreOn(enterScore(table, slip), "9347")
      .expect("Scores conflict")
      .start()
      .expect("Scores conflict");
    table.play("e =9347e").expect(`02: ${guess} 0A${slip.b}B`, `Should be ${truth.a}A${truth.b}B`);
    assert.equal(scoreOn(table.play("e e"), "9347").rows[0].slice(4), "9347 4A0B");
  });
});

describe("a duel", () => {
  function letBoardPlay(table) {
    for (let guess = 0; guess < 10 && table.rows[1] === "ENTER: next try"; guess++) table.play("e");
    return Number(table.rows[0].slice(0, 2));
  }

  ["easy", "normal", "perfect"].forEach((level, place) => {
    it(`against the ${level} board goes to the side with fewer guesses`, () => {
      const table = start()
        .play(`${MENU.duel} ${"3".repeat(place)}e . e`)
        .expect("No digit twice!")
        .play("=9347e e");
      table.play(`=${table.saved.match.rounds[0].secret}e . e`).expect("Now I guess");
      const guesses = letBoardPlay(table);
      table
        .play(". e")
        .expect(`You 1, me ${guesses}`, "You win!")
        .play(". e")
        .expect("Hide a code");
    });
  });

  it("shows the code to a player who gives up, and the board then wins", () => {
    const table = start().play(`${MENU.duel} 33e =9347e e`);
    const { secret } = table.saved.match.rounds[0];
    table.play(`${MENU.giveUp} 3e e`).expectPages(1, 2000, ["Not solved.", `It was ${secret}.`]);
    table.play("m").expect(">New game").play("m").expect("You gave up.").play("e");
    const guesses = letBoardPlay(table);
    table.play(". e").expect(`You -, me ${guesses}`, "I win!");
  });

  it("between two people hides each code once entered, and gives no hints", () => {
    const table = start()
      .play(`${MENU.duel} 2e =1230e`)
      .expect("Player 2: hide", "Your code: 0000");
    table
      .start()
      .play("=2103e")
      .expect("Player 1 guesses", "ENTER: ready")
      .play("e ?")
      .expect("No hints here");
  });

  it("between two people does not let the first give up for the second", () => {
    start().play(`${MENU.duel} 2e =1230e =2103e e =2103e ${MENU.giveUp}`).expect("You are not");
  });

  for (const [firstPause, secondPause, winner] of [
    ["..", "?.....", 1],
    [".....", "", 2],
  ]) {
    it(`between two people gives a tie to player ${winner}, who thought less, across a power cut`, () => {
      const table = start().play(`${MENU.duel} 2e =1230e =2103e e ${firstPause} 2e`).start();
      table
        .play(`e =2103e . e e ${secondPause} 2e =1230e`)
        .start()
        .expect("P1 2, P2 2", `Player ${winner} wins!`);
    });
  }
});

describe("a puzzle", () => {
  it("has one try, which a double press does not spend, and resumes after a power cut", () => {
    const table = start().play(`${MENU.puzzle} =5786e`).start().expect("3 clues, one try");
    table.play("e e").expect("03: 7850 1A2B", "Your guess: 0000").play("=0123e");
    table.expectPages(1, 4500, ["Not solved.", "It was 7285.", "Puzzle 5786", "ENTER: next one"]);
    assert.equal(table.play("e").expect("Pick a puzzle").saved.statistics[4], undefined);
  });
});
