import assert from "node:assert/strict";
import { LANGUAGES, translate } from "../../../mcu-app/console/text.js";
import { NOUGHTS } from "../../../mcu-app/games/noughts/index.js";
import { Board } from "../../../mcu-app/games/noughts/rules/board.js";
import { PANEL_TEXTS, SMALL_HELP } from "../../../mcu-app/games/noughts/texts.js";
import { Reader, Writer } from "../../../mcu-app/lib/bytes.js";
import { Random } from "../../../mcu-app/lib/random.js";
import { loadSaved } from "../../../sim/saved.js";
import { takePicture } from "../../../sim/snapshot.js";
import { layNoughts } from "../../scenarios/noughts.js";
import { LiveTable } from "../../support/live.js";
import { virtualTable } from "../../support/table.js";
import { describeSize, Referee, sized } from "./referee.js";

const lay = (options) => layNoughts(virtualTable, options);
const saved = (table) => loadSaved(table.wait(200).parts.flash, NOUGHTS);
const LARGEST = sized(9, 9, 5);
const DRAW_KEYS = "11 22 21 31 13 12 32 23";
const SHAPES = { "14,10,14": "O", "10,4,10": "X", "0,4,0": ".", "0,0,0": ".", "31,31,31": "#" };

/** The rows of the board that are on show, read from the LCD's dots. "#" is the cursor. */
function readDots({ parts }, width) {
  const { codes, glyphs, columns } = takePicture(parts);
  return Array.from({ length: 2 * parts.rows }, (_, row) =>
    Array.from(codes.slice((row >> 1) * columns).slice(0, width), (code) => {
      if (code >= 16) return code === 32 ? "." : "?";
      const start = (code % 8) * 8 + (row % 2) * 4;
      return SHAPES[glyphs.slice(start, start + 3).map((dots) => dots & 31)];
    }).join(""),
  );
}

/** As many random moves as can be made without ending the game. */
function crowd(size, seed) {
  const random = new Random(seed);
  const referee = new Referee(size);
  const board = new Board(size);
  while (board.result === "open") board.play(random.below(referee.blank.length));
  return board.moves.slice(0, -1);
}

