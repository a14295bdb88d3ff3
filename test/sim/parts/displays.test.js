import assert from "node:assert/strict";
import { PICO_WIRING } from "../../../mcu-app/boards/wiring.js";
import { FlashCache } from "../../../sim/emulator/flash-cache.js";
import { Breadboard } from "../../../sim/parts/breadboard.js";
import { createI2cClass } from "../../../sim/parts/i2c-class.js";

/** A display that is driven by hand, once it has had time to start. */
function connect(quirks, afterUs = 50_000) {
  const parts = new Breadboard(PICO_WIRING, quirks);
  const I2C = createI2cClass(parts, new Set());
  parts.setPower(true);
  parts.clock.advanceTo(afterUs);
  function transfer(address, act) {
    const i2c = new I2C({ data: 4, clock: 5, hz: 100_000, address, timeout: 10 });
    try {
      act(i2c);
    } finally {
      i2c.close();
    }
  }
  function read(address, length = 1) {
    const bytes = new Uint8Array(length);
    transfer(address, (i2c) => i2c.read(bytes));
    return [...bytes];
  }
  const write = (address, ...bytes) =>
    transfer(address, (i2c) => i2c.write(Uint8Array.from(bytes)));
  return { parts, read, write, reports: () => parts.lcd.violations.join("; ") };
}

describe("the bus model", () => {
  it("takes 94 to 103 µs a byte, by its rise time, and is at the slow end unless told", () => {
    const byteUs = [0, 200, 1000, undefined].map((riseNs) => {
      const { parts, read } = connect({ riseNs }, 0);
      read(0x27, 89);
      return Math.round(parts.clock.nowUs / (90 + 1 / 9));
    });
    assert.deepEqual(byteUs, [94, 96, 103, 103]);
  });

  it("cuts a write short when the whole of it outlasts the timeout", () => {
    const { parts, write } = connect({ riseNs: 200 }, 0);
    assert.throws(() => write(0x27, ...new Array(105).fill(0xff)), /write failed/);
    assert.deepEqual([parts.clock.nowUs, parts.bus.byteCount], [10_000, 104]);
  });
});

describe("the PCF8574 model", () => {
  it("reads a lit backlight's pin as low, so that writing it back puts the light out", () => {
    const { parts, read, write } = connect();
    assert.ok(parts.isBacklightOn);
    write(0x27, ...read(0x27));
    assert.ok(!parts.isBacklightOn);
  });

  it("reads what the LCD says while E and RW are high, once the LCD's supply is up", () => {
    assert.deepEqual(connect({}, 0).read(0x27), [0xf7]);
    const { read, write } = connect();
    assert.deepEqual(read(0x27), [0x27]);
    write(0x27, 0xfb, 0xfa);
    assert.deepEqual(read(0x27), [0xf2]);
    write(0x27, 0xfe);
    assert.deepEqual(read(0x27), [0x06]);
  });

  it("reports a data pin that is held low while the LCD drives it high", () => {
    const { write, reports } = connect();
    write(0x27, 0x0f);
    assert.match(reports(), /driven both ways/);
  });
});

describe("the MCP23008 model", () => {
  const quirks = { backpack: "mcp23008" };

  it("starts with its pins as inputs, and its pointer goes round", () => {
    const { parts, read, write } = connect(quirks);
    assert.deepEqual(read(0x27, 12), [0xff, 0, 0, 0, 0, 0, 0, 0, 0, 0x7a, 0, 0xff]);
    write(0x27, 0x09, 0x80);
    assert.ok(!parts.isBacklightOn);
    write(0x27, 0x00, 0x00);
    assert.ok(parts.isBacklightOn);
  });

  it("spills a long write into other registers, unless SEQOP is set", () => {
    for (const [iocon, iodir] of [
      [0x00, 0x33],
      [0x20, 0xff],
    ]) {
      const { parts, write } = connect(quirks);
      write(0x27, 0x05, iocon);
      write(0x27, 0x09, 0x11, 0x22, 0x33);
      assert.equal(parts.display.registers[0], iodir);
    }
  });
});

