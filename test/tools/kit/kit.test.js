import assert from "node:assert/strict";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PICO_WIRING } from "../../../mcu-app/boards/wiring.js";
import { readUf2 } from "../../../sim/emulator/uf2.js";
import { buildFromKit } from "../../../tools/kit/disk.js";
import { SECTOR_BYTES, writeUf2 } from "../../../tools/kit/uf2.js";
import { scratchDir } from "../../support/commands.js";
import { FLASH, GAMES_FILE, standInKit, WIRING_ROOM } from "./stand-in-kit.js";

const build = (kit, order, outDir = scratchDir()) =>
  buildFromKit(kit, { target: "pico", ...order }, outDir);

function change(kit, file, how) {
  writeFileSync(join(kit, file), how(readFileSync(join(kit, file))));
  return kit;
}

describe("a UF2 from a kit", () => {
  it("is the kit's image with the wiring in it, and no other byte changed", async () => {
    const wiring = { ...PICO_WIRING, lcd: "20x4", buzzer: 26 };
    const { image } = await build(standInKit(), { wiring });
    const flash = Buffer.from(readUf2(readFileSync(image), image));
    const [from, to] = [WIRING_ROOM.at, WIRING_ROOM.at + WIRING_ROOM.bytes];
    assert.deepEqual(JSON.parse(flash.toString("utf8", from, flash.indexOf(0, from))), wiring);
    assert.ok(flash.fill(0, from, to).equals(Buffer.from(FLASH).fill(0, from, to)));
  });

  it("fills whole sectors with blocks that are numbered in order, as the boot ROM needs", async () => {
    const uf2 = Buffer.from((await build(standInKit())).uf2);
    const count = uf2.length / 512;
    assert.equal((256 * count) % SECTOR_BYTES, 0);
    for (let block = 0; block < count; block++) {
      const fields = [12, 16, 20, 24].map((at) => uf2.readUInt32LE(512 * block + at));
      assert.deepEqual(fields, [0x10000000 + 256 * block, 256, block, count]);
    }
  });

  it("is made from a kit.json that an editor on Windows has saved again", async () => {
    const resaved = (bytes) =>
      `\ufeff${JSON.stringify(JSON.parse(bytes), null, 2).replaceAll("\n", "\r\n")}`;
    assert.ok(existsSync((await build(change(standInKit(), "kit.json", resaved))).image));
  });
});

describe("a kit is refused, with the cure,", () => {
  const flipBit = (bytes) => bytes.fill(bytes[600] ^ 1, 600, 601);
  const forRp2350 = (bytes) => writeUf2(FLASH, "RP2350", bytes);

  for (const [when, makeKit, message] of [
    ["if the folder is none", scratchDir, /is not a kit: .* unpack it first/],
    [
      "if it is of another version",
      () => standInKit({ version: "1.9.0" }),
      /of version 1\.9\.0, .* --global mastermind-mcu-1\.9\.0\.tgz/,
    ],
    ...Object.entries({
      "cut short": (bytes) => bytes.subarray(0, 100),
      "not an object": () => "null",
      "off by one digit": (bytes) => String(bytes).replace("5000", "5001"),
    }).map(([what, how]) => [
      `if its kit.json is ${what}`,
      () => change(standInKit(), "kit.json", how),
      /kit\.json is damaged: copy the kit again/,
    ]),
    ...Object.entries({
      "has a flipped bit": flipBit,
      "is cut short": (bytes) => bytes.subarray(0, 1024),
      "is another's": forRp2350,
    }).map(([what, how]) => [
      `if its UF2 ${what}`,
      () => change(standInKit(), GAMES_FILE, how),
      /uf2 is damaged, or not this kit's own: copy the kit again/,
    ]),
  ]) {
    it(when, () => assert.rejects(build(makeKit()), message));
  }

  it("for a board that it does not have", () =>
    assert.rejects(
      build(standInKit(), { target: "pico/pico_2" }),
      /is for pico, not for pico\/pico_2: .*"mastermind kit pico\/pico_2"/,
    ));

  it("and the last build's file is not left to pass for this one's", async () => {
    const [kit, outDir] = [standInKit(), scratchDir()];
    const { image } = await build(kit, {}, outDir);
    rmSync(join(kit, GAMES_FILE));
    await assert.rejects(build(kit, {}, outDir), /mastermind-pico\.uf2.*copy the kit again/);
    assert.ok(!existsSync(image));
  });
});
