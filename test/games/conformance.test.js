import assert from "node:assert/strict";
import { announcement } from "../../mcu-app/console/screens/cards.js";
import { spriteOf } from "../../mcu-app/console/sprite.js";
import { GAMES } from "../../mcu-app/main.js";
import { checkListing, checkPlay } from "../support/conformance.js";

/** `npm run test:games` lets the monkey go on for much longer. */
const STEPS = 20;

describe("every listed game", () => {
  for (const game of GAMES) {
    it(`${game.name} has a number and a name of its own, and words that the display can show`, () => {
      checkListing(game, GAMES);
    });

    it(`${game.name} stands a monkey and power cuts, on both displays and in every language`, () => {
      checkPlay(game, GAMES, STEPS);
    });
  }
});

describe("the conformance test", () => {
  const counter = (shell) =>
    announcement(["Count it", "Počítaj", "Počítej"], "ENTER", () => shell.save(shell.state + 1));
  const SOUND = {
    number: 99,
    name: "counter",
    title: "Counter",
    help: ["Press", "Stlač", "Stiskni"],
    fresh: 0,
    write: (count, out) => out.number(count),
    read: (input) => input.number(),
    isUnderWay: () => false,
    best: () => "-",
    open: counter,
    restart: counter,
  };
  const OTHER = { ...SOUND, number: 98, name: "other" };
  const drawing = (draw) => ({ open: () => ({ draw, press() {} }) });
  const nineSprites = [..."abcdefghi"].map((letter) => spriteOf(letter));

  function check(change) {
    const game = { ...SOUND, ...change };
    checkListing(game, [game, OTHER]);
    checkPlay(game, [game, OTHER], STEPS);
  }

  it("passes a sound game, and a user's own in English alone", () => {
    check({});
    check({
      number: 100,
      help: "Press",
      ...drawing((frame) => frame.drawText(0, 0, "Count them")),
    });
  });

  for (const [fault, change, message] of [
    ["a number that is taken", { number: 98 }, /other has its number/],
    ["a name that is taken", { name: "other" }, /has its name/],
    ["a title that is too wide", { title: ["A", "B", "Sixteen columns!"] }, /over 15 columns/],
    ["help in English alone", { help: "Press" }, /not in three languages/],
    [
      "a screen in English alone",
      drawing((frame) => frame.drawText(0, 0, "Count them")),
      /only English here: Count them/,
    ],
    [
      "a letter that the LCD lacks, in one language",
      drawing((frame) => frame.drawText(0, 0, ["a", "b", "Ж"])),
      /"Ж" .* shows as "\?"/,
    ],
    [
      "nine sprites at once",
      drawing((frame) => nineSprites.map((shape, column) => frame.drawSprite(column, 0, shape))),
      /over 8 glyphs/,
    ],
    [
      "an exception on the larger display",
      drawing((frame) => assert.ok(frame.rows === 2, "too tall")),
      /too tall/,
    ],
    ["a screen that takes no key", { open: () => ({ draw() {} }) }, /dead end/],
    ["a save that is read wrongly", { read: (input) => input.number() >> 1 }, /another state/],
    [
      "a save that it cannot open",
      { open: (shell) => (shell.state > 0 ? assert.fail("no resuming") : counter(shell)) },
      /no resuming/,
    ],
  ]) {
    it(`fails a game with ${fault}`, () => assert.throws(() => check(change), message));
  }
});