describe("noughts and crosses on the board", () => {
  it("shows its buttons and its goal before it starts", () => {
    lay({ ...LARGEST, opponent: "easy", opponentFirst: true })
      .expect("Go 1< 2^ 3v 4>", "ENTER: put mark")
      .play("..")
      .expect("As X, line up 5", "ENTER: start");
  });

  it("marks the chosen row, lights the buttons that lead on, and takes the row back", () => {
    const table = lay({ moves: [0, 1, 2, 4] }).expect("OHO  O: row?", undefined, ".bb.");
    table.play("2").expect("OHO  O: column?", undefined, "b.b.");
    table.play("e").expect("OHO  O: row?");
    table.play("3").expect(undefined, "---  o0:00 x0:00");
  });

  it("refuses a full row, a taken cell and a cell off the board, and keeps the turn", () => {
    const table = lay({ moves: [0, 1, 2, 4] });
    for (const [keys, refusal] of [
      ["1", "Taken!"],
      ["22", "Taken!"],
      ["4", "Off board!"],
      ["34", "Off board!"],
    ])
      table.play(keys).expect(`OHO  ${refusal}`).play("..").expect("OHO  O: row?");
  });

  it("runs each player's clock, stops it in the menu, and keeps it over a power cut", () => {
    const table = lay().play("e (3000) 11 (61000)").expect(undefined, "'''  o0:03 x1:01");
    table.play("m (9000) m").expect(undefined, "'''  o0:03 x1:01");
    table.start().expect(undefined, "'''  o0:03 x1:01");
    table.play("(200000) e (200000) e (200000)").expect(undefined, "'''  o0:03 x 11m");
  });

  it("keeps two people's thinking time since the last move through a power cut", () => {
    lay().play("e 11 (24500)").start().expect(undefined, "'''  o0:00 x0:24");
  });

  it("names the quicker of two people after a draw", () => {
    const table = lay().play(`e . ${DRAW_KEYS}`).expect("8HQ  A draw", "XO'  ENTER: new", "bbrr");
    table.play("..").expect("8HQ  X quicker", "XO'  o0:01 x0:00");
  });

  describe("after a restart between two people", () => {
    /** O thinks for a second or so less than X, and something happens in O's time. */
    function verdictAfter(breakOff, crossesMs = 2000) {
      const table = lay().play(`e 11 (${crossesMs}) 22 (500)`);
      breakOff(table);
      return table.play("21 31 13 12 32 23 ..").rows[0];
    }

    it("names nobody if the lead is less than a power cut may have taken off the clock", () => {
      assert.equal(
        verdictAfter(() => {}),
        "8HQ  O quicker",
      );
      assert.equal(
        verdictAfter((table) => table.start()),
        "8HQ  A draw",
      );
      assert.equal(
        verdictAfter((table) => table.start(), 4000),
        "8HQ  O quicker",
      );
    });

    it("has lost nothing if the host paused the game first, as a page does when it is hidden", () => {
      const hide = (table) => {
        table.board.pause();
        table.start();
      };
      assert.equal(verdictAfter(hide), "8HQ  O quicker");
    });

    it("counts every power cut", () => {
      const cutTwice = (table) => table.start().wait(300).start();
      assert.equal(verdictAfter(cutTwice, 4000), "8HQ  A draw");
    });

    it("has lost nothing if the clock was paused, but may have once it has run again", () => {
      assert.equal(
        verdictAfter((table) => table.play("m (300)").start()),
        "8HQ  O quicker",
      );
      assert.equal(
        verdictAfter((table) => table.play("m (300) m (300)").start()),
        "8HQ  A draw",
      );
    });
  });

  it("says a cursor's keys and the count as a saved game opens, and to a player who waits", () => {
    const table = lay({ ...LARGEST, moves: [40] });
    const panel = () => table.rows.map((row) => row.slice(10)).join("|");
    const help = ["1< 4>|2^ 3v", "ENTER|puts", "5 in a|line"];
    assert.deepEqual(table.watch(5500, panel), help);
    assert.match(table.play("4").rows[1], />x0:0\d$/);
    assert.deepEqual(table.wait(4000).watch(5500, panel), help);

    const large = lay({ ...LARGEST, lcd: "20x4", moves: [40] });
    const hints = large.watch(5500, () => large.rows[3].slice(11));
    assert.deepEqual(hints, ["1<2^3v4>", "ENTER:put", "Line up 5"]);
  });

  it("moves its cursor by a keyboard's arrows, even those typed while the board thinks", () => {
    const setup = { ...LARGEST, opponent: "perfect", opponentFirst: false };
    const game = { ...NOUGHTS, fresh: { ...NOUGHTS.fresh, setup } };
    const table = new LiveTable({ games: [game], launch: { skipsWelcome: true, seed: 1 } });
    table.wait(500).type("e").type("{ArrowUp}{ArrowLeft}{ArrowLeft}e{ArrowDown}{ArrowRight}e");
    const [first, answer, second] = saved(table.wait(500)).game.moves;
    assert.deepEqual([first, second], [29, answer + 10]);
  });

  it("shows the whole of a winning line that fits, wherever the last mark went", () => {
    const table = lay({ ...sized(9, 9, 4), moves: [27, 28, 36, 37, 45, 46] }).play("13e");
    assert.deepEqual(readDots(table, 2), ["OX", "OX", "OX", "O."]);
  });

  it("goes down a winning line that is taller than the display, before it says who has won", () => {
    const moves = Array.from({ length: 16 }, (_, at) => 9 * (at >> 1) + (at % 2) * (2 + (at >> 2)));
    const table = lay({ ...sized(9, 9, 9), moves }).play("11111 3 e");
    const shown = [0, 800, 800].map((ms) => readDots(table.wait(ms), 6));
    assert.deepEqual(shown, [
      ["O.X...", "O.X...", "O..X..", "O..X.."],
      ["O..X..", "O..X..", "O...X.", "O...X."],
      ["O...X.", "O....X", "O....X", "O....."],
    ]);
  });

  it("blinks the winning line, and is not wiped by an early ENTER", () => {
    const table = lay({ moves: [0, 3, 4, 6] }).play("33 e");
    assert.deepEqual(readDots(table, 3), ["O..", "XO.", "X.O", "..."]);
    assert.deepEqual(readDots(table.wait(400), 3), ["...", "X..", "X..", "..."]);
  });

  it("gives a small board whole characters on a 20x4", () => {
    assert.deepEqual(lay({ lcd: "20x4", moves: [0, 4] }).play("2").rows, [
      "  1 2 3   O: column?",
      "1 O . .   >O 0:00",
      "2>1 X 3    X 0:00",
      "3 . . .   ENTER:back",
    ]);
  });

  it("moves a cursor round a larger board, and scrolls to keep it in view", () => {
    const table = lay(LARGEST).play("e e 4 3");
    assert.deepEqual(readDots(table, 9), [".........", "....O....", ".....#...", "........."]);
    table.expect("::::o::::^ o0:00", ':::::":::v>x0:00', "rrrr");
    table.play("e 3333 111111");
    assert.deepEqual(readDots(table, 9), ["........#", ".........", ".........", "........."]);
    assert.deepEqual(saved(table).game.moves, [40, 50]);
  });

  it("says how a game on the widest board ended, and lets its rows be scrolled", () => {
    const table = lay({ ...LARGEST, moves: [0, 1, 9, 10, 18, 19, 27, 28] }).play("13e");
    assert.deepEqual(readDots(table, 2), ["OX", "OX", "OX", "OX"]);
    assert.deepEqual(readDots(table.play("33"), 2), ["OX", "OX", "O.", ".."]);
    table.play("..").expect("O wins!", "ENTER: new game");
  });

  for (const [size, lcd] of [
    [sized(3, 4, 4), "16x2"],
    [sized(4, 4, 4), "16x2"],
    [sized(9, 3, 7), "16x2"],
    [sized(9, 7, 7), "20x4"],
  ]) {
    it(`draws every mark of a crowded ${describeSize(size)} on a ${lcd}, whatever the accents`, () => {
      for (let seed = 0; seed < 6; seed++) {
        const moves = crowd(size, seed);
        const table = lay({ ...size, lcd, moves, language: LANGUAGES[seed % 3] }).wait(450);
        const shown = readDots(table, size.width).slice(0, size.height).join("");
        assert.equal(shown, new Referee(size).after(moves));
      }
    });
  }

  it("has room beside every grid for its words, in every language", () => {
    for (const [key, text] of Object.entries(PANEL_TEXTS)) {
      for (const language of LANGUAGES) {
        const words = translate(text, language).replace(/^[ :]/, "O$&");
        assert.ok(words.length <= ({ taken: 6, toMove: 9, thinks: 9, put: 9 }[key] ?? 10), words);
      }
    }
  });

  it("has room for a cursor's help beside the widest grid, in every language", () => {
    for (const language of LANGUAGES)
      for (const text of SMALL_HELP.flat()) assert.ok(translate(text, language).length <= 6, text);
  });

  it("lets the board start, and counts no game as under way until a person has moved", () => {
    const table = lay({ opponent: "perfect", opponentFirst: true })
      .play("e")
      .expect(":o:  X: row?");
    assert.equal(saved(table).game, undefined);
    assert.equal(saved(table.play("11")).game.moves.length, 3);
  });

  it("keeps the best result against the board, and none against a person", () => {
    const best = (table) => translate(NOUGHTS.best(saved(table)), "en");
    assert.equal(best(lay({ moves: [0, 3, 1, 4] }).play("13")), "Best: -");
    assert.equal(
      best(
        lay({ opponent: "easy", moves: [0, 3, 1, 4] })
          .play("31")
          .expect("QQx  I win!"),
      ),
      "Best: -",
    );
    const table = lay({ opponent: "normal", moves: [0, 3, 1, 4] })
      .play("13")
      .expect("QQO  You win!");
    assert.equal(best(table), "Beat: normal");
    assert.equal(
      best(lay({ opponent: "perfect", moves: [0, 4, 3, 6, 2, 1] }).play("32")),
      "Drew: perfect",
    );
  });

  it("takes new options at once between games, and keeps the count within the board", () => {
    const table = lay().play("m 33").expect(">Two players").play("4").expect(">Board: easy");
    table
      .play("33 44")
      .expect(">Columns: 5")
      .play("33 44")
      .expect(">In a line: 5", "Only 5 fit in");
    table.play("22 +4(600)-4(100)").expect(">Columns: 4").play("33").expect(">In a line: 4");
    table.play("m").expect("Press a row 1-3,", "then column 1-4");
  });

  it("leaves a game under way alone when the options change", () => {
    const table = lay({ moves: [4] })
      .play("m 3333 4")
      .expect(">Columns: 4", "For new games");
    table.play("m").expect(":o:  X: row?");
    table.play("m 3 e 3e e").expect(":::: O: row?");
  });
});

