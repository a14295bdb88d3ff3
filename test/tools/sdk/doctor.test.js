import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { diagnose } from "../../../tools/sdk/doctor.js";
import { environmentOf } from "../../../tools/sdk/mcconfig.js";
import { skipIf } from "../../support/skip.js";
import { addIdf, NEEDS_SHELL, StandIns, writeFile } from "../../support/stand-ins.js";

describe("doctor", () => {
  skipIf(NEEDS_SHELL);
  let computer;
  beforeEach(() => {
    computer = new StandIns();
  });

  function said(title, variables, host) {
    const sections = computer.run(() => diagnose(host), variables).split("\n\n");
    return sections.find((section) => section.startsWith(`${title}:`));
  }

  const environment = (target, variables) =>
    computer.run(() => environmentOf({ target }), variables);

  it("finds ESP-IDF where the SDK's guide or xs-dev puts it", () => {
    for (const place of ["esp32/esp-idf-v6.0", ".local/share/esp32/esp-idf"]) {
      computer = new StandIns();
      const idf = computer.addIdf(place);
      assert.match(said("build esp32"), /^build esp32: ready/);
      assert.equal(environment("esp32").IDF_PATH, idf);
    }
  });

  it("finds the Pico's tools in xs-dev's folder, and tells the SDK of each", () => {
    const picoSdk = computer.addPico(".local/share/pico");
    const picotool = join(picoSdk, "../picotool/build/picotool");
    rmSync(join(picoSdk, "build/_deps"), { recursive: true });
    writeFile(picotool);
    assert.match(said("build pico"), /^build pico: ready/);
    const { PICO_ROOT, PICO_SDK_DIR, UF2CONV } = environment("pico");
    assert.deepEqual([PICO_ROOT, PICO_SDK_DIR, UF2CONV], [join(picoSdk, ".."), picoSdk, picotool]);
  });

  it("finds a pico-sdk by PICO_SDK_PATH, and prefers the copy that has the right version", () => {
    computer.addPico("pico", "2.1.0");
    const PICO_SDK_PATH = computer.addPico("elsewhere");
    assert.equal(environment("pico", { PICO_SDK_PATH }).PICO_SDK_DIR, PICO_SDK_PATH);
  });

  it("says that an ESP-IDF has no compiler yet, and how to install it", () => {
    addIdf(join(computer.home, "esp32/esp-idf"));
    assert.match(
      said("build esp32"),
      /^build esp32: not ready.*MISSING +the compiler xtensa-esp32-elf-gcc.*install\.sh esp32/s,
    );
  });

  it("asks for the RISC-V compiler for a board that has such a chip", () => {
    computer.addIdf();
    assert.throws(() => environment("esp32/esp32c3"), /riscv32-esp-elf-gcc.*install\.sh esp32c3/);
  });

  it("takes any ESP-IDF 6.0.x, and no other", () => {
    const IDF_PATH = computer.addIdf("patched", "v6.0.2");
    assert.match(said("build esp32", { IDF_PATH }), /^build esp32: ready/);
    computer.addIdf("esp32/esp-idf", "v6.1");
    assert.match(said("build esp32"), /not ready\n +WRONG .* v6\.1, and the SDK needs 6\.0\.x/);
  });

  it("takes pico-sdk 2.2.0 alone, and a build stops at another in one line", () => {
    computer.addPico("pico", "2.2.1");
    assert.match(said("build pico"), /not ready.*WRONG .* 2\.2\.1, and the SDK needs 2\.2\.0/s);
    assert.throws(() => environment("pico"), { message: /^pico-sdk at .* needs 2\.2\.0\. .*$/ });
  });

  it("says that a pico-sdk from an archive will not do", () => {
    rmSync(join(computer.addPico(), ".git"), { recursive: true });
    assert.match(said("build pico"), /not ready.*needs a git clone of 2\.2\.0/s);
  });

  it("goes by the versions that another SDK asks for, and remarks on that SDK", () => {
    writeFile(join(computer.sdk, "tools/VERSION"), "9.0.0\n");
    computer.addBoard("pico", { EXPECTED_PICO_SDK: "2.3.0" });
    computer.addPico("pico", "2.3.0");
    assert.match(said("Moddable SDK"), /: ready.*version 9\.0\.0, and only 8\.2\.3/s);
    assert.match(said("build pico"), /^build pico: ready/);
  });

  it("says what a Pico 2 needs besides", () => {
    computer.addPico();
    assert.match(said("build pico"), /^build pico: ready/);
    assert.match(said("build pico/pico_2"), /not ready.*pico_flash_region.*cmake.*pico-extras/s);
  });

  it("says that Windows cannot build for a Pico, and names the way round", () => {
    computer.addPico();
    assert.match(said("build pico", {}, "win"), /not ready.*no makefile.*WSL/s);
    assert.doesNotMatch(said("build pico/pico_2", {}, "win"), /: ready/);
  });

  it("does not take any file for the boot ROM", () => {
    const RP2040_BOOTROM = join(computer.home, "rom.bin");
    assert.match(said("--image and bench", { RP2040_BOOTROM }), /not ready/);
  });
});
