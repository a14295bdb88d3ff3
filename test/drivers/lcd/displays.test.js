import assert from "node:assert/strict";
import { PCF8574_ADDRESSES } from "../../../mcu-app/drivers/lcd/pcf8574.js";
import {
  aht20,
  attach,
  bareMcp23008,
  Expander,
  Sensor,
  ssd1306,
} from "../../support/bus-devices.js";
import { virtualTable } from "../../support/table.js";

const THIRD_MAP = { rs: 4, rw: 5, e: 7, data: [0, 1, 2, 3], backlight: 6, backlightOn: "high" };
const RW_GROUNDED = { rs: 0, e: 2, data: [4, 5, 6, 7], backlight: 3, backlightOn: "high" };
const named = (backpack, quirks) => ({ wiring: { backpack }, quirks });
const unaided = (backpack, quirks) => ({ quirks: { backpack, ...quirks } });

const DISPLAYS = {
  "the usual backpack": {},
  "the usual backpack with RW tied to ground": unaided(RW_GROUNDED, { lcdAddress: 0x3f }),
  "an mjkdz backpack": named("mjkdz", { lcdAddress: 0x20 }),
  "a backpack with the third pin map": named(THIRD_MAP, { lcdAddress: 0x38 }),
  "a backpack with shuffled pins and no RW": named({
    rs: 7,
    e: 0,
    data: [5, 1, 6, 2],
    backlight: 4,
    backlightOn: "low",
  }),
  "an MCP23008 backpack": named("mcp23008", { lcdAddress: 0x20 }),
  "an MCP23008 backpack, unaided": unaided("mcp23008", { lcdAddress: 0x21 }),
  "an AiP31068 with a PCA9633 at 0x60": named("aip31068"),
  "an AiP31068 with a PCA9633 at 0x62, unaided": unaided("aip31068", { backlightAddress: 0x62 }),
  "an AiP31068 with an SN3193": named("aip31068", { backlightAddress: 0x6b }),
  "an AiP31068 with an SN3193, unaided": unaided("aip31068", { backlightAddress: 0x6b }),
  "Grove's version 5, unaided": unaided("aip31068", { backlightAddress: 0x30 }),
  "DFRobot's RGB version 2, unaided": unaided("aip31068", { backlightAddress: 0x2d }),
};

const lay = (options, ...neighbours) =>
  attach(virtualTable({ secret: "9347", ...options }), ...neighbours);

function expectGame(table) {
  assert.ok(table.parts.isBacklightOn);
  return table.expect("01: 9436 1A2B", "Your guess: 0100", "rbb.");
}

function expectPlayable(table) {
  return expectGame(table.start().play("=9436e 2"));
}

function expectBlinkCode(table) {
  const seen = table.switchOn().watch(2000, () => table.leds);
  assert.deepEqual([...new Set(seen)].sort(), ["....", "rrrr"]);
}

function replug(table, awayMs) {
  table.parts.setLcdPlugged(false);
  table.wait(awayMs).parts.setLcdPlugged(true);
  // A display that cannot be read may be written to before it is ready, and ignores that.
  table.board.advance(900);
  if (awayMs < 200) table.parts.lcd.violations.length = 0;
  return table;
}

/** The states that the backlight goes through from now on, byte by byte. */
function watchBacklight({ parts }) {
  const states = [parts.isBacklightOn];
  const write = parts.bus.write.bind(parts.bus);
  parts.bus.write = (byte) => {
    const isTaken = write(byte);
    if (parts.isBacklightOn !== states.at(-1)) states.push(parts.isBacklightOn);
    return isTaken;
  };
  return states;
}

for (const [name, options] of Object.entries(DISPLAYS)) {
  describe(name, () => {
    it("shows a game, and shows it again after it has been unplugged", () => {
      const table = expectPlayable(lay(options));
      for (const awayMs of [1500, 30]) expectGame(replug(table, awayMs));
    });

    it("shows accents, and all four rows of a 20x4", () => {
      const table = lay({ ...options, language: "cs", wiring: { ...options.wiring, lcd: "20x4" } });
      assert.deepEqual(table.start().play("=9436e e =1234e").rows, [
        "03: 1234 0A2B",
        "02: 0000 0A0B",
        "01: 9436 1A2B",
        "Tvůj tip: 0000",
      ]);
    });

    it("is lit once, and stays lit through resets and refreshes", () => {
      const table = lay(options);
      const states = watchBacklight(table);
      table.start();
      for (let reset = 0; reset < 6; reset++) {
        // Each reset meets the display at another stage of its drawing.
        table.hold(2, 3 + 2 * reset).board.reset();
        table.release(2, 60 + reset).board.reset();
        table.wait(700).expect("Welcome to").play("e");
      }
      table.wait(6000);
      assert.deepEqual(states, [false, true]);
    });
  });
}

