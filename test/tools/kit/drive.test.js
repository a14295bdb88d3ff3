import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { copyToPico, findPico, listDrives, waitForPico } from "../../../tools/kit/drive.js";
import { scratchDir } from "../../support/commands.js";
import { standInDrive } from "./stand-in-kit.js";

describe("a Pico's drive", () => {
  for (const [system, platform, place] of [
    ["Ubuntu", "linux", "media/ana/RPI-RP2"],
    ["Fedora", "linux", "run/media/ana/RPI-RP2"],
    ["a Linux with no desktop", "linux", "media/RPI-RP2"],
    ["WSL", "linux", "mnt/e"],
    ["ChromeOS", "linux", "mnt/chromeos/removable/RPI-RP2"],
    ["macOS", "darwin", "Volumes/RPI-RP2 1"],
  ]) {
    it(`is found on ${system}, among other drives`, () => {
      const root = scratchDir();
      const drive = standInDrive(join(root, place));
      mkdirSync(join(drive, "../HOLIDAY"));
      standInDrive(join(drive, "../FEATHERBOOT"), "SAMD21G18A-Feather-v0");
      assert.equal(findPico(listDrives(platform, root), "RP2040"), drive);
    });
  }

  it("is sought on Windows under every letter that it can get", () => {
    const letters = listDrives("win32");
    assert.deepEqual([letters[0], letters.at(-1), letters.length], ["D:\\", "Z:\\", 23]);
  });

  it("is waited for, and then gets the file", async () => {
    const drive = scratchDir();
    const found = waitForPico(() => [drive], "RP2350");
    standInDrive(drive, "RP2350");
    copyToPico(Buffer.from("blocks"), await found);
    assert.equal(readFileSync(join(drive, "program.uf2"), "utf8"), "blocks");
  });

  it("gets no file for the other chip, which it would ignore without a word", () => {
    const [pico, pico2] = [standInDrive(scratchDir()), standInDrive(scratchDir(), "RP2350")];
    assert.throws(() => findPico([pico2], "RP2040"), /an RP2350, not an RP2040.*pico\/pico_2/);
    assert.equal(findPico([pico2, pico], "RP2040"), pico);
  });

  it("is not guessed at when there are two", () => {
    const drives = [standInDrive(scratchDir()), standInDrive(scratchDir())];
    assert.throws(() => findPico(drives, "RP2040"), /name one with --drive/);
  });

  it("is named, with what to try, if the copy fails", () => {
    const gone = join(scratchDir(), "gone");
    assert.throws(() => copyToPico(Buffer.from("blocks"), gone), /gone: .*BOOTSEL/);
  });
});
