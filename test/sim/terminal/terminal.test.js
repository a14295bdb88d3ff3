import assert from "node:assert/strict";
import { sprite } from "../../../mcu-app/console/sprite.js";
import { PROGRAM } from "../../../mcu-app/main.js";
import { KeyEventReader } from "../../../sim/terminal/key-events.js";
import { PlainKeys } from "../../../sim/terminal/plain-keys.js";
import { View } from "../../../sim/terminal/view.js";
import { guideFor } from "../../../tools/hosts/guides.js";
import { actionTable, LiveTable } from "../../support/live.js";

describe("a terminal that sends characters alone", () => {
  /** Types each key, and lets that long pass after it. */
  function typist(table, locale) {
    const keys = new PlainKeys(table.live, table.keyboard, locale);
    return (text, gapMs = 150) => {
      for (const key of text) {
        const atMs = table.nowMs;
        table.hands.inTurn(() => keys.press(key, atMs));
        for (let ms = 0; ms < gapMs; ms++) {
          const { nowMs } = table.wait(1);
          table.hands.inTurn(() => keys.idle(nowMs));
        }
      }
      return table;
    };
  }

  const started = () => new LiveTable().type("e").wait(400);

  it("holds a button from its hold key until Space, or until its own key", () => {
    const table = actionTable();
    typist(table)("s d3+1-1", 200).settle();
    const tenths = table.edges.map(([button, isDown, atMs]) => [
      button,
      isDown,
      Math.round(atMs / 100),
    ]);
    assert.deepEqual(tenths, [
      [2, true, 10],
      [2, false, 12],
      [3, true, 14],
      [3, false, 16],
      [1, true, 20],
      [1, false, 24],
    ]);
  });

  it("holds a button without a break while its hold key repeats, and lets go when that ends", () => {
    const table = actionTable();
    const type = typist(table);
    type("f", 500);
    type("f".repeat(20), 33);
    assert.equal(table.edges.length, 1);
    type("f", 150);
    assert.deepEqual(table.edges[1].slice(0, 2), [4, false]);
    assert.equal(table.message, "");
  });

  it("holds a button in an action game while its digit or arrow repeats, but not for a mash", () => {
    for (const key of ["4", "ArrowRight"]) {
      const table = actionTable();
      const type = typist(table);
      type([key], 500);
      type(new Array(20).fill(key), 33);
      assert.deepEqual([table.edges.length, ...table.edges.at(-1).slice(0, 2)], [7, 4, true]);
      type([key], 150);
      assert.deepEqual([table.edges.length, ...table.edges.at(-1).slice(0, 2)], [8, 4, false]);
    }
    assert.equal(typist(actionTable())("4444", 110).settle().edges.length, 8);
  });

  it("leaves no button down in an action game when another key cuts a hold's repeats short", () => {
    for (const next of ["4", "ssss"]) {
      const table = actionTable();
      const type = typist(table);
      type("d", 500);
      type(`dddd${next}`, 33);
      const third = table.settle().edges.filter(([button]) => button === 3);
      assert.deepEqual(
        third.map(([, isDown]) => isDown),
        [true, false],
      );
    }
  });

  it("submits once for a repeating Enter, and piles up no taps for a repeating digit", () => {
    const table = started();
    const type = typist(table);
    assert.match(type("e".repeat(60), 33).rows[0], /^01: /);
    assert.ok(!type("2".repeat(90), 33).wait(300).hands.isBusy);
  });

  it("takes every digit that is pasted", () => {
    assert.equal(typist(started())("2".repeat(19), 0).settle().rows[1], "Your guess: 0900");
  });

  it("takes the top row of a Slovak or Czech keyboard for digits", () => {
    for (const [text, gapMs, guess, locale] of [
      ["+ľšč", 150, "1111"],
      ["++ě", 0, "2100"],
      ["+", 800, "1000"],
      ["+", 0, "1000", "cs_CZ.UTF-8"],
      ["=+íéř", 150, "1905"],
      ["=ťžýá", 150, "5678"],
    ]) {
      const table = started();
      assert.equal(typist(table, locale)(text, gapMs).settle().rows[1], `Your guess: ${guess}`);
    }
  });
});

