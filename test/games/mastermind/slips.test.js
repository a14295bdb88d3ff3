import assert from "node:assert/strict";
import { getHint } from "../../../index.js";
import { getClue } from "../../../mcu-app/games/mastermind/rules/score.js";
import { MENU, virtualTable } from "../../support/table.js";

const start = (options) => virtualTable({ chip: { launch: { seed: 1 } }, ...options }).start();
const long = (button) => `+${button}(450)-${button}(60)`;
const QUICK_KEYS = `${MENU.quickKeys} m`;

describe("a puzzle", () => {
  it("states its rules, and keeps its one try from a code that they forbid", () => {
    const table = start().play(`${MENU.puzzle} =5786e`);
    table.expectPages(0, 5000, [
      "3 clues, one try",
      "Puzzle 5786",
      "4 digits, 0 to 9",
      "No repeats",
    ]);
    table.play("e . e").expect("No digit twice!", "Your guess: 0000");
    table.play("=7282e").expect("No digit twice!").play("=7285e").expect("04: 7285 4A0B");
  });
});

describe("finding a slip in the scores", () => {
  const conflict = () => start().play(`${MENU.boardGuesses} e e e`).expect("Scores conflict");

  it("has a way back from each of its screens, and keeps the code that was typed", () => {
    const table = conflict().play("e =0123e");
    assert.match(table.rows[1], /^Should be/);
    table.play("1").expect("What was it?", "Your code: 0123");
    table.play("<").expect("Scores conflict");
  });

  it("saves the mended score at once", () => {
    const table = conflict().play("e =0123e e");
    const [mended] = table.rows;
    assert.doesNotMatch(mended, /0A0B/);
    table.wait(200).start().play("<").expect(mended);
  });
});

describe("a duel between two people", () => {
  const begin = () => start().play(`${MENU.duel} 2e =1230e =2103e e`);
  const result = (table) =>
    table
      .play(". e")
      .watch(4000, () => table.rows[1])
      .join(" ");

  it("keeps the thinking time since the last guess through a power cut", () => {
    const table = begin().play("(24500)").start().play("e =2103e . e e (13500) =1230e");
    assert.match(result(table), /Player 2 wins! On time: 14 s to 25 s/);
  });

  it("tells a close tie apart", () => {
    assert.match(
      result(begin().play("(200) =2103e . e e =1230e")),
      /Player 2 wins! On time: 0\.\d s to 0\.\d s/,
    );
  });

  it("calls a tie a draw if it is closer than what a power cut took off the winner's clock", () => {
    const afterCut = () => begin().play("(3700)").start().play("e =2103e . e e");
    assert.match(result(afterCut().play("(3000) =1230e")), /^A draw!/);
    assert.match(result(afterCut().play("(6000) =1230e")), /^Player 1 wins!/);
    assert.match(result(afterCut().play("(1000) =1230e")), /^Player 2 wins!/);
  });

  it("loses no time if the host pauses the board before it goes off", () => {
    const table = begin().play("(3700)");
    table.board.pause();
    table.start().play("e =2103e . e e (4200) =1230e");
    assert.match(result(table), /^Player 1 wins!/);
  });

  it("lets the second player give up before a first guess, once the board is in their hands", () => {
    const table = begin().play(`=2103e . e ${MENU.giveUp}`).expect("You are not");
    table.play(`m e ${MENU.giveUp} 3e`).expect("You gave up.", "Not solved.");
    table.play(". e").expect("P1 1, P2 -", "Player 1 wins!");
  });
});

describe("quick keys", () => {
  it("is off at first: a long press raises a digit, once", () => {
    start()
      .play(`${long(2)} ${long(1)}`)
      .expect(undefined, "Your guess: 1100");
  });

  it("keeps the guess, lowers a digit at a long press, and leaves the chords alone", () => {
    const table = start({ secret: "9347" }).play(
      `${QUICK_KEYS} ${long(1)} 222 ${long(2)} ${long(4)} 3 e`,
    );
    table.expect("01: 9219 1A0B", "Your guess: 9219");
    table.play("e +1(900) 2 -1(100)").expect("01: 9219 1A0B", "Your guess: 9219");
    table.play("+2(60)+3(60)-2+e(60)-3-e(100)").expect("03: 9329 2A0B");
    table.start().play(long(3)).expect(undefined, "Your guess: 9319");
  });

  it("takes a perfectly played game 50 presses or fewer, on average", () => {
    const table = start().play(QUICK_KEYS);
    const games = 40;
    let presses = 0;
    for (let game = 0; game < games; game++) {
      const { secret } = table.play(MENU.newGame).wait(100).saved.match.round;
      for (const clues = []; clues.at(-1)?.a !== 4; presses++) {
        const { guess } = getHint(clues);
        for (let place = 0; place < 4; place++) {
          const up = (guess[place] - table.rows[1][12 + place] + 10) % 10;
          table.play(up <= 5 ? `${place + 1}`.repeat(up) : long(place + 1).repeat(10 - up));
          presses += Math.min(up, 10 - up);
        }
        table.expect(undefined, `Your guess: ${guess}`).play("e");
        clues.push(getClue(secret, guess));
      }
    }
    assert.ok(presses / games <= 50, `${presses / games}`);
  });
});

describe("the rules", () => {
  it("say what Digits means, and the tries step down too", () => {
    const table = start().play(`${MENU.rules} e`).expect(">Digits: 0-5");
    table
      .play(`22 ${long(4)} ${long(4)}`)
      .expect(">Tries: 8")
      .play("4")
      .expect(">Tries: 9");
  });
});

describe("an end screen", () => {
  it("says what ENTER does, and offers the review", () => {
    const table = start({ secret: "0123" }).play("=0123e");
    table.expectPages(1, 6000, [
      "Well done!",
      "You win in",
      "1 guess!",
      "ENTER: new game",
      "1+4: review",
    ]);
  });
});
