import { NOUGHTS } from "../../mcu-app/games/noughts/index.js";
import { chooseMove } from "../../mcu-app/games/noughts/opponent/levels.js";
import { Board } from "../../mcu-app/games/noughts/rules/board.js";
import { finish } from "../../mcu-app/lib/task.js";
import { changeSaved, loadSaved } from "../../sim/saved.js";
import { expectEqual } from "../support/table.js";

const SEED = 7;

/** A board past its welcome. With `moves`, it resumes that game. */
export function layNoughts(lay, { moves, language, lcd = "16x2", ...changes } = {}) {
  const table = lay({ game: "noughts", language, wiring: { lcd } });
  const setup = { ...NOUGHTS.fresh.setup, opponent: undefined, ...changes };
  const game = moves && { setup, seed: SEED, noughtsMs: 0, crossesMs: 0, lostMs: [0, 0], moves };
  changeSaved(table.parts.flash, NOUGHTS, (saved) => ({ ...saved, setup, game }));
  return table.start();
}

export const NOUGHTS_AND_CROSSES = {
  "two people play a game through a refused move and a power cut"(lay) {
    const table = layNoughts(lay).expect("Press a row 1-3,", "then column 1-3");
    table.play("e 11 21 22 2").expect("Qo-  X: column?", undefined, "..r.");
    table.play("2").expect("Qo:  Taken!", undefined, "rrr.");
    table.wait(200).start().expect("Qo:  X: row?");
    table.play("31 33").expect("Qo:  O wins!", "X'O  ENTER: new", "bbbb");
    table.play(". e").expect(":::  O: row?", "'''  o0:00 x0:00", "bbb.");
  },

  "the perfect opponent makes the same moves on 9 by 9 as it does on a desktop"(lay) {
    const setup = { width: 9, height: 9, count: 5 };
    const moves = [40, 50, 32, 48];
    const table = layNoughts(lay, { ...setup, opponent: "perfect", lcd: "20x4", moves });
    // The second move is pressed while the board is still thinking about the first.
    table.play("2e").play("33e").wait(2000);
    const played = loadSaved(table.parts.flash, NOUGHTS).game.moves;
    const board = new Board(setup);
    for (const cell of [...moves, 39]) board.play(cell);
    board.play(finish(chooseMove(board, "perfect", SEED)));
    board.play((board.moves[5] + 18) % 81);
    board.play(finish(chooseMove(board, "perfect", SEED)));
    expectEqual([played.length, played], [8, board.moves], "the game");
  },
};
