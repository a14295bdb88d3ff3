import assert from "node:assert/strict";
import fc from "fast-check";
import { PICO_WIRING } from "../../../mcu-app/boards/wiring.js";
import { Display } from "../../../mcu-app/console/display/display.js";
import { wrap } from "../../../mcu-app/console/display/pager.js";
import { Frame } from "../../../mcu-app/console/frame.js";
import { linesScreen } from "../../../mcu-app/console/screens/list.js";
import { LANGUAGES, translate } from "../../../mcu-app/console/text.js";
import { Lcd } from "../../../mcu-app/drivers/lcd/lcd.js";
import { GAMES } from "../../../mcu-app/main.js";
import { Breadboard } from "../../../sim/parts/breadboard.js";
import { createDigitalClasses } from "../../../sim/parts/digital-class.js";
import { SLOWEST_RISE_NS } from "../../../sim/parts/i2c-bus.js";
import { createI2cClass } from "../../../sim/parts/i2c-class.js";
import { takeSnapshot } from "../../../sim/snapshot.js";

/** The display and its driver, with no game. `show` gives the rows, and the bytes that they took. */
function connect() {
  const { parts, lcd, flush } = connectDriver("usual");
  const display = new Display(lcd);
  return (top, bottom) => {
    display.show(Object.assign(new Frame(), { top, bottom }), true, 0);
    const bytes = flush();
    assert.deepEqual(parts.lcd.violations, []);
    return {
      rows: takeSnapshot(parts).lcd.map((row) => row.trimEnd()),
      bytes,
    };
  };
}

/** The driver alone, as an action game uses it. `flush` gives the bytes that a change took. */
function connectDriver(
  backpack,
  changeIo = (io) => io,
  quirks = { isSlowLcd: true },
  size = "16x2",
) {
  const wiring = { ...PICO_WIRING, backpack, lcd: size };
  const parts = new Breadboard(wiring, quirks);
  const claimed = new Set();
  const io = { ...createDigitalClasses(parts, claimed), I2C: createI2cClass(parts, claimed) };
  const lcd = new Lcd(changeIo(io), { ticks: () => Math.floor(parts.clock.nowUs / 1000) }, wiring);
  const service = () => parts.clock.advanceTo(1000 * lcd.service() + parts.clock.nowUs);
  parts.setPower(true);
  while (parts.clock.nowUs < 500_000) service();
  lcd.service();
  function flush() {
    const before = parts.bus.byteCount;
    while (lcd.isDrawing) service();
    return parts.bus.byteCount - before;
  }
  return { parts, lcd, flush };
}

describe("the LCD driver", () => {
  const SET_UPS = [
    ["usual", { isSlowLcd: false, riseNs: 0 }],
    ["usual", { isSlowLcd: true, riseNs: 0 }],
    ["usual", { isSlowLcd: true, riseNs: SLOWEST_RISE_NS }],
    ["mjkdz", { isSlowLcd: true, riseNs: 0 }],
    ["mcp23008", { isSlowLcd: true, riseNs: 0 }],
    ["aip31068", { isSlowLcd: false, riseNs: 0 }],
  ];
  for (const [backpack, quirks] of SET_UPS) {
    const what = `a ${quirks.isSlowLcd ? "slow clone" : "usual LCD"} behind "${backpack}"`;
    it(`brings any rows and glyphs to ${what}, with a rise time of ${quirks.riseNs} ns`, () => {
      const { parts, lcd, flush } = connectDriver(backpack, undefined, quirks);
      const bytes = (minLength, maxLength) => fc.uint8Array({ minLength, maxLength, max: 3 });
      const rows = fc.array(bytes(0, 20), { minLength: 4, maxLength: 4 });
      fc.assert(
        fc.property(rows, fc.array(bytes(8, 8), { maxLength: 8 }), (codes, glyphs) => {
          for (const [row, line] of codes.entries()) lcd.setRow(row, line);
          for (const [slot, dots] of glyphs.entries()) lcd.setGlyph(slot, dots);
          flush();
          for (const [row, line] of codes.entries()) {
            assert.deepEqual(
              line.map((_, column) => parts.lcd.codeAt(row, column)),
              line,
            );
          }
          const dots = glyphs.flatMap((glyph) => [...glyph]);
          assert.deepEqual([...parts.lcd.glyphMemory.slice(0, dots.length)], dots);
        }),
      );
      assert.deepEqual(parts.lcd.violations, []);
    });
  }

  it("sends a glyph once, even an empty one, and then only the rows of it that change", () => {
    const { parts, lcd, flush } = connectDriver("usual");
    const dots = new Uint8Array(8);
    lcd.setGlyph(7, dots);
    flush();
    assert.deepEqual(parts.lcd.glyphMemory.slice(56), dots);
    lcd.setGlyph(7, dots);
    assert.equal(flush(), 0);
    lcd.setGlyph(7, dots.fill(1, 2, 3));
    assert.equal(flush(), 13);
  });

  it("sends four bytes a character to an LCD that it has seen to be quick, and else five", () => {
    const bytesPerCharacter = (quirks) => {
      const { lcd, flush } = connectDriver("usual", undefined, quirks);
      const [few, more] = [1, 9].map((count) => {
        lcd.setRow(0, new Array(count).fill(0x30 + count));
        return flush();
      });
      return (more - few) / 8;
    };
    const rwGrounded = { rs: 0, e: 2, data: [4, 5, 6, 7], backlight: 3, backlightOn: "high" };
    const displays = [{}, { riseNs: 0 }, { isSlowLcd: true }, { backpack: rwGrounded }];
    assert.deepEqual(displays.map(bytesPerCharacter), [4, 4, 5, 5]);
  });

  it("sends a hurried screen in one go only where no press can be lost meanwhile", () => {
    const [logged, unlogged] = [{}, undefined].map((pinLog) => {
      const { lcd } = connectDriver("usual", (io) => ({ ...io, pinLog }));
      for (const row of [0, 1]) lcd.setRow(row, new Array(16).fill(0x41));
      lcd.hurry();
      let turns = 0;
      for (; lcd.isDrawing; turns++) lcd.service();
      return turns;
    });
    assert.deepEqual([logged, unlogged], [1, 2]);
  });

  it("reports a display that answers the search, but takes no longer write, as missing", () => {
    const { lcd } = connectDriver("usual", (io) => ({
      ...io,
      I2C: class extends io.I2C {
        write(bytes) {
          if (bytes.length > 1) throw new Error("write failed");
          super.write(bytes);
        }
      },
    }));
    assert.equal(lcd.fault, "missing");
  });

  it("reports a missing display, and throws nothing, if the chip refuses a pin or the bus", () => {
    class Refusing {
      constructor() {
        throw new RangeError("invalid pin");
      }
    }
    for (const name of ["Digital", "I2C"]) {
      const { lcd } = connectDriver("usual", (io) => ({ ...io, [name]: Refusing }));
      assert.deepEqual([lcd.fault, lcd.isDrawing], ["missing", false]);
    }
  });
});

