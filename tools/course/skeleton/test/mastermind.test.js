/**
 * A start: add your own. A board has `rows` and `leds` to read, `play(keys)`, `wait(milliseconds)`,
 * and `call(name, ...values)` for a function of ps6/mastermind.ts.
 */
import assert from "node:assert/strict";
import { startBoard } from "mastermind-mcu/sim";

/** With the display started and main() not running. */
const idleBoard = () => startBoard({ exercise: ".", main: false });

describe("generateCode", () => {
  it("gives as many digits as it is asked for", () => {
    assert.match(idleBoard().call("generateCode", false, 4), /^\d{4}$/);
  });

  it("gives null for eleven digits without repeats", () => {
    assert.equal(idleBoard().call("generateCode", false, 11), null);
  });
});

describe("getScore", () => {
  it("tells the right place from a wrong one", () => {
    assert.deepEqual(idleBoard().call("getScore", "9347", "9436"), { a: 1, b: 2 });
  });
});

describe("renderLeds", () => {
  it("lights the red ones first, then the blue ones", () => {
    const board = idleBoard();
    board.call("renderLeds", 1, 2);
    assert.deepEqual(board.leds, ["red", "blue", "blue", "off"]);
  });
});

describe("renderHistory", () => {
  it("shows the number of the try, the guess and its score", () => {
    const board = idleBoard();
    board.call("renderHistory", "9347", ["1234", "5678"], 1);
    assert.match(board.rows[0], /2\D+5678\D+0\D+1/);
  });
});

describe("playGame", () => {
  it("scores a guess when ENTER is pressed", () => {
    const board = idleBoard();
    board.call("playGame", "9347");
    board.play("=1234 e");
    assert.match(board.rows[0], /1234/);
    assert.deepEqual(board.leds, ["blue", "blue", "off", "off"]);
  });
});

describe("main", () => {
  it("starts another game after a win", () => {
    const board = startBoard({ exercise: ".", secret: "9347" });
    board.play("e =9347e . e");
    assert.match(board.rows[1], /0000/);
  });
});
