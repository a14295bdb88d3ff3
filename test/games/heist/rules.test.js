import assert from "node:assert/strict";
import { HALL_PLANS, ROOMS } from "../../../mcu-app/games/heist/rules/castle.js";
import { Dialogue } from "../../../mcu-app/games/heist/rules/dialogue.js";
import { makeHall } from "../../../mcu-app/games/heist/rules/generate.js";
import * as H from "../../../mcu-app/games/heist/rules/hall.js";
import {
  ALL_CLUES,
  afterChase,
  afterHall,
  afterRoom,
  afterScene,
  enteringRoom,
  floorOf,
  isAtSafe,
  newHeist,
} from "../../../mcu-app/games/heist/rules/heist.js";
import { proveHall } from "../../../mcu-app/games/heist/rules/proof.js";
import { fits } from "../../../mcu-app/games/heist/rules/safe.js";
import { Walk } from "../../../mcu-app/games/heist/rules/walk.js";
import { HEIST } from "../../../mcu-app/games/index.js";
import { makeClues } from "../../../mcu-app/games/mastermind/clues.js";
import { codeOf } from "../../../mcu-app/games/mastermind/rules/code.js";
import { findWrongClue } from "../../../mcu-app/games/mastermind/rules/score.js";
import { Reader, Writer } from "../../../mcu-app/lib/bytes.js";
import { Random } from "../../../mcu-app/lib/random.js";
import { finish } from "../../../mcu-app/lib/task.js";
import { codesThatFit } from "./whole-heist.js";

const { code, clues } = finish(makeClues(1, ROOMS.length));
const FRESH = newHeist(1, code, clues);
const ROUTE = { left: 3, right: 11, start: 8, facing: -1, stepsPerCell: 6, sight: 2 };

const thing = (cell, look, trigger, effect, value = 0, terms = {}) => ({
  cell,
  look,
  trigger,
  effect,
  value,
  ...terms,
});
const LOCK = thing(H.DOOR_CELL, H.GATE, H.TOUCHED, H.OPENS_DOOR, H.FOR_GOOD, { needs: H.KEY });
const CHEST = thing(2, H.CHEST, H.USED, H.GIVES_ITEM, H.KEY);
const plate = (steps) => thing(1, H.PLATE, H.TOUCHED, H.OPENS_DOOR, steps);
const hallOf = (parts) => ({ things: [], routes: [], covers: [], hasDoor: false, ...parts });

function walkTo(walk, cell) {
  while (walk.cell !== cell && walk.move(Math.sign(cell - walk.cell)));
  return walk;
}

function wait(walk, steps) {
  for (let step = 0; step < steps; step++) walk.step();
  return walk;
}

