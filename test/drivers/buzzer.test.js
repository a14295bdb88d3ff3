import assert from "node:assert/strict";
import { PICO_WIRING } from "../../mcu-app/boards/wiring.js";
import { SAVED_CHOICES } from "../../mcu-app/console/settings.js";
import { Buzzer } from "../../mcu-app/drivers/buzzer.js";
import { EXAMPLE } from "../../mcu-app/games/example/index.js";
import { Reader } from "../../mcu-app/lib/bytes.js";
import { startRound } from "../../sim/arcade/round.js";
import { Breadboard } from "../../sim/parts/breadboard.js";
import { createPwmClass } from "../../sim/parts/pwm-class.js";
import Pilot from "../../tools/dev/players/example.js";
import { parseWiring } from "../../tools/wiring/parse.js";
import { listen } from "../support/listen.js";
import { MENU, virtualTable } from "../support/table.js";

const wiring = { buzzer: 26 };
const BEEPS = [440, 0, 440, 0, 440, 0, 880, 0];

/** A game that sounds one tone for ever, and throws at button 2. */
const drone = {
  draw(frame) {
    frame.top = "drone";
    frame.tone = 500;
  },
  press(key) {
    if (key === 2) throw new Error("broken");
  },
};
const DRONE = { ...EXAMPLE, open: () => drone };

function tableWith(game, options = {}) {
  return virtualTable({ wiring, ...options, chip: { games: [game], ...options.chip } }).start();
}

function bareBuzzer() {
  const parts = new Breadboard({ ...PICO_WIRING, ...wiring });
  return { parts, PWM: createPwmClass(parts, new Set([6])) };
}

describe("the buzzer's driver", () => {
  it("plays every pitch in its range, and takes anything else for silence", () => {
    const { parts, PWM } = bareBuzzer();
    const buzzer = new Buzzer(PWM, 26);
    const play = (tone) => {
      buzzer.play(tone);
      return parts.buzzer.hertz;
    };
    for (let tone = 100; tone <= 8000; tone++) assert.equal(play(tone), tone);
    for (const tone of [0, -1, 99, 8001, Number.NaN, Number.POSITIVE_INFINITY, undefined])
      assert.deepEqual([play(440.5), play(tone), parts.pins[26].chip], [440, 0, "low"]);
  });

  it("opens a new output for a new pitch, and for nothing else", () => {
    const { PWM } = bareBuzzer();
    const opened = [];
    class Counted extends PWM {
      constructor(options) {
        super(options);
        opened.push(options.hz);
      }
    }
    const buzzer = new Buzzer(Counted, 26);
    for (const tone of [600, 600, 0, 600, 700, 0, 0, 700]) buzzer.play(tone);
    assert.deepEqual(opened.slice(1), [600, 700]);
  });

  it("goes from pitch to pitch with no write, which would stall an ESP32", () => {
    const duties = [];
    class Recorder {
      write(duty) {
        duties.push(duty);
      }
    }
    const buzzer = new Buzzer(Recorder, 26);
    for (const tone of [600, 700, 800, 600, 0, 50]) buzzer.play(tone);
    assert.deepEqual(duties, [512, 0]);
  });
});