describe("a saved game of noughts and crosses", () => {
  const setup = { ...LARGEST, opponent: "perfect", opponentFirst: true };
  const game = {
    setup,
    seed: 0x01020304,
    noughtsMs: 1000,
    crossesMs: 70_000,
    moves: [40, 0, 80],
    lostMs: [0, 2100],
  };
  const state = { setup: NOUGHTS.fresh.setup, best: { level: "easy", isWin: true }, game };
  function write(written) {
    const out = new Writer(200);
    NOUGHTS.write(written, out);
    return out.bytes;
  }

  const RELEASED_BYTES = [
    3, 3, 3, 2, 0, 1, 1, 1, 9, 9, 5, 3, 1, 4, 3, 2, 1, 232, 3, 0, 112, 17, 1, 3, 40, 0, 80,
  ];
  const read = (bytes) => NOUGHTS.read(new Reader(Uint8Array.from(bytes)));

  it("keeps the bytes of version 1.0.0, and adds what each clock may have lost", () => {
    assert.deepEqual([...write(state)], [...RELEASED_BYTES, 0, 0, 0, 52, 8, 0]);
    assert.deepEqual(read(write(state)), state);
  });

  it("opens whole from version 1.0.0, whose running clock may have been cut short", () => {
    assert.deepEqual(read(RELEASED_BYTES), state);
  });

  it("is refused if it cannot have been played", () => {
    for (const change of [
      { moves: [40, 40] },
      { moves: [81] },
      { moves: [0, 9, 1, 10, 2, 11, 3, 12, 4] },
      { setup: { ...setup, width: 4, height: 4 }, moves: [0] },
      { setup: { ...setup, width: 10 } },
      { crossesMs: 6_000_000 },
      { lostMs: [6_000_000, 0] },
    ]) {
      const bytes = write({ ...state, game: { ...game, ...change } });
      assert.throws(() => NOUGHTS.read(new Reader(bytes)), /impossible/, JSON.stringify(change));
    }
  });
});
