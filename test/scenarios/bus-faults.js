import { saveLaunch } from "../../tools/hosts/launch.js";
import { aht20, attach, Expander, ssd1306 } from "../support/bus-devices.js";
import { expectEqual } from "../support/table.js";

function midGame(lay, options) {
  return lay({ secret: "0123", ...options })
    .start()
    .play("2e 44");
}

function expectSameGame(table) {
  return table.expect("01: 0100 2A0B", "Your guess: 0002", "rr..");
}

/** The LEDs over two seconds, from the start of a blink code. */
function readBlinks(table) {
  return table.watch(2000, () => table.leds).filter((leds) => leds !== "....");
}

export const BUS_FAULTS = {
  "the LCD is found at 0x3F and at the last address of the search"(lay) {
    for (const lcdAddress of [0x3f, 0x3e]) expectSameGame(midGame(lay, { quirks: { lcdAddress } }));
  },

  "an AiP31068 module and an MCP23008 backpack are found unaided, and lit"(lay) {
    for (const quirks of [
      { backpack: "aip31068", backlightAddress: 0x62 },
      { backpack: "aip31068", backlightAddress: 0x2d },
      { backpack: "mcp23008", lcdAddress: 0x20 },
    ]) {
      expectEqual(
        expectSameGame(midGame(lay, { quirks })).parts.isBacklightOn,
        true,
        "the backlight",
      );
    }
  },

  "on a shared bus the LCD is found and found again, and the others are only read"(lay) {
    const neighbours = [new Expander(0x20), aht20(), ssd1306()];
    const table = attach(lay({ secret: "0123", quirks: { lcdAddress: 0x26 } }), ...neighbours);
    expectSameGame(table.start().play("2e 44")).parts.setLcdPlugged(false);
    table.wait(1500).parts.setLcdPlugged(true);
    expectSameGame(table.wait(900));
    expectEqual(
      neighbours.map(({ writes }) => writes),
      [[], [], []],
      "what the others were sent",
    );
  },

  "a lone backpack that always reads 255 is driven all the same"(lay) {
    const table = lay({ secret: "0123" });
    table.parts.display.read = () => 255;
    // The search cannot know the state of its pins, and may upset the LCD before it starts it.
    table.switchOn().parts.lcd.violations.length = 0;
    expectSameGame(table.play("e 2e 44"));
  },

  "an expander with no LCD is not taken for one, away from the usual addresses"(lay) {
    const table = attach(lay({ quirks: { lcdAddress: "none" } }), new Expander(0x26));
    const blinks = readBlinks(table.switchOn());
    expectEqual(blinks.includes("rrrr"), true, "that the LEDs blink red");
  },

  "the longest writes get through on the slowest bus"(lay) {
    const table = lay({ wiring: { lcd: "20x4" } });
    saveLaunch(table.parts.flash, {}, { lcdSize: "20x4" });
    table.hold(5).switchOn().release(5);
    const pattern = "0123456789ABCDEFGHIJ";
    expectEqual(table.rows, ["LCD at 0x27", pattern, pattern, pattern], "the self-test");
    lay({ language: "sk" }).switchOn().expect("Vitaj v hre", "MasterMind");
  },

  "a slow clone is never written to while it is busy"(lay) {
    expectSameGame(midGame(lay, { quirks: { isSlowLcd: true } }).wait(5200));
  },

  "with no LCD the LEDs blink red twice, and one plugged in later is found"(lay) {
    const table = lay({ quirks: { lcdAddress: "none" } })
      .switchOn()
      .wait(800);
    expectEqual(readBlinks(table), ["rrrr", "rrrr"]);
    table.play("e 2").parts.setLcdPlugged(true);
    table.wait(900).expect(undefined, "Your guess: 0100", "....");
  },

  "an LCD that is unplugged and plugged back shows the same game within a second"(lay) {
    const table = midGame(lay);
    for (const awayMs of [1500, 30]) {
      table.parts.setLcdPlugged(false);
      table.wait(awayMs).parts.setLcdPlugged(true);
      expectSameGame(table.wait(900));
    }
  },

  "a shifted nibble phase heals within ten seconds, custom glyphs too"(lay) {
    const table = lay({ secret: "0123", language: "cs" }).start().play("2e");
    table.parts.lcd.injectNoise(4);
    table.player.play("4");
    expectEqual(table.rows[1] === "Tvůj tip: 0001", false, "that the noise did no harm");
    table.parts.lcd.glyphMemory.fill(0x1f);
    table.board.advance(9000);
    table.expect("01: 0100 2A0B", "Tvůj tip: 0001");
  },

  "a healthy display does not change while it is resynchronised"(lay) {
    const table = midGame(lay);
    const { bus, lcd } = table.parts;
    const [bytesBefore, changedAtUs] = [bus.byteCount, lcd.changedAtUs];
    for (let elapsedMs = 0; elapsedMs < 5400; elapsedMs++) {
      expectSameGame(table.wait(1));
      expectEqual(table.parts.isBacklightOn, true, "the backlight");
    }
    expectEqual(bus.byteCount - bytesBefore > 400, true, "that the display was rewritten");
    expectEqual(lcd.changedAtUs, changedAtUs, "the time of its last change");
  },

  "a reset in the middle of a byte, with SDA held low, ends in the same game"(lay) {
    const table = midGame(lay).wait(100);
    table.parts.lcd.injectNoise(0);
    table.parts.bus.holdData(7);
    table.board.reset();
    table.wait(700).expect("Welcome to").play("e").expect("01: 0100 2A0B", "Your guess: 0000");
  },

  "SDA held low in mid-game is clocked free"(lay) {
    const table = midGame(lay);
    table.parts.bus.holdData(5);
    table.play("3").wait(500).expect("01: 0100 2A0B", "Your guess: 0012");
  },

  "a shorted SDA blinks blue three times, and loses no press"(lay) {
    const table = midGame(lay);
    table.parts.bus.holdData(Number.POSITIVE_INFINITY);
    table.play("333").wait(1400);
    expectEqual(readBlinks(table), ["bbbb", "bbbb", "bbbb"]);
    table.parts.bus.holdData(0);
    table.wait(900).expect("01: 0100 2A0B", "Your guess: 0032", "rr..");
  },
};
