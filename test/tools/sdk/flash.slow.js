import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, dirname, join } from "node:path";
import { UsageError } from "../../../tools/errors.js";
import { flashBoard } from "../../../tools/sdk/flash.js";
import { buildImage, environmentOf } from "../../../tools/sdk/mcconfig.js";
import { appPath } from "../../../tools/sdk/moddable.js";
import { MASTERMIND, succeed } from "../../support/commands.js";
import { skipIf } from "../../support/skip.js";
import { NEEDS_SHELL, StandIns, writeFile, writeScript } from "../../support/stand-ins.js";

describe("building and flashing, with stand-ins for the SDK's tools", () => {
  skipIf(NEEDS_SHELL);
  let computer;
  beforeEach(() => {
    computer = new StandIns();
    computer.addPico();
    computer.addIdf();
  });

  const plan = (target) => ({ target, outDir: computer.outDir, isQuiet: true });
  const flash = (target, variables) => computer.run(() => flashBoard(plan(target)), variables);
  const mastermind = (...args) =>
    computer.run(() => succeed([...MASTERMIND, ...args, "--out", computer.outDir]));

  it("builds for a Pico, names the file to copy, and then deploys", () => {
    assert.match(mastermind("flash", "pico"), /Hold BOOTSEL.*\n.*release.mastermind.xs_pico\.uf2/);
    assert.deepEqual(computer.calls, ["build pico release", "deploy pico release"]);
  });

  it("lets a fresh SDK search for an ESP32", () => {
    flash("esp32");
    assert.deepEqual(computer.calls, ["build esp32 release", "deploy esp32 release"]);
  });

  it("joins a board to xsbug after flashing it with --debug", () => {
    mastermind("flash", "esp32", "--debug");
    assert.deepEqual(computer.calls, [
      "build esp32 debug",
      "deploy esp32 debug",
      "xsbug esp32 debug",
    ]);
  });

  it("opens xsbug, and waits for it to listen, before it opens mcsim with --debug", async function () {
    if (process.platform !== "linux") this.skip();
    const probe = createServer().listen(0, "127.0.0.1");
    await once(probe, "listening");
    const XSBUG_PORT = String(probe.address().port);
    await once(probe.close(), "close");
    const listen = `require("net").createServer(() => process.exit()).listen(${XSBUG_PORT}, "127.0.0.1");
      setTimeout(process.exit, 20000)`;
    writeScript(
      appPath(computer.sdk, "xsbug"),
      `sleep 0.2; echo xsbug >> ~/calls; node -e '${listen}'`,
    );
    writeScript(appPath(computer.sdk, "mcsim"), 'echo "mcsim $2" >> ~/calls');
    Object.assign(computer.env, { XSBUG_HOST: "127.0.0.1", XSBUG_PORT });
    mastermind("sim", "--debug");
    const image = join(computer.outDir, "bin/lin/mc/debug/mastermind/mc.so");
    assert.deepEqual(computer.calls, ["build lin debug", "xsbug", `mcsim ${image}`]);
  });

  it("leaves the SDK untouched when UPLOAD_PORT names the port", () => {
    flash("esp32", { UPLOAD_PORT: "/dev/null" });
    assert.equal(computer.calls.at(-1), "deploy esp32 release");
    assert.ok(!existsSync(join(computer.sdk, "build/tmp")));
  });

  it("refuses an UPLOAD_PORT that is not there, rather than flash some other board", () => {
    assert.throws(
      () => flash("esp32", { UPLOAD_PORT: join(computer.home, "ttyUSB9") }),
      (error) =>
        error instanceof UsageError && /ttyUSB9, which is no serial port/.test(error.message),
    );
    assert.deepEqual(computer.calls, []);
  });

  it("asks for UPLOAD_PORT when the search has nowhere to write", () => {
    writeFile(join(computer.sdk, "build/tmp"));
    assert.throws(() => flash("esp32"), /cannot write to .*: set UPLOAD_PORT/);
  });

  it("says what to try when an ESP32 is not reached", () => {
    assert.throws(() => flash("esp32", { MISHAP: "deploy" }), /not flashed.*cable.*UPLOAD_PORT/);
  });

  it("keeps ESP-IDF's Python ahead of Node's folder, and Node within reach", () => {
    const python = join(computer.home, "python_env/python");
    writeScript(python);
    const PATH = [dirname(python), computer.env.PATH].join(delimiter);
    flash("esp32", { PATH });
    assert.equal(readFileSync(join(computer.home, "python"), "utf8").trim(), python);
    const folders = computer.run(() => environmentOf(plan("esp32")).PATH.split(delimiter), {
      PATH,
    });
    assert.deepEqual([folders[1], folders.at(-1)], [dirname(python), dirname(process.execPath)]);
  });

  it("fails a rebuild that makes no image, whatever its status, and keeps no old one", () => {
    for (const target of ["pico", "esp32", "sim"]) {
      for (const MISHAP of ["build", "silent"]) {
        const { image } = computer.run(() => buildImage(plan(target)));
        assert.throws(
          () => computer.run(() => buildImage(plan(target)), { MISHAP }),
          /mcconfig failed|did not produce/,
        );
        assert.ok(!existsSync(image));
      }
    }
  });

  it("flashes nothing after a failed build", () => {
    for (const target of ["pico", "esp32"])
      assert.throws(() => flash(target, { MISHAP: "silent" }), /did not produce/);
    assert.deepEqual(computer.calls, ["build pico release", "build esp32 release"]);
  });
});
