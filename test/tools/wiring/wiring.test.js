import assert from "node:assert/strict";
import { ESP32_S3_WIRING, ESP32_WIRING, PICO_WIRING } from "../../../mcu-app/boards/wiring.js";
import { requireHere } from "../../../tools/files.js";
import { boardFamily } from "../../../tools/sdk/mcconfig.js";
import { describeUnchecked } from "../../../tools/wiring/boards.js";
import { ESP32_S3_HEADERS } from "../../../tools/wiring/headers.js";
import { parseWiring } from "../../../tools/wiring/parse.js";
import { chooseWiring } from "../../../tools/wiring/read.js";
import { TARGETS } from "../../../tools/wiring/targets.js";

const parse = (text, target = "pico") => parseWiring(Buffer.from(text), "pins.json", target);

describe("a wiring file", () => {
  it("that is empty of keys gives each board's own wiring, which passes the checks", () => {
    assert.deepEqual([parse("{}"), parse("{}", "esp32")], [PICO_WIRING, ESP32_WIRING]);
  });

  it("reads the same however it was written or saved", () => {
    const untidy =
      '\ufeff// mine\r\n{ "SDA": "GP26", /* bus */ "scl": " gpio27",\r\n "lcdAddress": 0x3F, "green": null, "leds": "Anode", "red": ["6", "GPIO 9", 12, 15,],}';
    const wiring = { ...PICO_WIRING, sda: 26, scl: 27, lcdAddress: 0x3f, green: [], leds: "anode" };
    assert.deepEqual(
      parse('{"sda":26,"scl":27,"lcdAddress":63,"green":[],"leds":"anode"}'),
      wiring,
    );
    assert.deepEqual(parse(untidy), wiring);
    assert.deepEqual(parse(Buffer.from(`\ufeff${untidy.trimStart()}`, "utf16le")), wiring);
    assert.deepEqual(parse('{"lcdAddress": "0x27"}'), PICO_WIRING);
  });

  it("may give an ESP32 green LEDs, or a WROVER's pins", () => {
    const green =
      '{"buttons": [32, 34, 35, 36, 39], "green": [33, 25, 26, 27], "buttonWiring": "pull-down"}';
    assert.deepEqual(parse(green, "esp32").green, [33, 25, 26, 27]);
    assert.deepEqual(
      parse('{"red": [4, 5, 19, 13], "blue": [15, 18, 23, 14]}', "esp32").blue,
      [15, 18, 23, 14],
    );
  });

  it("may hold no-break spaces and curly quotes, in any usual encoding", () => {
    const text = '{\u00a0"sda":\u00a026,\r\n\u00a0 "scl": "GP\u00a027" } // café';
    const pasted = "{\u200b“sda”:\u202f26, „scl“: 27}";
    const wide = Buffer.from(`\ufeff${text}`, "utf16le");
    for (const bytes of [
      text,
      pasted,
      wide,
      Buffer.from(wide).swap16(),
      Buffer.from(text.replaceAll("\u00a0", " "), "latin1"),
      `${pasted} // \ufffd`,
    ])
      assert.deepEqual(parse(bytes), { ...PICO_WIRING, sda: 26, scl: 27 });
    for (const encoding of ["latin1", "utf16le"])
      assert.throws(() => parse(Buffer.from(text, encoding)), /line 1: .* save it as UTF-8/);
  });

  it("is read past a long run of spaces", () => {
    assert.deepEqual(parse(`{"sda":${" ".repeat(500_000)}4}`), PICO_WIRING);
  });

  it("gets a short error, however long or deep its fault", () => {
    const keys = Array.from({ length: 5000 }, (_, at) => `"key${at}": 1`);
    for (const [text, pattern] of [
      ["[".repeat(10_000), /more than 10 deep/],
      ['{"a":'.repeat(10_000), /more than 10 deep/],
      [`{"red": [${"1,".repeat(50_000)}]}`, /is not a list of 4 pins/],
      [`{"${"x".repeat(50_000)}": 1}`, /unknown key/],
      [`{${keys}}`, /and 4980 more/],
    ]) {
      assert.throws(
        () => parse(text),
        ({ message }) => pattern.test(message) && message.length < 4000,
      );
    }
  });

  it("is held to the pins of the target's own chip", () => {
    assert.equal(parse('{"sda": 8, "scl": 47}', "esp32/esp32s3").scl, 47);
    assert.equal(parse('{"green": [7, 10, 13, 23]}', "pico/pro_micro").green[3], 23);
    const c6 =
      '{"sda": 6, "scl": 7, "buttons": [0, 1, 2, 3, 4], "red": [5, 10, 11, 18], "blue": [19, 20, 21, 22]}';
    assert.equal(parse(c6, "esp32/esp32c6").sda, 6);
  });

  for (const [target, text, pattern] of [
    [
      "pico",
      '{"red": [6, 9, 12, 18]}',
      /"red" \(LED 4 red\): GPIO 18 is used twice, also by "buttons" \(button 1\). Move one to a free pin \(0, 1, 2/,
    ],
    ["pico", '{"sda": 1, "scl": 2}', /"sda" and "scl".*no I2C pair: use an even/],
    ["pico", '{"blue": [8, 11, 14, 25]}', /"blue".*25 is used inside the Pico/],
    ["pico", '{"blue": [8, 11, 14, 34]}', /"blue".*34 does not exist/],
    ["pico", '{"butons": []}', /"butons": unknown key. Use .*buttons/],
    ["pico", '{"__proto__": {}}', /"__proto__": unknown key/],
    ["pico", '{"sda": 0, "sda": 4}', /"sda": given twice/],
    ["pico", '{"buttons": [18, 19, 20, 21]}', /"buttons".*list of 5 pins/],
    ["pico", '{"scl": 5.5}', /"scl": 5.5 is not a pin/],
    ["pico", '{"lcdAddress": 27}', /"lcdAddress": 27 is not.*"0x20"/],
    ["pico", '{"lcd": "16x4"}', /"lcd".*"16x2", "20x4"/],
    ["pico", '{\n"sda": 4\n"scl": 5}', /line 3: not JSON \(comma expected/],
    ["pico", "", /must hold one object/],
    ["pico/pico_2", '{"blue": [8, 11, 14, 25]}', /"blue".*25 is used inside the Pico/],
    ["pico/xiao_rp2040", '{"sda": 1}', /no I2C pair/],
    ["pico/xiao_rp2040", '{"sda": 98, "scl": 99}', /"sda".*98 does not exist on an RP2040/],
    ["pico/xiao_rp2040", "{}", /"red".*12 is taken by this board's NeoPixel/],
    ["pico/home_made", '{"sda": 30, "scl": 31}', /"sda".*30 does not exist/],
    ["esp32/esp32c3", "{}", /only 10 to spare[\s\S]*"scl".*22 does not exist on an ESP32-C3/],
    ["esp32/esp32c3", '{"sda": 8}', /"sda".*8 is taken by this board's NeoPixel/],
    ["esp32/moddable_two", '{"sda": 6, "scl": 7}', /"sda".*6 is wired to the flash chip/],
    ["esp32/esp32s3", '{"sda": 26}', /"sda".*flash chip/],
    ["esp32/esp32s3", '{"sda": 36}', /"sda".*octal memory/],
    ["esp32/esp32s3", '{"sda": 33}', /"sda".*no header pin/],
    ["esp32/esp32s3", '{"sda": 45}', /"sda".*strapping/],
    ["esp32/lolin_s2mini", '{"sda": 19}', /"sda".*USB port that flashes/],
    ["esp32", '{"red": [6, 17, 19, 13]}', /"red".*flash chip. Move it/],
    ["esp32", '{"red": [12, 17, 19, 13]}', /"red".*strapping/],
    ["esp32", '{"sda": 15}', /"sda".*strapping/],
    ["esp32", '{"sda": 3}', /"sda".*serial port/],
    ["esp32", '{"blue": [34, 18, 23, 14]}', /"blue".*input-only/],
    [
      "esp32",
      '{"buttons": [34, 33, 25, 26, 27]}',
      /"buttons".*no pull-up.*"buttonWiring": "pull-down"/,
    ],
  ]) {
    it(`is refused for ${target} with the key and the cure: ${text.replaceAll("\n", " ")}`, () => {
      assert.throws(() => parse(text, target), pattern);
    });
  }
});

describe("a misspelt target", () => {
  it("is answered with the one that was meant", () => {
    for (const [typed, meant] of [
      ["pico2", "pico/pico_2"],
      ["Pico-W", "pico/pico_w"],
      ["ESP32", "esp32"],
      ["esp32-s3", "esp32/esp32s3"],
    ])
      assert.throws(() => boardFamily(typed), new RegExp(`Did you mean ${meant}\\?$`));
    assert.match(describeUnchecked("pico/pico2w"), /Did you mean pico\/pico_2_w\?$/);
  });

  it("gets no guess when it is like none", () => {
    assert.throws(() => boardFamily("esp8266"), /such as pico\/pico_w$/);
    assert.match(describeUnchecked("pico/home_made"), /cannot be checked\.$/);
  });
});

describe("a target with no wiring file", () => {
  it("gets the default of its kind of board", () => {
    for (const [targets, wiring] of [
      [["pico", "pico/pico_w", "pico/pico_2", "pico/pico_2_w"], PICO_WIRING],
      [["esp32", "esp32/nodemcu", "esp32/esp32_thing"], ESP32_WIRING],
      [["esp32/esp32s3", "esp32/esp32s3_cdc", "esp32/esp32s3_usb"], ESP32_S3_WIRING],
    ]) {
      for (const target of targets) assert.equal(chooseWiring(undefined, target), wiring, target);
    }
  });

  it("gets the S3 DevKitC's default from the manifest too, for a build by mcconfig alone", () => {
    const { platforms } = requireHere("../mcu-app/boards/manifest.json");
    assert.deepEqual(
      Object.keys(platforms).filter((name) => platforms[name].config?.isS3DevKit),
      [...TARGETS.keys()].filter((name) => TARGETS.get(name).headers === ESP32_S3_HEADERS),
    );
  });

  it("is asked for one where the default cannot fit", () => {
    for (const target of [
      "pico/xiao_rp2040",
      "pico/pro_micro",
      "esp32/moddable_two",
      "esp32/esp32c6",
    ])
      assert.throws(() => chooseWiring(undefined, target), /give your own pins with --wiring/);
  });

  it("is offered enough pins whenever it is asked for one", () => {
    let asked = 0;
    for (const target of TARGETS.keys()) {
      try {
        chooseWiring(undefined, target);
      } catch ({ message }) {
        const offer = /give your own pins.* has GPIO (.*)/.exec(message)?.[1];
        if (offer === undefined) continue;
        asked++;
        assert.ok(offer.match(/\d+/g).length >= 15, message);
      }
    }
    assert.ok(asked > 10);
  });

  it("is told when it has too few pins for any", () => {
    assert.throws(() => chooseWiring(undefined, "esp32/esp32c3"), /needs 15 pins.* only 10/);
  });
});