describe("the LCD", () => {
  it("is sent the changed cells only", () => {
    const show = connect();
    show("01: 1234 0A2B", "Your guess: 0000");
    // The bus address, five bytes each for the cell's address and its character, and two of rest.
    assert.equal(show("01: 1234 0A2B", "Your guess: 0100").bytes, 13);
    assert.equal(show("01: 1234 0A2B", "Your guess: 0100").bytes, 0);
  });

  it("shows any text after any other, with up to eight kinds of accent", () => {
    const show = connect();
    const row = (letters) =>
      fc.string({ unit: fc.constantFrom(...letters), maxLength: 16 }).map((text) => text.trimEnd());
    const frames = fc
      .subarray([..."áäčďéěíĺľňóôŕřšťúůýžČŠŽ"], { maxLength: 8 })
      .chain((accents) => {
        const letters = [...accents, ..."ab0 "];
        return fc.tuple(row(letters), row(letters));
      });
    fc.assert(
      fc.property(frames, ([top, bottom]) =>
        assert.deepEqual(show(top, bottom).rows, [top, bottom]),
      ),
    );
  });

  it("shows a letter that has no glyph in its plain form", () => {
    const show = connect();
    assert.deepEqual(show("Ťah Ľavý Úloha", "Łódź „Straße“ 猫").rows, [
      "Tah Lavý Uloha",
      'Lódz "Strase" ?',
    ]);
    assert.deepEqual(show("Ťah".normalize("NFD"), "").rows, ["Tah", ""]);
    for (let code = 0xc0; code <= 0x17f; code++) {
      const letter = String.fromCharCode(code);
      const [plain, accent] = letter.normalize("NFD");
      if (accent) assert.ok([letter, plain].includes(show(letter, "").rows[0]), letter);
    }
  });

  it("shows every line of every game's help with all its accents, on a 20x4 too", () => {
    const { parts, lcd, flush } = connectDriver("usual", undefined, {}, "20x4");
    const display = new Display(lcd);
    for (const { help } of GAMES) {
      for (const language of LANGUAGES) {
        const screen = linesScreen(undefined, help);
        const frame = Object.assign(new Frame(), { columns: 20, rows: 4, language });
        for (const _ of wrap(translate(help, language), 19)) {
          screen.draw(frame);
          frame.translate();
          display.show(frame, true, 0);
          flush();
          const drawn = `${frame.top}\n${frame.bottom}`.replaceAll("~", " ").split("\n");
          const trimmed = (rows) => rows.map((row) => row.trimEnd()).filter(Boolean);
          assert.deepEqual(trimmed(takeSnapshot(parts).lcd), trimmed(drawn));
          screen.press(3);
        }
      }
    }
  });

  it("falls back on bare letters when the eight glyphs run out, and frees them after", () => {
    const show = connect();
    assert.deepEqual(show("šťúůý", "áäčďé").rows, ["šťúuy", "áäčďé"]);
    assert.deepEqual(show("ůý", "áäčďé").rows, ["ůý", "áäčďé"]);
  });
});