describe("what a terminal sends", () => {
  function read(...pieces) {
    const reader = new KeyEventReader();
    const events = [...pieces.flatMap((piece) => reader.read(piece)), ...reader.flush()];
    return events.map(({ key, action, finger }) => [key, action, finger].join(" ").trim());
  }

  it("is read as keys, even when a sequence comes in pieces", () => {
    assert.deepEqual(read("\x1b", "[A\x1bOB\x1b[3~ř\r\x7f\x03\x1b"), [
      ...["ArrowUp press", "ArrowDown press", "ř press", "Enter press"],
      ...["Backspace press", "Ctrl+c press", "Escape press"],
    ]);
  });

  it("has releases, repeats and the places of keys, once the terminal has granted them", () => {
    assert.deepEqual(read("\x1b[50u"), ["2 press"]);
    const sent = ["?31u", "50;;50u", "50;1:2;50u", "50;1:3u", "283::50;129;283u", "47:63;2;63u"];
    assert.deepEqual(
      read(...[...sent, "13u", "99;5u", "1;1:3A", "O"].map((end) => `\x1b[${end}`)),
      [
        ...["2 press key 50", "2 repeat key 50", "2 release key 50", "2 press key 283"],
        ...[
          "? press key 47",
          "Enter press key 13",
          "Ctrl+c press key 99",
          "ArrowUp release ArrowUp",
        ],
        "Blur press",
      ],
    );
  });
});

describe("the terminal's view", () => {
  const FLAG = sprite("P", "##### #...# ##### #.... #.... #.... #.... #....");
  const draw = ({ live }, columns, rows) =>
    new View(live, guideFor(PROGRAM)).draw({ columns, rows }, "");

  it("shows a sprite's dots as large as there is room for, and else its letter", () => {
    const table = actionTable((frame) => frame.drawSprite(0, 0, FLAG));
    const corner = (columns, rows, width, height) =>
      draw(table, columns, rows)
        .slice(1, 1 + height)
        .map((line) => line.slice(3, 3 + width));
    assert.deepEqual(corner(120, 30, 5, 4), ["█▀▀▀█", "█▀▀▀▀", "█    ", "█    "]);
    assert.deepEqual(corner(80, 24, 3, 4), ["▛▀▌", "▛▀▘", "▌  ", "▌  "]);
    assert.deepEqual(corner(80, 14, 3, 2), ["⡯⠭⠇", "⡇  "]);
    assert.deepEqual(corner(40, 24, 2, 1), ["P "]);
  });

  it("gives the keys and the help of the game that is open, under its rules", () => {
    const legend = (launch) => draw(new LiveTable({ launch }).wait(100), 80, 24).join("\n");
    const long = legend({ setup: { rules: { length: 5, digits: 6, repeat: true, tries: 12 } } });
    assert.match(
      long,
      /move the brackets[\s\S]*=12345[\s\S]*12 tries: 5 digits from 0 to 5, which may/,
    );
    const fishing = legend({ game: "fishing" });
    assert.match(fishing, /steer[\s\S]*Hold 4/);
    assert.doesNotMatch(fishing, /hint|guess/);
  });

  it("shows accents as letters, and gives the legend up before the board", () => {
    const table = new LiveTable({ launch: { language: "cs" } }).type("e");
    for (const [columns, rows] of [
      [80, 24],
      [80, 14],
      [50, 9],
      [30, 7],
      [22, 4],
    ]) {
      const lines = draw(table, columns, rows);
      assert.match(lines[2], /Tvůj tip: 0000/);
      assert.ok(lines.length <= rows);
      assert.equal(/quit/.test(lines.join()), rows > 7);
    }
  });
});
