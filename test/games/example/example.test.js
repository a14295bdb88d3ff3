import assert from "node:assert/strict";
import { EXAMPLE } from "../../../mcu-app/games/example/index.js";
import { ArcadePlayer } from "../../../sim/arcade/player.js";
import { arcadeBoard, playRound } from "../../../sim/arcade/round.js";
import { loadSaved } from "../../../sim/saved.js";
import Pilot from "../../../tools/dev/players/example.js";

describe("the game example", () => {
  it("is won by steering round the rocks, and saves the best score", () => {
    const board = arcadeBoard(EXAMPLE);
    assert.equal(playRound(board, new Pilot()).isWon, true);
    assert.equal(loadSaved(board.parts.flash, EXAMPLE).best, 12);
  });

  it("is lost by doing nothing", () => {
    assert.equal(playRound(arcadeBoard(EXAMPLE), new ArcadePlayer()).isWon, false);
  });
});
