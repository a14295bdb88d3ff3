import assert from "node:assert/strict";
import { ESP32_WIRING, PICO_WIRING } from "../../../mcu-app/boards/wiring.js";
import { Buttons } from "../../../mcu-app/drivers/buttons/buttons.js";
import { Random } from "../../../mcu-app/lib/random.js";
import { Breadboard } from "../../../sim/parts/breadboard.js";
import { createDigitalClasses } from "../../../sim/parts/digital-class.js";
import { MessageQueue } from "../../../sim/parts/message-queue.js";
import { VirtualPinLog } from "../../../sim/parts/pin-log.js";
import { pulse } from "../../scenarios/buttons.js";

/** The driver alone, scanned only when it asks. Times are milliseconds since `start` ended. */
class Bench {
  events = [];
  scanCount = 0;
  #messages = new MessageQueue();
  #dueUs = 0;
  #zeroTicks = 0;

  constructor({ hasLog, wiring, quirks, firstTick = 0 }) {
    this.parts = new Breadboard({ ...(hasLog ? PICO_WIRING : ESP32_WIRING), ...wiring }, quirks);
    this.ticksAt = (atUs) => (firstTick + Math.floor(atUs / 1000)) | 0;
    this.io = createDigitalClasses(this.parts, new Set(), (call) => this.#messages.post(call));
    if (hasLog) this.io.pinLog = new VirtualPinLog(this.parts, this.ticksAt);
  }

  get ticks() {
    return this.ticksAt(this.parts.clock.nowUs);
  }

  /** What has happened since the last look. */
  get news() {
    return this.events.splice(0).join(", ");
  }

  switchOn(wiring = this.parts.wiring) {
    this.parts.setPower(true);
    this.buttons = new Buttons(this.io, { ticks: () => this.ticks }, wiring, {
      onEdge: () => this.#scan(),
      onStart: (isEnterHeld) => this.events.push(isEnterHeld ? "start with ENTER" : "start"),
      onButton: (button, isDown, atTicks) =>
        this.events.push(`${isDown ? "+" : "-"}${button} ${(atTicks - this.#zeroTicks) | 0}`),
      onStuck: (button, standIn) => this.events.push(`${standIn} for ${button}`),
    });
    return this;
  }

  start() {
    assert.equal(this.switchOn().run(200).news, "start");
    this.#zeroTicks = this.ticks;
    return this;
  }

  pulse(button, afterMs, durationMs) {
    pulse(this, button, afterMs, durationMs);
    return this;
  }

  /** A turn that scans and then blocks. The timer is served next, before any message. */
  stall(durationMs) {
    this.#scan();
    this.parts.clock.advanceTo(this.parts.clock.nowUs + 1000 * durationMs);
    return this;
  }

  run(durationMs) {
    const { clock } = this.parts;
    for (const endUs = clock.nowUs + 1000 * durationMs; clock.nowUs < endUs; ) {
      if (this.#dueUs <= clock.nowUs) this.#scan();
      if (!this.#messages.isEmpty) this.#messages.runOne();
      else clock.advanceTo(Math.min(endUs, this.#dueUs, clock.nextAppointmentUs));
    }
    return this;
  }

  #scan() {
    this.scanCount++;
    this.buttons.scan();
    const dueInMs = (this.buttons.dueAtTicks - this.ticks) | 0;
    this.#dueUs = 1000 * (Math.floor(this.parts.clock.nowUs / 1000) + dueInMs);
  }
}

const withoutTimes = (news) => news.replace(/(?<=[+-]\d) -?\d+/g, "");

for (const hasLog of [true, false]) {
  const bench = (options) => new Bench({ hasLog, ...options });

  describe(`buttons on a chip with ${hasLog ? "a" : "no"} pin log`, () => {
    it("report a press within 6 ms, and date both changes from their first edges", () => {
      const board = bench().start().pulse(3, 10, 30);
      assert.equal(board.run(15).news, "");
      assert.ok(board.buttons.isConfirmingPress);
      assert.equal(board.run(1.1).news, "+3 10");
      assert.equal(board.run(100).news, "-3 40");
    });

    it("date a bouncing contact from its first edge, while the ticks wrap", () => {
      const board = bench({ quirks: { bounceMs: 20 }, firstTick: 2 ** 31 - 215 }).start();
      board.run(5).parts.buttons[1].setPressed(true);
      board.run(60).parts.buttons[1].setPressed(false);
      assert.equal(board.run(100).news, "+2 5, -2 65");
    });

    it("report changes in the order in which they began, not that in which they settled", () => {
      const board = bench().start().pulse(1, 0, 50).pulse(2, 51, 30);
      assert.equal(board.run(200).news, "+1 0, -1 50, +2 51, -2 81");
      board.pulse(4, 0, 3).pulse(4, 5, 3).pulse(4, 10, 60).pulse(2, 2, 30);
      assert.equal(board.run(200).news, "+4 200, +2 202, -2 232, -4 270");
    });

    it("are not held up by a pin that chatters", () => {
      const board = bench().start();
      for (let atMs = 0; atMs < 300; atMs += 2) board.pulse(1, atMs, 1);
      assert.equal(board.pulse(2, 100, 30).run(107).news, "+2 100");
      assert.equal(board.run(300).news, "-2 130");
    });

    it("do not date a press from the chatter long before it", () => {
      const board = bench().start();
      for (let atMs = 0; atMs < 1000; atMs += 2) board.pulse(1, atMs, 1);
      assert.equal(board.pulse(1, 1000, 50).run(1100).news, "+1 969, -1 1050");
    });

    it("take every 30 ms tap and no 4 ms spike, between display writes of 10 ms", () => {
      for (let atMs = 0; atMs < 11; atMs += 0.37) {
        const board = bench()
          .start()
          .pulse(2, atMs, 30)
          .pulse(5, atMs, 4)
          .pulse(2, atMs + 70, 30);
        for (let write = 0; write < 16; write++) board.stall(10).run(0.3);
        assert.equal(withoutTimes(board.news), "+2, -2, +2, -2", `at ${atMs} ms`);
      }
    });

    // With no log, a tap that the erase hides cannot be told from a spike.
    const tapMs = hasLog ? 30 : 80;
    it(`take a tap of ${tapMs} ms once, however it lies to an erase and however it bounces`, () => {
      for (const bounceMs of [0, 5, 15]) {
        for (let atMs = 0; atMs < 120; atMs += 0.7) {
          const board = bench({ quirks: { bounceMs } }).start();
          const { clock, buttons } = board.parts;
          clock.after(1000 * atMs, () => buttons[4].setPressed(true));
          clock.after(1000 * (atMs + tapMs), () => buttons[4].setPressed(false));
          const { news } = board.run(60).stall(45).run(200);
          assert.equal(withoutTimes(news), "+5, -5", `at ${atMs} ms, with ${bounceMs} of bounce`);
        }
      }
    });

    it("take no 4 ms spike, however it lies to an erase", () => {
      for (let atMs = 0; atMs < 80; atMs += 0.7) {
        const board = bench().start().pulse(5, atMs, 4);
        assert.equal(board.run(20).stall(45).run(200).news, "", `at ${atMs} ms`);
      }
    });

    it("take no spike for ENTER held at power-on", () => {
      for (let atMs = 90; atMs < 110; atMs++) {
        assert.equal(bench().pulse(5, atMs, 4).switchOn().run(300).news, "start");
      }
    });

    it("give no event for a button held at power-on until it has been let go", () => {
      const board = bench().pulse(5, 0, 300).pulse(5, 400, 30).switchOn();
      assert.equal(board.run(500).news, "start with ENTER, +5 400, -5 430");
    });

    it("refuse a pin that the chip does not have", () => {
      for (const pin of [-1, 45, 98]) {
        assert.throws(
          () => bench().switchOn({ ...PICO_WIRING, buttons: [0, 1, 2, 3, pin] }),
          /pin/,
        );
      }
    });
  });
}

describe("buttons while JavaScript cannot run", () => {
  it("are timed to the millisecond by a pin log, which tells every spike from a tap", () => {
    const random = new Random(9);
    const board = new Bench({ hasLog: true }).start();
    const expected = [];
    for (let step = 0; step < 400; step++) {
      const button = 1 + random.below(5);
      const atMs = 70 * step + random.below(8000) / 1000;
      const isTap = random.below(2) === 1;
      board.pulse(button, atMs, isTap ? 30 : (1 + random.below(4000)) / 1000);
      if (isTap)
        expected.push(`+${button} ${Math.floor(atMs)}`, `-${button} ${Math.floor(atMs) + 30}`);
    }
    while (board.ticks < 29_000) board.stall(random.below(400)).run(1 + random.below(20));
    assert.deepEqual(board.events, expected);
  });

  it("make no press of noise that overfills the log, and work afterwards", () => {
    const board = new Bench({ hasLog: true }).start();
    for (let atMs = 0; atMs < 380; atMs += 4.3) board.pulse(5, atMs, 2.2);
    assert.equal(board.stall(400).pulse(2, 20, 30).run(100).news, "+2 420, -2 450");
  });

  it("are scanned seldom when idle", () => {
    const board = new Bench({ hasLog: true }).start();
    const before = board.scanCount;
    assert.ok(board.run(10_000).scanCount - before <= 50);
  });
});

describe("a stuck button", () => {
  function stuck(...buttons) {
    const board = new Bench({ hasLog: true }).start();
    for (const button of buttons) board.parts.buttons[button - 1].setStuck(true);
    return board;
  }

  it("is given up after 20 s with no release, and counts again once it has come up", () => {
    const board = stuck(2);
    assert.equal(board.run(19_900).news, "+2 0");
    assert.equal(board.run(200).news, "4 for 2");
    board.parts.buttons[1].setStuck(false);
    board.pulse(2, 100, 30).pulse(4, 200, 800);
    assert.equal(withoutTimes(board.run(2000).news), "+2, -2, +4, -4");
  });

  it("has a minute if it is button 1, from the last chord", () => {
    const board = stuck(1).pulse(2, 50_000, 30);
    assert.equal(withoutTimes(board.run(109_000).news), "+1, +2, -2");
    assert.equal(board.run(2000).news, "4 for 1");
  });

  it("is pressed by a long press of its stand-in, whose short presses stay its own", () => {
    const board = stuck(4);
    assert.equal(board.run(21_000).news, "+4 0, 3 for 4");
    board.pulse(3, 0, 690).pulse(3, 1000, 900);
    assert.equal(board.run(1701).news, "+3 21000, -3 21690, +4 22700");
    assert.equal(board.run(500).news, "-4 22900");
  });

  it("does not share its stand-in with a second stuck button", () => {
    const board = stuck(2, 5);
    assert.equal(board.run(21_000).news, "+2 0, +5 0, 4 for 2, 3 for 5");
    board.pulse(3, 0, 800).pulse(4, 1000, 800);
    assert.equal(withoutTimes(board.run(2000).news), "+5, -5, +2, -2");
  });

  it("gets a new stand-in if the first sticks too", () => {
    const board = stuck(5);
    board.run(21_000).parts.buttons[3].setStuck(true);
    assert.equal(withoutTimes(board.run(21_000).news), "+5, 4 for 5, +5, 3 for 5, 2 for 4");
  });

  it("is not left down if it comes up while its stand-in is held", () => {
    const board = stuck(2).run(21_000).pulse(4, 0, 2000).run(1000);
    board.parts.buttons[1].setStuck(false);
    assert.equal(withoutTimes(board.run(2000).news), "+2, 4 for 2, +2, -2");
  });
});

describe("the model of the chip's inputs", () => {
  it("loses a fifth interrupt callback for good, which one callback for the bank avoids", () => {
    const parts = new Breadboard(PICO_WIRING);
    const messages = new MessageQueue();
    const { DigitalBank } = createDigitalClasses(parts, new Set(), (call) => messages.post(call));
    const heard = [];
    PICO_WIRING.buttons.forEach((pin, index) => {
      const pins = 1 << pin;
      const onReadable = () => heard.push(index + 1);
      new DigitalBank({ pins, mode: DigitalBank.InputPullUp, falls: pins, onReadable });
    });
    for (const buttons of [parts.buttons, [parts.buttons[4]]]) {
      for (const button of buttons) button.setPressed(true);
      for (const button of buttons) button.setPressed(false);
      while (!messages.isEmpty) messages.runOne();
    }
    assert.deepEqual(heard, [1, 2, 3, 4]);

    const board = new Bench({ hasLog: false, wiring: PICO_WIRING }).start();
    for (const button of [1, 2, 3, 4, 5]) board.pulse(button, 0, 30);
    assert.equal(board.run(7).news, "+1 0, +2 0, +3 0, +4 0, +5 0");
  });

  it("keeps a pin with 1 µF low for 30 to 50 ms, at each power-on and after each release", () => {
    const parts = new Breadboard(PICO_WIRING);
    const pin = parts.pins[PICO_WIRING.buttons[0]];
    const [button] = parts.buttons;
    button.fitCapacitor(1);
    function powerOn() {
      parts.setPower(true);
      pin.chip = "pullUp";
    }
    function tap() {
      button.setPressed(true);
      button.setPressed(false);
    }
    for (const act of [powerOn, tap, powerOn]) {
      act();
      const levels = [30_000, 20_000].map((waitUs) => {
        parts.clock.advanceTo(parts.clock.nowUs + waitUs);
        return pin.level;
      });
      assert.deepEqual(levels, [0, 1]);
    }
  });
});
