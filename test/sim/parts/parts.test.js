import assert from "node:assert/strict";
import { PICO_WIRING } from "../../../mcu-app/boards/wiring.js";
import { Breadboard } from "../../../sim/parts/breadboard.js";
import { VirtualClock } from "../../../sim/parts/clock.js";
import { createDigitalClasses } from "../../../sim/parts/digital-class.js";
import { E, Hd44780Model, RS } from "../../../sim/parts/hd44780.js";
import { createI2cClass } from "../../../sim/parts/i2c-class.js";

/** Drives the model's pins by hand, as figure 24 of the datasheet says. */
function bench({
  powerOnUs = 41_000,
  nibbles = [3, 3, 3, 2],
  firstWaitUs = 4200,
  isSlowClone = false,
} = {}) {
  const clock = new VirtualClock();
  const lcd = new Hd44780Model(clock, isSlowClone);
  const wait = (us) => clock.advanceTo(clock.nowUs + us);
  function nibble(pins, thenUs) {
    for (const state of [pins, pins | E, pins]) lcd.setPins(state);
    wait(thenUs);
  }
  function byte(value, select = 0, thenUs = 110) {
    nibble(select | (value >> 4), 1);
    nibble(select | (value & 15), thenUs);
  }
  lcd.powerOn(0);
  wait(powerOnUs);
  for (const [at, pins] of nibbles.entries()) nibble(pins, at === 0 ? firstWaitUs : 110);
  for (const command of [0x28, 0x0c, 0x06]) byte(command);
  return { lcd, byte, reports: () => lcd.violations.join("; ") };
}

describe("the HD44780 model", () => {
  it("shows what a careful driver writes, at the four rows' addresses", () => {
    const { lcd, byte, reports } = bench();
    [0x80, 0xc0, 0x94, 0xd4].forEach((command, row) => {
      byte(command + 1);
      byte(0x41 + row, RS);
    });
    assert.deepEqual(
      [0, 1, 2, 3].map((row) => lcd.codeAt(row, 1)),
      [0x41, 0x42, 0x43, 0x44],
    );
    assert.equal(reports(), "");
  });

  it("reports a start that is too early, too quick or wrong", () => {
    assert.match(bench({ powerOnUs: 30_000 }).reports(), /^write while busy/);
    assert.match(bench({ firstWaitUs: 4000 }).reports(), /^write while busy/);
    assert.match(bench({ nibbles: [3, 3, 2] }).reports(), /^wrong start sequence/);
  });

  it("loses the character after a clear on a slow clone", () => {
    for (const isSlowClone of [false, true]) {
      const { lcd, byte, reports } = bench({ isSlowClone });
      byte(0x01, 0, 2000);
      byte(0x41, RS);
      assert.deepEqual(
        [lcd.codeAt(0, 0), /busy/.test(reports())],
        [isSlowClone ? 0x20 : 0x41, isSlowClone],
      );
    }
  });

  it("reports a broken set-up or hold time", () => {
    for (const [states, report] of [
      [[RS | E], /^set-up time/],
      [[E, 1], /^hold time/],
      [[E, E | RS], /while E was high/],
    ]) {
      const { lcd, reports } = bench();
      for (const state of [0, ...states]) lcd.setPins(state);
      assert.match(reports(), report);
    }
  });
});

describe("the IO classes", () => {
  function connect() {
    const parts = new Breadboard(PICO_WIRING);
    const claimed = new Set();
    const I2C = createI2cClass(parts, claimed);
    parts.setPower(true);
    return {
      parts,
      ...createDigitalClasses(parts, claimed),
      open: (address) => new I2C({ data: 4, clock: 5, hz: 100_000, address }),
    };
  }

  it("throw at a pin that is in use, read the wrong way, or closed", () => {
    const { Digital, open } = connect();
    const led = new Digital({ pin: 6, mode: Digital.Output });
    assert.throws(() => led.read(), /can't read output/);
    assert.throws(() => new Digital({ pin: 6, mode: Digital.Output }), /in use/);
    assert.throws(() => new Digital({ pin: 34, mode: Digital.Output }), /input only/);
    open(0x27);
    assert.throws(() => new Digital({ pin: 4, mode: Digital.Output }), /in use/);
    led.close();
    assert.throws(() => led.write(1), /closed/);
  });

  it("throw at an address that is open or silent, but not for an empty write", () => {
    const { open } = connect();
    const nobody = open(0x3f);
    assert.throws(() => open(0x3f), /duplicate address/);
    assert.throws(() => nobody.read(new Uint8Array(1)), /read failed/);
    assert.doesNotThrow(() => nobody.write(new Uint8Array(0)));
  });

  it("take the whole timeout on a held bus", () => {
    const { parts, open } = connect();
    const i2c = open(0x27);
    parts.bus.holdData(1);
    assert.throws(() => i2c.read(new Uint8Array(1)), /read failed/);
    assert.equal(parts.clock.nowUs, 200_000);
  });
});
