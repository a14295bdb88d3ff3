import assert from "node:assert/strict";
import fc from "fast-check";
import { PROGRAM } from "../../../mcu-app/main.js";
import { Session } from "../../../sim/live/session.js";
import { ENTER } from "../../../sim/script/player.js";
import { guideFor } from "../../../tools/hosts/guides.js";
import { LiveTable, quickKeysStore } from "../../support/live.js";

const down = (key) => ({ kind: "key", key, finger: key });
const up = (finger) => ({ kind: "lift", finger });
const type = (text) => [...text].flatMap((key) => [down(key), up(key)]);
const click = (button) => [{ kind: "press", finger: "mouse", button }, up("mouse")];
const HELD_CHORD = [down("1"), ...type("2"), up("1")];

/** Plays gestures as a page sends them, from power-on, with quick keys. A number is a wait. */
function play(...steps) {
  const table = new LiveTable({ store: quickKeysStore() });
  const session = new Session(table.live, guideFor(PROGRAM));
  for (const step of steps.flat(2)) {
    if (typeof step === "number") table.wait(step);
    else session.take(step);
  }
  table.settle();
  const { message, pressed } = session.advance();
  return { rows: table.rows, message, pressed: pressed.includes(true) };
}

describe('what follows an "=" that is typed before the display shows a code', () => {
  /** The dots keep the board at its welcome for longer than any of these tests goes on pressing. */
  const EARLY = type("......e=1234");

  it("keeps a held chord, however soon after power-on it comes", () => {
    for (let lateMs = 0; lateMs <= 600; lateMs += 100) {
      const { rows } = play(type("e=1234e=5678e3"), lateMs, HELD_CHORD);
      assert.deepEqual(rows, ["01: 1234 0A2B", "Your guess: 5688"], `${lateMs} ms late`);
    }
  });

  it("is not overtaken by a click, a shortcut or the latch", () => {
    assert.equal(play(EARLY, click(ENTER)).rows[0], "01: 1234 0A2B");
    assert.equal(play(EARLY, type("e"), { kind: "play", key: "m" }).rows[0], ">New game");
    const latched = play(EARLY, type("e=5678e"), { kind: "toggleLatch" }, click(1));
    assert.equal(latched.rows[0], "01: 1234 0A2B");
  });

  it("keeps a long press long, a slip a slip, and two deliberate ENTERs two", () => {
    assert.equal(play(EARLY, down("2"), 450, up("2")).rows[1], "Your guess: 1134");
    assert.match(play(EARLY, type("e"), 120, type("e")).rows[0], /^01: /);
    assert.match(play(EARLY, type("e"), 550, type("e")).rows[0], /^02: /);
  });

  it("leaves no button down when the player leaves", () => {
    assert.ok(play(EARLY, down("2")).pressed);
    assert.ok(!play(EARLY, down("2"), { kind: "leave" }).pressed);
  });

  it("is forgotten at a power cut, and after a code that cannot be dialled", () => {
    const flip = [false, true].map((isOn) => ({ kind: "power", isOn }));
    const cut = play(EARLY, flip, type("e2"));
    assert.deepEqual([cut.rows[1], cut.message], ["Your guess: 0100", ""]);
    assert.match(play(type("em=1234e=5678e")).message, /no code to dial/);
  });

  it("ends as it does on a board that is ready", () => {
    const gesture = fc.constantFrom(
      ...[..."1234<>"].map(type),
      ...[1, 2, 3].map(click),
      type("=5081e"),
      HELD_CHORD,
      [down("3"), 450, up("3")],
      [type("2e"), 120, type("e")],
    );
    fc.assert(
      fc.property(fc.array(gesture, { maxLength: 6 }), (gestures) => {
        const ready = play(type("e"), 1000, type("=1234e"), ...gestures);
        assert.deepEqual(play(EARLY, type("e"), ...gestures), ready);
      }),
      { numRuns: 20 },
    );
  });
});
