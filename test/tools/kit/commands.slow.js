import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { solution } from "../../exercise/submissions.js";
import { expectRefusal, MASTERMIND, scratchDir } from "../../support/commands.js";
import { standInDrive, standInKit } from "./stand-in-kit.js";

describe("the commands, with a kit that stands in for a real one", () => {
  const kit = standInKit();
  const buildPico = ["build", "pico", "--kit", kit, "--out", scratchDir()];

  it("flash shows the three steps, waits for the drive, and copies the file that it named", async () => {
    const [node, ...words] = MASTERMIND;
    const drive = scratchDir();
    const args = [...words, "flash", "pico", "--drive", drive, "--out", scratchDir()];
    const child = spawn(node, args, { env: { ...process.env, MASTERMIND_KIT: kit } });
    let said = "";
    child.stdout.on("data", (text) => {
      said += text;
      if (/Waiting for the drive.*\n$/.test(said)) standInDrive(drive);
    });
    assert.deepEqual(await once(child, "close"), [0, null]);
    assert.match(said, /^1\. .*BOOTSEL.*\n2\. Plug it in.*\n3\. .*\n\nWaiting.*\nCopied to/m);
    assert.ok(said.includes(`from the kit in ${kit}`));
    const built = readFileSync(/^Built (.*)$/m.exec(said)[1]);
    assert.ok(readFileSync(join(drive, "program.uf2")).equals(built));
  });

  it("build checks a wiring as it does with the SDK", () => {
    const file = join(scratchDir(), "pins.json");
    writeFileSync(file, '{ "buzzer": 18 }');
    expectRefusal([...buildPico, "--wiring", file], /18/);
  });

  it("build says what a program needs where there are neither XS tools nor an SDK", () => {
    expectRefusal(
      [...buildPico, "--exercise", solution("plain")],
      /no XS tools .*: install the Moddable SDK 8\.2\.3, or get a kit/,
      { status: 1, env: { MODDABLE: scratchDir() } },
    );
  });

  it("build names the kit as the way round a missing SDK", () => {
    const options = { status: 1, env: { MODDABLE: scratchDir() } };
    expectRefusal(["build", "pico"], /SDK not found.*add --kit FOLDER/, options);
  });

  it("kit and --kit send an ESP32 to the SDK's own build", () => {
    for (const args of [
      ["kit", "esp32"],
      ["flash", "esp32", "--kit", kit],
    ])
      expectRefusal(args, /Picos only.*"mastermind flash esp32"/);
  });

  it("kit writes over no folder that has other files in it", () => {
    const dir = standInDrive(scratchDir());
    expectRefusal(["kit", "pico", "--out", dir], /neither an empty folder nor a kit/);
  });
});