describe("the AiP31068 model", () => {
  const backpack = "aip31068";

  it("takes commands and data by their control bytes", () => {
    const { parts, write, reports } = connect({ backpack });
    write(0x3e, 0x00, 0x38, 0x0c);
    write(0x3e, 0x80, 0xc1, 0x40, 0x41, 0x80);
    assert.deepEqual([parts.lcd.codeAt(1, 1), parts.lcd.codeAt(1, 2), reports()], [0x41, 0x80, ""]);
  });

  it("reports a command that comes too soon after power-on or a clear", () => {
    for (const afterUs of [20_000, 50_000]) {
      const { write, reports } = connect({ backpack }, afterUs);
      write(0x3e, 0x00, 0x01, 0x0c);
      assert.match(reports(), /^write while busy/);
    }
  });

  it("locks up when it is read", () => {
    const { read, write } = connect({ backpack });
    assert.throws(() => read(0x3e), /read failed/);
    assert.throws(() => write(0x3e, 0x80), /write failed/);
  });
});

describe("the backlight chips' models", () => {
  /** Sends writes such as "0000 08aa" to a module's backlight chip, at a leisurely pace or not. */
  function setUp(backlightAddress, writes, pauseUs = 500) {
    const { parts, read, write, reports } = connect({ backpack: "aip31068", backlightAddress });
    for (const bytes of writes.split(" ")) {
      write(backlightAddress, ...Buffer.from(bytes, "hex"));
      parts.clock.advanceTo(parts.clock.nowUs + pauseUs);
    }
    return { isLit: parts.isBacklightOn, reports: reports(), read };
  }

  it("are dark if any step of the set-up is left out", () => {
    for (const [address, writes] of [
      [0x62, "0000 82ffffff 08aa"],
      [0x62, "0000 0815"],
      [0x6b, "0020 0430 0700"],
      [0x30, "064f 074f 084f 0415"],
      [0x2d, "01ff 02ff 03ff"],
    ]) {
      const steps = writes.split(" ");
      for (const skipped of [...steps, undefined]) {
        const { isLit, reports } = setUp(address, steps.filter((s) => s !== skipped).join(" "));
        assert.deepEqual([isLit, reports], [skipped === undefined, ""], `${writes} - ${skipped}`);
      }
    }
  });

  it("are not lit while a PCA9633 is inverted or blinks", () => {
    const white = "0000 82ffffff 08ff";
    const areLit = ["0120", "0110", "0120 067f"].map(
      (more) => setUp(0x60, `${white} ${more}`).isLit,
    );
    assert.deepEqual(areLit, [true, false, false]);
  });

  it("report PWM that is set before a PCA9633's oscillator runs, and a reserved control byte", () => {
    assert.match(setUp(0x60, "0000 02ff", 0).reports, /oscillator/);
    for (const control of ["0d", "12", "22"])
      assert.match(setUp(0x60, control).reports, /reserved/);
  });

  it("go round the registers that a PCA9633's control byte chooses", () => {
    assert.deepEqual(setUp(0x60, "8c").read(0x60, 3), [0xe0, 0x91, 0x05]);
    assert.deepEqual(setUp(0x60, "c7").read(0x60, 3), [0x00, 0xff, 0x00]);
  });

  it("report an SN3193 that gives the backlight more than 10 mA", () => {
    assert.match(setUp(0x6b, "0020 04ff 0700").reports, /too much current/);
    assert.equal(setUp(0x6b, "0020 0304 04ff 0700").reports, "");
  });
});

describe("the flash cache model", () => {
  const FLASH = 0x1000_0000;
  const WAY_BYTES = 8192;

  function countMisses(cache, ...addresses) {
    cache.stallCycles = 0;
    for (const address of addresses) cache.touch(address);
    return cache.stallCycles / 56;
  }

  it("misses once for each eight bytes of flash, never for RAM, and again once emptied", () => {
    const cache = new FlashCache();
    assert.equal(countMisses(cache, FLASH, FLASH + 6, FLASH + 8, FLASH, 0x2000_0000), 2);
    cache.empty();
    assert.equal(countMisses(cache, FLASH), 1);
  });

  it("holds two lines that are 8 KB apart, and drops the older for a third", () => {
    const cache = new FlashCache();
    const [a, b, c] = [0, 1, 2].map((way) => FLASH + way * WAY_BYTES);
    assert.equal(countMisses(cache, a, b, a, b, a), 2);
    assert.equal(countMisses(cache, c, a), 1);
    assert.equal(countMisses(cache, b), 1);
  });
});