describe("a lone backpack that cannot be asked about its LCD", () => {
  const refusesReads = (chip) => {
    const start = chip.start.bind(chip);
    chip.start = (address, isRead) => !isRead && start(address);
  };
  const FLAWS = {
    "reads back what was written": (chip) => {
      const write = chip.write.bind(chip);
      let port = 0xff;
      chip.read = () => port;
      chip.write = (byte) => {
        port = byte;
        write(byte);
      };
    },
    "always reads 255": (chip) => Object.assign(chip, { read: () => 255 }),
    "always reads 0": (chip) => Object.assign(chip, { read: () => 0 }),
    "refuses to be read": refusesReads,
  };

  /** Nobody can know the state of its pins, so the search may upset the LCD before it starts it. */
  function settle(table, durationMs) {
    table.board.advance(durationMs);
    table.parts.lcd.violations.length = 0;
    return table;
  }

  for (const [flaw, spoil] of Object.entries(FLAWS)) {
    it(`plays at 0x27, 0x3F or the named address if it ${flaw}`, () => {
      const places = [
        { quirks: { lcdAddress: 0x27, backpack: RW_GROUNDED } },
        { quirks: { lcdAddress: 0x3f, isSlowLcd: true, riseNs: 0 } },
        { wiring: { lcdAddress: 0x22 } },
      ];
      for (const options of places) {
        const table = lay(options, aht20());
        spoil(table.parts.display);
        table.board.powerOn();
        expectGame(settle(table, 400).expect("Welcome to").play("e =9436e 2").wait(6000));
        table.board.reset();
        settle(table, 400).expect("Welcome to").play("e 2");
        table.parts.setLcdPlugged(false);
        table.wait(1000).parts.setLcdPlugged(true);
        expectGame(settle(table, 6000));
      }
    });
  }

  it("is not taken on trust at any other address", () => {
    const table = lay({ quirks: { lcdAddress: 0x22 } });
    refusesReads(table.parts.display);
    expectBlinkCode(table);
  });
});

describe("the displays", () => {
  it("are found at each of a PCF8574's sixteen addresses, with either common pin map", () => {
    assert.equal(new Set(PCF8574_ADDRESSES).size, 16);
    for (const lcdAddress of PCF8574_ADDRESSES) {
      for (const backpack of ["usual", "mjkdz"])
        expectPlayable(lay(unaided(backpack, { lcdAddress })));
    }
  });

  it("play with every mix of size, speed, LEDs and buttons", () => {
    for (let mix = 0; mix < 32; mix++) {
      const wiring = {
        lcd: mix & 1 ? "20x4" : "16x2",
        backpack: mix & 2 ? "mcp23008" : "usual",
        leds: mix & 4 ? "anode" : "cathode",
      };
      const buttonCircuit = mix & 8 ? "pull-down" : "pull-up";
      expectPlayable(lay({ wiring, quirks: { buttonCircuit, isSlowLcd: mix >= 16, riseNs: 0 } }));
    }
  });

  it("include one whose backlight is lit when low, once a pin map says so", () => {
    const backpack = { ...RW_GROUNDED, rw: 1, backlightOn: "low" };
    const unnamed = lay(unaided(backpack)).start().expect(undefined, "Your guess: 0000");
    assert.ok(!unnamed.parts.isBacklightOn);
    expectPlayable(lay(named(backpack)));
  });

  it("go dark on an idle board, stay dark if replugged, and wake", () => {
    const tables = [
      {},
      named("mcp23008"),
      ...[0x60, 0x6b, 0x30, 0x2d].map((at) => named("aip31068", { backlightAddress: at })),
    ].map((options) => expectPlayable(lay(options)));
    for (const table of tables) {
      assert.ok(!table.wait(301_000).parts.isBacklightOn);
      assert.ok(!replug(table, 500).parts.isBacklightOn);
      expectGame(table.play("2"));
    }
  });

  it("include an AiP31068 with no backlight chip: unaided, if a read does it no harm", () => {
    expectPlayable(lay(named("aip31068", { backlightAddress: "none" })));
    const table = lay(unaided("aip31068", { backlightAddress: "none" }));
    table.parts.display.locksUpWhenRead = false;
    expectPlayable(table);
  });

  it("include every AiP31068 module on the quickest bus, where a chip has least time", () => {
    for (const backlightAddress of [0x60, 0x6b, 0x30, 0x2d])
      expectPlayable(lay(unaided("aip31068", { backlightAddress, riseNs: 0 })));
  });

  it("include an MCP23008 however its two floating pins, GP0 and E, read at power-on", () => {
    for (const floating of [0x01, 0x04, 0x05]) {
      const table = lay(unaided("mcp23008", { lcdAddress: 0x20 }));
      table.parts.display.inputs |= floating;
      expectPlayable(table);
    }
  });

  it("include a named MCP23008 whose pins give no sign of an LCD", () => {
    const table = lay(named("mcp23008", { lcdAddress: 0x23 }), new Expander(0x20));
    table.parts.display.inputs = 0;
    expectPlayable(table);
  });

  it("are found when plugged in at any moment of the search", () => {
    for (let waitMs = 0; waitMs < 210; waitMs += 7) {
      const table = lay(named("mjkdz", { lcdAddress: "none" })).switchOn();
      table.wait(waitMs).parts.setLcdPlugged(true);
      table.wait(400).play("e").expect(undefined, "Your guess: 0000");
    }
  });
});

