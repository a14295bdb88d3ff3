import assert from "node:assert/strict";
import { readBoardSetup } from "../../../tools/cli/board-options.js";
import { UsageError } from "../../../tools/errors.js";
import { parseWiring } from "../../../tools/wiring/parse.js";

const parse = (keys) => parseWiring(Buffer.from(JSON.stringify(keys)), "pins.json", "pico");
const MAP = { rs: 4, rw: 5, e: 7, data: [0, 1, 2, 3], backlight: 6 };

function expectRefusal(act, reason) {
  assert.throws(act, (error) => error instanceof UsageError && reason.test(error.message));
}

describe("the choice of a display", () => {
  it("brings its usual address with it, in a wiring file and as an option", () => {
    for (const [backpack, address] of Object.entries({
      mjkdz: 0x27,
      aip31068: 0x3e,
      mcp23008: 0x20,
    })) {
      assert.equal(parse({ backpack: backpack.toUpperCase() }).lcdAddress, address);
      assert.equal(readBoardSetup({ backpack }).wiring.lcdAddress, address);
    }
    assert.equal(parse({ backpack: "mcp23008", lcdAddress: "0x24" }).lcdAddress, 0x24);
  });

  it("may be a pin map, with the names that modules and libraries use", () => {
    const spelt = { RS: "P4", RW: "p5", EN: 7, D4: 0, D5: "1", DB6: 2, DB7: 3, BL: 6 };
    for (const backpack of [MAP, spelt]) {
      assert.deepEqual(parse({ backpack }).backpack, { ...MAP, backlightOn: "high" });
    }
    const { backpack } = parse({ backpack: { ...MAP, rw: null, backlightOn: "LOW" } });
    assert.deepEqual([Object.hasOwn(backpack, "rw"), backpack.backlightOn], [false, "low"]);
  });

  it("is refused with the reason, if it cannot be", () => {
    for (const [backpack, reason] of [
      ["ssd1306", /"aip31068", "mcp23008", or a pin map such as/],
      [[0, 1], /or a pin map/],
      [{}, /lacks "rs"/],
      [{ ...MAP, data: undefined }, /lacks "d4"/],
      [{ ...MAP, e: 8 }, /"e" is 8, not a pin/],
      [{ ...MAP, e: [7] }, /"e" is \[7\], not a pin/],
      [{ ...MAP, e: 3 }, /"e" and "d7" are both on P3/],
      [{ ...MAP, en: 7 }, /gives "e" twice/],
      [{ ...MAP, d4: 0 }, /not both/],
      [{ ...MAP, data: [0, 1] }, /four pins/],
      [{ ...MAP, contrast: 1 }, /has no "contrast"/],
      [{ ...MAP, backlightOn: true }, /"high" or "low"/],
    ]) {
      expectRefusal(() => parse({ backpack }), reason);
    }
    expectRefusal(
      () => parse({ backpack: "aip31068", lcdAddress: 0x27 }),
      /is at 0x3E, never at 0x27/,
    );
    expectRefusal(
      () => readBoardSetup({ backpack: "mcp23008", lcdAddress: 0x3f }),
      /0x20 to 0x27, never/,
    );
  });
});