describe("a hall of the heist", () => {
  it("keeps a locked door shut until the key is brought, and takes the key", () => {
    const walk = walkTo(new Walk(hallOf({ things: [LOCK, CHEST], hasDoor: true }), FRESH), 15);
    assert.deepEqual([walk.cell, walk.bag, walk.refused], [13, 0, LOCK]);
    walkTo(walk, 2).use();
    assert.equal(walk.bag, H.KEY);
    assert.equal(walkTo(walk, 15).cell, 15);
    assert.deepEqual(walk.footing, { place: 0, bag: 0, coins: 0, spent: 3, isDoorOpen: true });
  });

  it("opens a plate's door for a while, as often as it is trodden on, and never shuts it on the player", () => {
    const walk = new Walk(hallOf({ things: [plate(10)], hasDoor: true }), FRESH);
    assert.equal(walkTo(wait(walkTo(walk, 13), 10), 15).cell, 13);
    walkTo(wait(walkTo(walk, 1), 9), H.DOOR_CELL);
    assert.equal(walk.footing.isDoorOpen, false);
    assert.ok(wait(walk, 50).openSteps > 0);
  });

  it("leaves a key out of reach until its lever is pulled", () => {
    const key = thing(2, H.ITEM, H.TOUCHED, H.GIVES_ITEM, H.KEY, { waitsFor: 1 });
    const walk = new Walk(hallOf({ things: [key, thing(9, H.LEVER, H.USED, H.RELEASES)] }), FRESH);
    assert.equal(walkTo(walkTo(walk, 9), 0).bag, 0);
    walkTo(walk, 9).use();
    assert.equal(walkTo(walk, 2).bag, H.KEY);
  });

  it("starts a talk about a thing that is seen, once, and only from shelter", () => {
    const portrait = thing(7, H.PORTRAIT, H.SEEN, H.STARTS_TALK);
    const routes = [{ ...ROUTE, facing: 1 }];
    const walk = new Walk(hallOf({ things: [portrait], routes, covers: [5] }), FRESH);
    assert.equal(wait(walkTo(wait(walk, 1), 4), 1).call, undefined);
    assert.equal(wait(walkTo(walk, 5), 1).call, portrait);
    walk.call = undefined;
    assert.equal(wait(walk, 1).call, undefined);
  });

  it("has a guard see ahead of him, and neither behind him nor into a barrel", () => {
    const hall = hallOf({ routes: [ROUTE], covers: [5] });
    assert.ok(walkTo(new Walk(hall, FRESH), 6).chaser);
    const walk = wait(walkTo(new Walk(hall, FRESH), 5), 24);
    assert.deepEqual([walk.guards[0].cell, walk.chaser], [4, undefined]);
    assert.equal(walkTo(walk, 15).cell, 15);
  });

  it("has a guard stop before he turns, and keep to his route", () => {
    const walk = new Walk(hallOf({ routes: [ROUTE] }), FRESH);
    const [guard] = walk.guards;
    const cells = new Set();
    for (let step = 0; step < 400; step++) {
      const { facing, isTurning } = guard;
      cells.add(wait(walk, 1).guards[0].cell);
      assert.ok(guard.facing === facing || isTurning);
    }
    assert.deepEqual([Math.min(...cells), Math.max(...cells), walk.chaser], [3, 11, undefined]);
  });

  it("has a guard run down whoever he sees; an escape ends in the last barrel, and a capture at the way in", () => {
    const walk = walkTo(new Walk(hallOf({ routes: [ROUTE], covers: [5] }), FRESH), 6);
    while (!walk.isCornered) walk.step();
    assert.ok(walk.cell < 6 && walk.guards[0].cell === walk.cell + 1);
    const heist = { ...FRESH, ...walk.footing, coins: 10 };
    const ends = [true, false].map((hasEscaped) => afterChase(heist, hasEscaped));
    assert.deepEqual(
      ends.map(({ place, coins }) => [place, coins]),
      [
        [5, 5],
        [0, 0],
      ],
    );
  });

  const PASSABLE = { things: [LOCK, CHEST], routes: [ROUTE], covers: [6], hasDoor: true };
  const IMPOSSIBLE = {
    "a guard and no barrel": { covers: [] },
    "a barrel that the guard never passes": { covers: [2] },
    "no key": { things: [LOCK] },
    "its key behind the door": { things: [LOCK, { ...CHEST, cell: H.EXIT_CELL }] },
    "a key that waits for its own door": { things: [LOCK, { ...CHEST, waitsFor: 0 }] },
    "a door that shuts too soon": { things: [plate(40)] },
  };

  it("is proved passable with a barrel on the guard's route, and a key or time enough", () => {
    assert.ok(finish(proveHall(PASSABLE)));
    assert.ok(finish(proveHall({ ...PASSABLE, things: [plate(150)] })));
  });

  for (const [fault, change] of Object.entries(IMPOSSIBLE)) {
    it(`is rejected with ${fault}`, () =>
      assert.ok(!finish(proveHall({ ...PASSABLE, ...change }))));
  }

  it("has no two things or barrels in one cell", () => {
    for (let number = 0; number < 10; number++)
      HALL_PLANS.forEach((_, index) => {
        const { things, covers } = finish(makeHall(number, index));
        const cells = [...things.map(({ cell }) => cell), ...covers];
        assert.equal(new Set(cells).size, cells.length);
      });
  });
});

describe("the heist's dialogue", () => {
  const tableOf = (ids) => [...ids].map((id) => ({ id, text: id, durationMs: 1 }));
  const hear = (dialogue) => {
    const line = dialogue.take();
    return line ? line.id + hear(dialogue) : "";
  };
  const [ABC, XYZ] = [tableOf("abc"), tableOf("xyz")];

  it("plays its tables in turn: in order, from a line, or by id", () => {
    const dialogue = new Dialogue().inOrder(ABC).byId(XYZ, "y").inOrder(ABC, "b");
    assert.equal(hear(dialogue.inOrder(XYZ, "x", "y")), "abcybcxy");
  });

  it("plays any one line at random", () => {
    const heard = Array.from({ length: 30 }, (_, seed) =>
      hear(new Dialogue().atRandom(ABC, new Random(seed))),
    );
    assert.deepEqual([...new Set(heard)].sort(), ["a", "b", "c"]);
  });

  it("names a line that is missing", () => {
    assert.throws(() => new Dialogue().byId(ABC, "q"), /no line "q"/);
  });
});