describe("a shared bus", () => {
  const noLcd = { quirks: { lcdAddress: "none" } };

  it("has nothing written to its other devices when the display is there", () => {
    for (const backpack of ["usual", "mjkdz", "mcp23008", "aip31068"]) {
      const neighbours = [new Expander(0x20), new Expander(0x27), aht20(), ssd1306()];
      const table = expectPlayable(lay(unaided(backpack, { lcdAddress: 0x26 }), ...neighbours));
      table.board.reset();
      table.board.advance(700);
      assert.equal(table.rows[0], "Welcome to");
      for (const { writes } of neighbours) assert.deepEqual(writes, []);
    }
  });

  it("gets its display back, with nothing written to the others while it was away", () => {
    const neighbours = [new Expander(0x20), aht20(), ssd1306()];
    const table = expectPlayable(lay({}, ...neighbours));
    expectGame(replug(table, 1500));
    for (const { writes } of neighbours) assert.deepEqual(writes, []);
  });

  const STRANGERS = {
    "relays that are off": () => new Expander(0x20),
    "relays at the AiP31068's address": () => new Expander(0x3e),
    "relays that are on": () => new Expander(0x21, { port: 0x00 }),
    "a switch that is closed": () => new Expander(0x26, { pins: (port) => port & ~0x20 }),
    "a switch that looks like a backlight": () =>
      new Expander(0x22, { pins: (port) => port & ~0x08 }),
    "a keypad with a key held between E and a data pin": () =>
      new Expander(0x26, { pins: (port) => ((port & 0x14) === 0x14 ? port : port & ~0x14) }),
    "a humidity sensor": aht20,
    "an OLED": ssd1306,
    "a chip that reads as zeros": () => new Sensor(0x26, [0]),
  };

  for (const [name, make] of Object.entries(STRANGERS)) {
    it(`with only ${name} blinks the code, and soon leaves that in peace`, () => {
      const stranger = make();
      const before = stranger.port === undefined ? undefined : stranger.read();
      const table = lay(noLcd, stranger);
      expectBlinkCode(table);
      const count = stranger.writes.length;
      table.wait(10_000);
      assert.equal(stranger.writes.length, count);
      assert.ok(count <= 100, `${count} writes`);
      assert.ok(stranger.writes.every((bytes) => bytes.length === 1));
      if (before !== undefined) assert.equal(stranger.read(), before);
    });
  }

  it("never drives the pins of an MCP23008 that shows no LCD, unless told to", () => {
    for (const inputs of [0x00, 0xff, 0x0f]) {
      const stranger = bareMcp23008(0x20, inputs);
      const before = [...stranger.registers];
      expectBlinkCode(lay(noLcd, stranger));
      assert.deepEqual([...stranger.registers], before);
    }
  });

  it("does not take a PCF8574 or an MCP23017 for a named MCP23008", () => {
    const mcp23017 = new Sensor(0x21, [0xff, 0xff, 0]);
    const relays = new Expander(0x20, { port: 0x0e });
    expectBlinkCode(lay(named("mcp23008", { lcdAddress: "none" }), relays, mcp23017));
    assert.equal(relays.port, 0x0e);
    assert.ok(mcp23017.writes.every((bytes) => bytes.length === 1));
  });

  it("does not take another chip at 0x60 for the backlight's", () => {
    const clockChip = new Sensor(0x60, [0x11, 0x00, 0xf8, 0x03]);
    for (const backlightAddress of [0x62, 0x6b, 0x30, 0x2d, "none"]) {
      expectPlayable(lay(named("aip31068", { backlightAddress }), clockChip));
    }
    assert.ok(clockChip.writes.every((bytes) => bytes.length === 1));
  });
});
