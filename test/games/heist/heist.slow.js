/** The heist from end to end. `npm run test:games -- --grep heist` runs this alone. */
import assert from "node:assert/strict";
import { HALL_PLANS, ROOMS } from "../../../mcu-app/games/heist/rules/castle.js";
import { makeHall } from "../../../mcu-app/games/heist/rules/generate.js";
import { ROOM_PRIZE } from "../../../mcu-app/games/heist/rules/heist.js";
import { finish } from "../../../mcu-app/lib/task.js";
import { GAMES } from "../../../mcu-app/main.js";
import { readHall } from "../../../tools/dev/players/heist.js";
import { playHeist } from "./whole-heist.js";

const NUMBERS = 1000;

function assertFinished({ rooms, codes, loot }) {
  assert.deepEqual(
    rooms.map(({ game }) => game),
    ROOMS.map(({ game }) => game).filter((game) => GAMES.some(({ name }) => name === game)),
  );
  assert.equal(codes.length, 1, "the clues on the display leave one code");
  assert.ok(loot >= 0);
}

/** A sprite with no glyph would show as its letter. */
function assertGlyphsSuffice(view) {
  if (readHall(view)?.me !== undefined) assert.match(view.text(view.rows / 2), /^[ |$>\u2592]+$/);
}

describe("the heist", () => {
  it("has a proved layout of each hall for a thousand numbers, and they differ", () => {
    HALL_PLANS.forEach((_, index) => {
      const make = (number) => JSON.stringify(finish(makeHall(number, index)));
      const halls = Array.from({ length: NUMBERS }, (_, number) => make(number));
      assert.ok(new Set(halls).size > 50, `hall ${index} has few layouts`);
      assert.equal(make(1), halls[1]);
    });
  });

  it("is finished by a player who reads every line, and wins most rooms", () => {
    const played = playHeist({ onView: assertGlyphsSuffice });
    assertFinished(played);
    assert.ok(played.loot > 4 * ROOM_PRIZE, `the loot is ${played.loot}`);
    assert.ok(played.minutes > 8 && played.minutes < 20, `it took ${played.minutes} minutes`);
  });

  it("is finished with every cutscene skipped, and a power cut in every room", () => {
    assertFinished(playHeist({ seed: 2, lcd: "20x4", skips: true, cutsPower: true }));
  });

  it("is finished, poorly, with every room lost", () => {
    const played = playHeist({ seed: 3, skips: true, losesRooms: true });
    assertFinished(played);
    assert.ok(played.rooms.every(({ isWon }) => !isWon) && played.loot < 2 * ROOM_PRIZE);
  });
});
