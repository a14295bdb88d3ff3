import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { environmentFor, sdkRequirements } from "../../../tools/sdk/requirements.js";
import { findPinFault } from "../../../tools/wiring/boards.js";
import { TARGETS } from "../../../tools/wiring/targets.js";
import { lacking } from "../../support/sdk.js";
import { skipIf } from "../../support/skip.js";

const SCREEN_DRIVERS = ["ili9341", "ili9341p8", "ssd1306", "co5300", "xpt2046"];
/** Bare boards, whose manifests have settings for a screen that is not there. */
const BARE_BOARDS = ["pico/pico_2", "pico/pico_plus_2", "pico/sparkfun_rp2350"];

function pinsOf(settings = {}) {
  return Object.entries(settings)
    .filter(([key, value]) => key.endsWith("_pin") && typeof value === "number" && value >= 0)
    .map(([, pin]) => pin);
}

function readText(path) {
  return existsSync(path) ? readFileSync(path, "utf8") : "";
}

/** A target that is another with a few changes includes that one's manifest. */
function readManifest(dir) {
  const manifest = JSON.parse(readText(join(dir, "manifest.json")));
  const base = [manifest.include ?? []].flat().find((path) => path.startsWith("../"));
  if (!base) return manifest;
  const inherited = readManifest(join(dir, base, ".."));
  return { ...inherited, build: { ...inherited.build, ...manifest.build } };
}

function listSdkTargets() {
  const devices = join(environmentFor(sdkRequirements()).MODDABLE, "build", "devices");
  return ["pico", "esp32"].flatMap((family) =>
    readdirSync(join(devices, family, "targets")).map((board) => {
      const dir = join(devices, family, "targets", board);
      return { name: `${family}/${board}`, family, dir, ...readManifest(dir) };
    }),
  );
}

function listOwnPins({ name, dir, config = {}, defines = {} }) {
  const hasScreen = config.screen && !BARE_BOARDS.includes(name);
  const screens = hasScreen ? SCREEN_DRIVERS.map((driver) => defines[driver]) : [];
  if (hasScreen && defines.ili9341) screens.push(defines.spi);
  const startUp = readText(join(dir, "setup-target.js")).split("export default")[1] ?? "";
  const opened = startUp.matchAll(/(?:M5Button\(|Digital\.write\(|\bpin: *)(\d+)/g);
  const hasOctalPsram = /^CONFIG_SPIRAM_MODE_OCT=y/m.test(
    readText(join(dir, "sdkconfig", "sdkconfig.defaults")),
  );
  return [
    ...[...screens, defines.audioOut?.i2s].flatMap(pinsOf),
    ...(config.led?.rainbow ? [config.led.pin, config.led.power] : []),
    defines.neopixel?.pin,
    ...[...opened].map(([, pin]) => Number(pin)),
    ...(hasOctalPsram ? [33, 34, 35, 36, 37] : []),
  ].filter((pin) => pin !== undefined);
}

describe("the table of targets", () => {
  skipIf(lacking());

  it("lists every Pico and ESP32 target of the SDK, and no other", () => {
    const names = listSdkTargets().map(({ name }) => name);
    assert.deepEqual([...TARGETS.keys()].sort(), ["pico", "esp32", ...names].sort());
  });

  it("gives each the chip and the flashing port of its manifest", () => {
    for (const { name, family, build = {} } of listSdkTargets()) {
      const { chip, port } = TARGETS.get(name);
      const sdkChip =
        family === "pico" ? (build.PICO_SUBCLASS ?? "rp2040") : (build.ESP32_SUBCLASS ?? "esp32");
      assert.equal(chip.name.replace("-", "").toLowerCase(), sdkChip, name);
      assert.equal(port, Number(build.USE_USB) ? "usb" : "serial", name);
    }
  });

  it("refuses each pin that a target gives to its screen, sound, NeoPixel or memory, or opens at start-up", () => {
    const own = listSdkTargets().flatMap((sdk) => listOwnPins(sdk).map((pin) => [sdk.name, pin]));
    assert.ok(own.length > 400, `only ${own.length} pins were found`);
    const allowed = own.filter(
      ([name, pin]) =>
        !findPinFault(TARGETS.get(name), pin, "button", "pull-down") ||
        !findPinFault(TARGETS.get(name), pin, "led", "pull-down"),
    );
    assert.deepEqual(allowed, []);
  });
});
