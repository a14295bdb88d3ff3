import assert from "node:assert/strict";
import { ActionScreen } from "../../mcu-app/console/action.js";
import {
  COUNTING_DOWN,
  MOVING,
  Scheduler,
  THINKING,
  WAITING,
} from "../../mcu-app/console/scheduler.js";

/**
 * Plays a timeline, a character a turn: "." is quiet, "p" has a press that is about to be confirmed,
 * "k" follows a key, "n" has a new screen, "b" finds the last frame still on the bus,
 * "d" draws a step, and "P" and "K" are "p" and "k" with a frame that has yet to be sent.
 * Gives each turn's work, with a "+" if it was allowed to draw.
 */
function play(activity, timeline, { saves = 0, preparations = 0, sliceMs = 4 } = {}) {
  let done;
  let turnMs;
  const does = (what, result) => {
    done.push(what);
    return result;
  };
  const work = {
    activity,
    think() {
      turnMs += does("think", sliceMs);
    },
    save: () => saves-- > 0 && does("save", true),
    prepare: () => preparations-- > 0 && does("prepare", true),
  };
  const lcd = {
    expectChange: () => does("wait"),
    service: () => does(lcd.isDrawing ? "send" : "idle", 5),
  };
  const scheduler = new Scheduler(work, {
    lcd,
    turnMs: () => turnMs,
    tidyUp: () => does("collect"),
  });
  scheduler.begin(false);
  return [...timeline].map((event) => {
    done = [];
    turnMs = 0;
    lcd.isDrawing = "bPK".includes(event);
    if ("kK".includes(event)) scheduler.noteKey();
    if (event === "n") work.screen = {};
    scheduler.begin("pP".includes(event));
    const mark = scheduler.mayDraw ? "+" : "";
    const restMs = scheduler.work("dK".includes(event));
    return mark + done.join(",") + (restMs === 1 ? ",rest" : "");
  });
}

function expectTurns(turns, expected) {
  assert.equal(turns.join(" "), expected);
}

describe("the scheduler", () => {
  it("sends, saves, works ahead and collects, in that order, and then idles", () => {
    const turns = play(WAITING, "bk...", { saves: 1, preparations: 1 });
    expectTurns(turns, "+send +save +prepare +collect +idle");
  });

  it("keeps work out of the way of a press", () => {
    expectTurns(play(WAITING, "pp.", { saves: 1 }), "+wait +wait +save");
  });

  it("lets a chattering pin hold work up for six turns at most", () => {
    const turns = play(WAITING, "pppppppp.p", { saves: 3 });
    expectTurns(turns, "+wait +wait +wait +wait +wait +wait +save +save +save +wait");
  });

  it("thinks for ten milliseconds between scans, ahead of saving but after sending", () => {
    expectTurns(play(THINKING, "b.", { saves: 1 }), "+send +think,think,think");
  });

  it("lets time pass during endless work on a host where code takes none", () => {
    assert.match(play(THINKING, ".", { sliceMs: 0 })[0], /^\+(think,){100}rest$/);
    const turns = play(WAITING, ".".repeat(200), { preparations: 200 });
    assert.equal(turns.filter((turn) => turn.endsWith("rest")).length, 2);
  });

  it("draws no frame of an action while a press is near or the last frame is going out", () => {
    expectTurns(play(MOVING, ".pb."), "+idle wait send +idle");
  });

  it("looks at the buttons between drawing a step and sending it, and lets a press join it", () => {
    expectTurns(play(MOVING, "db"), "+ send");
    expectTurns(play(MOVING, "dPK"), "+ wait +send");
  });

  it("saves during a countdown, but not while anything moves", () => {
    expectTurns(play(COUNTING_DOWN, ".", { saves: 1 }), "+save");
    expectTurns(play(MOVING, ".", { saves: 1 }), "+idle");
  });

  it("collects as an action opens, and never again while it moves", () => {
    expectTurns(play(MOVING, "n.k."), "+collect +idle +idle +idle");
  });

  it("collects after a key and on a new screen, once each", () => {
    expectTurns(play(WAITING, "k.n."), "+collect +idle +collect +idle");
  });
});

describe("an action that has been held up", () => {
  function stepsAfter(...waitsMs) {
    const action = { stepMs: 50, steps: 0, step: () => action.steps++ };
    const screen = new ActionScreen(action, assert.fail);
    for (const waitMs of waitsMs) screen.advance(waitMs);
    return action.steps;
  }

  it("catches up a short delay", () => assert.equal(stepsAfter(20, 180), 4));

  it("loses a long one, and does not run blind", () => assert.equal(stepsAfter(5000), 5));
});