describe("the heist's story", () => {
  function toBytes(state) {
    const out = new Writer(242);
    HEIST.write(state, out);
    return out.bytes;
  }

  /** Every checkpoint on the way to the safe, with a bit in `wins` for each room that is won. */
  function checkpoints(wins) {
    const passed = [FRESH];
    for (let heist = FRESH; heist.scenes.length > 0 || !isAtSafe(heist); passed.push(heist)) {
      const floor = floorOf(heist);
      if (heist.scenes.length > 0) heist = afterScene(heist);
      else if (heist.roomTries > 0) heist = afterRoom(heist, ((wins >> floor) & 1) === 1);
      else
        heist = HALL_PLANS[heist.hall + 1]?.floor > floor ? enteringRoom(heist) : afterHall(heist);
    }
    return passed;
  }

  it("brings all the clues to the safe whichever rooms are lost, and every loss costs money", () => {
    const coins = (wins) => checkpoints(wins).at(-1).coins;
    for (let wins = 0; wins < ALL_CLUES; wins++) {
      assert.equal(checkpoints(wins).at(-1).found, ALL_CLUES);
      assert.ok(coins(wins) <= coins(wins | (wins + 1)) && coins(wins) < coins(ALL_CLUES));
    }
  });

  it("reads back every checkpoint as it was saved", () => {
    const inHall = {
      ...FRESH,
      scenes: [],
      hall: 3,
      place: 5,
      bag: H.KEY,
      spent: 0x101,
      isDoorOpen: true,
    };
    const troubled = [
      { ...inHall, trouble: "seen" },
      { ...inHall, hall: 1, roomTries: 2, trouble: "roomLost" },
    ];
    for (const heist of [inHall, ...troubled, ...checkpoints(0), ...checkpoints(ALL_CLUES)])
      assert.deepEqual(HEIST.read(new Reader(toBytes({ best: 700, heist }))), { best: 700, heist });
  });

  it("opens a checkpoint of version 1.0.0 whole", () => {
    const bytes = Uint8Array.from(
      Buffer.from(
        "01bc020101009424e214010242160002e41200035f21000239190002720a0101030405013b010101010200020204",
        "hex",
      ),
    );
    const place = { hall: 4, place: 5, spent: 0x101, isDoorOpen: true, roomTries: 2 };
    const heist = {
      ...FRESH,
      ...place,
      found: 3,
      bag: H.KEY,
      coins: 315,
      scenes: ["won", "dumpling"],
    };
    assert.deepEqual(HEIST.read(new Reader(bytes)), { best: 700, heist });
  });

  it("refuses a checkpoint that the story could not go on from", () => {
    const faults = [
      { hall: HALL_PLANS.length + 1 },
      { hall: HALL_PLANS.length, scenes: [] },
      { code: "1123" },
      { clues: [{ ...clues[0], a: clues[0].a + 1 }, ...clues.slice(1)] },
      { roomTries: 1 },
      { scenes: ["won"] },
      { scenes: ["getaway"] },
      { place: H.DOOR_CELL },
      { trouble: "seen" },
      { trouble: "roomLost", scenes: [] },
      { trouble: "seen", scenes: [], hall: 1, roomTries: 1 },
    ];
    for (const fault of faults)
      assert.throws(
        () => HEIST.read(new Reader(toBytes({ heist: { ...FRESH, ...fault } }))),
        /impossible/,
      );
  });

  it("has six different clues that leave just the code", () => {
    for (let number = 0; number < 12; number++) {
      const made = finish(makeClues(number, ROOMS.length));
      assert.equal(new Set(made.clues.map(({ guess }) => guess)).size, 6);
      assert.deepEqual(codesThatFit(made.clues), [made.code]);
    }
  });

  it("ticks a clue just when Mastermind would score it so", () => {
    for (let number = 0; number < 10_000; number += 7)
      for (const clue of clues)
        assert.equal(fits(codeOf(number, 4), clue), findWrongClue(codeOf(number, 4), [clue]) < 0);
  });
});
