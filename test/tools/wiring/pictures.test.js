import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { ESP32_S3_WIRING, ESP32_WIRING, PICO_WIRING } from "../../../mcu-app/boards/wiring.js";
import { listUsablePins } from "../../../tools/wiring/boards.js";
import { drawDiagrams, drawWiring } from "../../../tools/wiring/diagram.js";
import { TARGETS } from "../../../tools/wiring/targets.js";
import { MASTERMIND, scratchDir, succeed } from "../../support/commands.js";
import { TracedPicture } from "../../support/traced-picture.js";

const inDocs = (name) =>
  readFileSync(new URL(`../../../docs/wiring-${name}.svg`, import.meta.url), "utf8");

/** Follows every wire of the picture, and expects the wiring's circuit and nothing more. */
function assertShows(svg, wiring, { prefix = "GP", ledOhms = 330, pullDownOhms = 10_000 } = {}) {
  const picture = new TracedPicture(svg);
  const hasPullDowns = wiring.buttonWiring === "pull-down";
  const onRail = { GND: ["LCD GND"], "3V3": ["LCD VCC"] };
  picture.assertBuildable();
  assert.deepEqual(picture.joinedTo("LCD SDA"), [prefix + wiring.sda]);
  assert.deepEqual(picture.joinedTo("LCD SCL"), [prefix + wiring.scl]);
  for (let at = 0; at < 4; at++) {
    onRail[wiring.leds === "anode" ? "3V3" : "GND"].push(`LED ${at + 1} common`);
    for (const colour of ["red", "green", "blue"]) {
      const [leg, pin] = [`LED ${at + 1} ${colour}`, wiring[colour][at]];
      assert.deepEqual(picture.joinedTo(leg), []);
      assert.deepEqual(
        picture.throughResistors(leg),
        pin === undefined ? [] : [[ledOhms, [prefix + pin]]],
      );
    }
  }
  for (const [at, pin] of wiring.buttons.entries()) {
    const name = `button ${"1234E"[at]}`;
    onRail[hasPullDowns ? "3V3" : "GND"].push(`${name} right`);
    assert.deepEqual(picture.joinedTo(prefix + pin), [`${name} left`]);
    const pulls = picture
      .throughResistors(prefix + pin)
      .map(([ohms, leads]) => [ohms, leads.includes("GND")]);
    assert.deepEqual(pulls, hasPullDowns ? [[pullDownOhms, true]] : []);
  }
  if (wiring.buzzer !== undefined) {
    onRail.GND.push("buzzer −");
    assert.deepEqual(picture.joinedTo("buzzer +"), []);
    assert.deepEqual(picture.throughResistors("buzzer +"), [[330, [prefix + wiring.buzzer]]]);
  }
  for (const [rail, leads] of Object.entries(onRail))
    assert.deepEqual(picture.joinedTo(rail), leads.sort());
}

function anyWiring(name) {
  const target = TARGETS.get(name);
  const pins = listUsablePins(target, "i2c", "auto");
  return fc
    .record({
      order: fc.shuffledSubarray(pins, { minLength: pins.length }),
      hasGreen: fc.boolean(),
      leds: fc.constantFrom("cathode", "anode"),
      buttonWiring: fc.constantFrom("auto", "pull-down"),
    })
    .map(({ order: [sda, scl, ...rest], hasGreen, leds, buttonWiring }) => {
      const [buttons, red, blue, green] = [5, 4, 4, hasGreen ? 4 : 0].map((count) =>
        rest.splice(0, count),
      );
      const buzzer = rest.pop();
      return { ...PICO_WIRING, sda, scl, buttons, red, blue, green, buzzer, leds, buttonWiring };
    });
}

describe("the pictures in docs/", () => {
  it("are those that `npm run pictures` draws", () => {
    for (const [name, svg] of Object.entries(drawDiagrams())) assert.ok(inDocs(name) === svg, name);
  });

  it("wire each board as its firmware expects", () => {
    assertShows(inDocs("pico-breadboard"), PICO_WIRING);
    assertShows(inDocs("buzzer"), { ...PICO_WIRING, buzzer: 26 });
    assertShows(inDocs("esp32-breadboard"), ESP32_WIRING, { prefix: "IO" });
    assertShows(inDocs("esp32s3-breadboard"), ESP32_S3_WIRING, { prefix: "IO" });
  });

  it("put the course kit on the Pico's default pins", () => {
    const wiring = { ...PICO_WIRING, green: [], buttonWiring: "pull-down" };
    assertShows(inDocs("course-kit"), wiring, { ledOhms: 220 });
  });

  it("keep 5 V and the display on the level shifter's high side", () => {
    const picture = new TracedPicture(inDocs("level-shifter"));
    picture.assertBuildable();
    for (const [lead, others] of [
      ["5V", ["LCD VCC", "shifter HV"]],
      ["3V3", ["shifter LV"]],
      ["GND", ["LCD GND", "shifter GND"]],
      ["SDA", ["shifter LV3"]],
      ["LCD SDA", ["shifter HV3"]],
      ["SCL", ["shifter LV4"]],
      ["LCD SCL", ["shifter HV4"]],
    ]) {
      assert.deepEqual(picture.joinedTo(lead), others);
    }
  });

  it("give each pin its maker's header number, beside what hangs on it", () => {
    for (const [name, words] of [
      ["pico", "LCD SDA|6|GP4"],
      ["pico", "ENTER, to GND|29|GP22"],
      ["pico", "3V3 rail|36|3V3"],
      ["esp32", "LCD SCL|3|IO22"],
      ["esp32s3", "LED 1 red|330 Ω|4|IO4"],
    ]) {
      const rows = inDocs(name)
        .split("\n")
        .map((row) => [...row.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text).join("|"));
      assert.ok(rows.includes(words), words);
    }
  });
});

describe("the picture of a user's own wiring", () => {
  for (const [target, expected] of [
    ["pico", {}],
    ["pico/pico_2", { pullDownOhms: 4700 }],
    ["esp32", { prefix: "IO" }],
    ["esp32/esp32s3", { prefix: "IO" }],
    ["esp32/lolin_s2mini", { prefix: "GPIO" }],
  ]) {
    it(`is right for any choice of pins on ${target}`, () => {
      fc.assert(
        fc.property(anyWiring(target), (wiring) =>
          assertShows(drawWiring(target, wiring).breadboard, wiring, expected),
        ),
        { numRuns: 12 },
      );
    });
  }

  it("names the holes that each wire is drawn between", () => {
    const svg = drawWiring("pico", { ...PICO_WIRING, red: [28, 9, 12, 15] }).breadboard;
    assert.match(svg, /class="wire"[^\n]*\n<text[^>]*>GP28: j7 → b23</);
    assert.match(svg, /d="M140 80L[^"]*L460 280"[^>]*class="wire"/);
  });

  it("is drawn from a wiring file by the diagram command", () => {
    const dir = scratchDir();
    const own = { sda: 26, scl: 27, leds: "anode" };
    writeFileSync(join(dir, "pins.json"), JSON.stringify(own));
    const flags = "--wiring pins.json --ohms 470 --two-colour --out .".split(" ");
    succeed([...MASTERMIND, "diagram", "pico", ...flags], { cwd: dir });
    const read = (name) => readFileSync(join(dir, `${name}.svg`), "utf8");
    assertShows(read("breadboard"), { ...PICO_WIRING, ...own, green: [] }, { ledOhms: 470 });
    assert.match(read("pinout"), /LCD SDA: GP26/);
  });
});
