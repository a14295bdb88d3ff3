import assert from "node:assert/strict";
import { judgeDuel } from "../../../../mcu-app/games/mastermind/rules/duel.js";
import {
  isRoundOver,
  newRound,
  submitGuess,
} from "../../../../mcu-app/games/mastermind/rules/round.js";

const RULES = { digits: 6, repeat: false, tries: 3, length: 4 };
const roundAfter = (...guesses) => guesses.reduce(submitGuess, newRound(RULES, "0123"));

describe("a round", () => {
  it("is left as it was by a move", () => {
    const round = roundAfter("0000");
    submitGuess(round, "1111");
    assert.deepEqual(round.history, [{ guess: "0000", a: 1, b: 0 }]);
  });

  it("ends with a win or with the last try, and takes no guess after", () => {
    assert.equal(isRoundOver(roundAfter("0000", "1111")), false);
    assert.throws(() => roundAfter("0123", "0000"), /over/);
    assert.throws(() => roundAfter("0000", "0000", "0000", "0123"), /over/);
  });

  it("refuses a guess that is not made of its digits", () => {
    for (const guess of ["0126", "012", "01234", "01a3"])
      assert.throws(() => roundAfter(guess), /not a guess/);
  });
});

describe("a duel's result", () => {
  const [quick, slow, lost] = [["0123"], ["0000", "0000", "0123"], ["0000", "0000", "0000"]];
  const judge = (opponent, games, thinkingMs) =>
    judgeDuel(
      { opponent, rounds: games.map((guesses) => roundAfter(...guesses)), thinkingMs },
      2000,
    );

  it("goes to fewer guesses, whatever the time, and a last-try win beats a loss", () => {
    assert.deepEqual(judge("human", [quick, slow], [9, 1]), { winner: 0, onTime: false });
    assert.deepEqual(judge("easy", [lost, slow], [0, 0]), { winner: 1, onTime: false });
  });

  it("goes by time between two people who both won, and is a draw otherwise", () => {
    assert.deepEqual(judge("human", [slow, slow], [9, 1]), { winner: 1, onTime: true });
    assert.equal(judge("perfect", [slow, slow], [9, 0]).winner, -1);
    assert.equal(judge("human", [lost, lost], [9, 1]).winner, -1);
  });
});