describe("the models of PWM and the buzzer", () => {
  it("refuse what one of the chips refuses", () => {
    const { PWM } = bareBuzzer();
    const old = new PWM({ pin: 26, hz: 440 });
    const output = new PWM({ from: old, hz: 880 });
    for (const [misuse, message] of [
      [() => old.write(1), /host data/],
      [() => new PWM({ from: old, hz: 440 }), /host data/],
      [() => output.write(1024), /invalid value/],
      [() => new PWM({ pin: 26, hz: 440 }), /in use/],
      [() => new PWM({ pin: 6, hz: 440 }), /in use/],
      [() => new PWM({ pin: 34, hz: 440 }), /can't configure/],
      [() => new PWM({ pin: 27, hz: 0 }), /invalid hz/],
      [() => new PWM({ pin: 27, hz: 50 }), /timer/],
      [() => new PWM({ pin: 27, hz: 440, resolution: 16 }), /resolution/],
      [() => [0, 1, 2, 3].map((pin) => new PWM({ pin, hz: 440 })), /no ledc channel/],
    ])
      assert.throws(misuse, message);
  });

  it("hear a pin's edges, and nothing but heat from a steady level", () => {
    const { parts } = bareBuzzer();
    for (let edge = 0; edge < 5; edge++) {
      parts.clock.advanceTo(500 * edge);
      parts.pins[26].chip = edge % 2 ? "low" : "high";
    }
    assert.deepEqual([parts.buzzer.hertz, parts.buzzer.isHeldOn], [1000, false]);
    parts.clock.advanceTo(100_000);
    assert.deepEqual([parts.buzzer.hertz, parts.buzzer.isHeldOn], [0, true]);
  });
});

describe("a board with a buzzer", () => {
  it("is silent in a menu, asleep, after a crash and without power", () => {
    const table = tableWith(DRONE, { chip: { onError() {} } });
    const toneAfter = (keys) => table.play(keys).parts.buzzer.hertz;
    assert.deepEqual(
      [toneAfter(""), toneAfter("m"), toneAfter("m"), toneAfter("g"), toneAfter("m")],
      [500, 0, 500, 0, 500],
    );
    assert.equal(table.wait(5 * 60_000).parts.buzzer.hertz, 0);
    assert.equal(toneAfter("3"), 500);
    assert.equal(toneAfter("2"), 0);
    table.expect("The game failed:").start();
    assert.equal(toneAfter(""), 500);
    table.board.powerOff();
    assert.equal(table.parts.buzzer.hertz, 0);
  });

  it("is muted in the games list's Settings, through a power cut too", () => {
    const table = tableWith(DRONE);
    table.play("g 2 e 2").expect(">Sound: on").play("e").expect(">Sound: off");
    assert.deepEqual(listen(table.start().expect("drone"), 500), []);
    assert.deepEqual(listen(table.play("g 2 e 2 e m"), 500), [500]);
  });

  it("takes settings that were saved before there was sound for unmuted", () => {
    const choices = SAVED_CHOICES.read(new Reader(Uint8Array.of(1, 0, 0, 5)));
    assert.deepEqual([choices.lastGame, choices.isMuted], [5, false]);
  });

  it("beeps the countdown, again after a pause, and falls at a loss", () => {
    const table = tableWith(EXAMPLE).wait(500);
    assert.deepEqual(listen(table.hold(5), 1700), BEEPS);
    table.release(5).play("m").wait(400);
    assert.deepEqual(listen(table.hold(5), 1700), BEEPS);
    assert.deepEqual(listen(table.release(5), 15_000), [392, 370, 349, 330, 0]);
  });

  it("rises at a win", () => {
    const table = tableWith(EXAMPLE).wait(500);
    startRound(table.board);
    new Pilot().play(table.board, ({ leds }) => new Set(leds).size === 4, 30_000);
    assert.deepEqual(listen(table, 2000), [523, 659, 784, 1047, 880, 1047, 0]);
  });

  it("has Mastermind as it is without one: the same menu, and a silent win", () => {
    const [table, plain] = [wiring, {}].map((own) =>
      virtualTable({ secret: "1234", wiring: own }).start(),
    );
    for (const key of `m${"3".repeat(13)}m`)
      assert.deepEqual(table.play(key).rows, plain.play(key).rows);
    assert.deepEqual(listen(table.play("=1234").wait(400).hold(5), 3000), []);
    assert.deepEqual(table.rows, plain.play("=1234").wait(400).hold(5, 3050).rows);
  });

  it("sounds it in the self-test, between the LEDs and the buttons", () => {
    const table = virtualTable({ wiring })
      .start()
      .play(`${MENU.selfTest} ${"2".repeat(13)}`);
    assert.equal(table.expect("Buzzer: a tone").parts.buzzer.hertz, 880);
    assert.equal(table.play("2").expect("Test the buttons").parts.buzzer.hertz, 0);
  });

  for (const [what, buzzer] of [
    ["an LED's", 7],
    ["a button's", 18],
    ["input-only", 34],
    ["missing", 99],
  ]) {
    it(`names a pin that is ${what}, and plays on`, () => {
      const table = virtualTable({ secret: "1234", wiring: { buzzer }, chip: { onError() {} } });
      table.switchOn().expect("Bad buzzer pin:").wait(1000).play("e e =1243e");
      assert.equal(table.expect("01: 1243 2A2B").leds, "rrbb");
    });
  }
});

describe("a board with no buzzer", () => {
  it("plays a game that has sound, and offers no setting for it", () => {
    const table = tableWith(DRONE, { wiring: {} }).expect("drone");
    assert.deepEqual(
      table.parts.pins.filter(({ wave }) => wave),
      [],
    );
    const settings = [..."e33333"].map((key, at) => table.play(at ? key : "g 2 e").rows[0]);
    assert.deepEqual(settings, [
      ">Language: EN",
      ">Display: 16x2",
      ">LEDs: cathode",
      ">Self-test",
      ">Reset",
      ">Language: EN",
    ]);
  });
});

describe("the wiring key buzzer", () => {
  const read = (buzzer, target) =>
    parseWiring(Buffer.from(JSON.stringify({ buzzer })), "w", target);

  it("takes the pins that the building guide names, and null for none", () => {
    assert.equal(read("GP26", "pico").buzzer, 26);
    assert.equal(read(0, "pico").buzzer, 0);
    assert.equal(read(15, "esp32").buzzer, 15);
    assert.equal(read(14, "esp32/esp32s3").buzzer, 14);
    assert.equal(read(null, "pico").buzzer, undefined);
  });

  it("is checked like any other pin", () => {
    assert.throws(() => read(6, "pico"), /"buzzer".*GPIO 6 is used twice.*free pin \(0, 1, 2/);
    assert.throws(() => read(34, "esp32"), /GPIO 34 is input-only.*free pin \(5, 15\)/);
    assert.throws(() => read(12, "esp32"), /GPIO 12 is a strapping pin/);
    assert.throws(() => read([26], "pico"), /"buzzer": \[26\] is not a pin/);
  });
});
