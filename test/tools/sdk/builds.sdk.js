import assert from "node:assert/strict";
import { appendFileSync, existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transform } from "esbuild";
import { readUf2 } from "../../../sim/emulator/uf2.js";
import { buildImage, environmentOf, productDir, runMcconfig } from "../../../tools/sdk/mcconfig.js";
import { environmentFor, sdkRequirements } from "../../../tools/sdk/requirements.js";
import { run, scratchDir, succeed } from "../../support/commands.js";
import { PRELOAD_EXAMPLES } from "../../support/preload-examples.js";
import { buildQuietly, copySources, expectCleanLink, lacking, OUT_DIR } from "../../support/sdk.js";
import { skipIf } from "../../support/skip.js";
import { addIdf, NEEDS_SHELL, writeFile, writeScript } from "../../support/stand-ins.js";

const SAVES_AT = 0x1e8000;
const WELCOME = "Welcome to MasterMind";
/** Those that bring in every IO class of the SDK, besides the Pico 2. */
const TARGETS_WITH_ALL_IO = [
  "ili9341_i2s",
  "pico4ml",
  "pico_plus_2",
  "sparkfun_rp2350",
  "ws_round",
  "ws_round_touch",
  "ws_rp2350_touch_1_28",
  "ws_rp2350_touch_1_69",
];

/** With no linked program left from before, so that the linker has its say. */
function buildAfresh(target) {
  rmSync(join(productDir({ target, outDir: OUT_DIR }, "tmp"), "mc.xs.c"), { force: true });
  const built = buildQuietly(target);
  assert.match(built.log, /# xsl modules/);
  return built.image;
}

/** Goes as far as the C file that the XS linker writes, which takes no C compiler and little time. */
function expectToLink(target, env) {
  const build = { target, outDir: scratchDir(), isQuiet: true };
  const tmp = productDir(build, "tmp");
  // The SDK would clone the library of pico4ml's camera. It is all C, so empty files will do.
  for (const name of ["hm01b0.c", "include/hm01b0.h"])
    writeFile(join(tmp, "repos/github.com/mkellner/hm01b0-library-for-pico/src", name));
  runMcconfig(build, [], { ...env, GIT_ALLOW_PROTOCOL: "file" });
  const { status, stdout, stderr } = run(
    ["make", "-f", join(tmp, "makefile"), "SDKCONFIG_H=", join(tmp, "mc.xs.c")],
    { env },
  );
  assert.equal(status, 0, stdout + stderr);
  expectCleanLink(stdout + stderr);
  assert.ok(readFileSync(join(tmp, "mc.xs.c"), "utf8").includes(WELCOME));
}

describe("the Pico build", () => {
  skipIf(lacking("pico"));

  for (const target of ["pico", "pico/pico_w"]) {
    it(`gives a UF2 for ${target} that leaves 256 KB free below the saves`, () => {
      const image = buildAfresh(target);
      const flash = Buffer.from(readUf2(readFileSync(image), image));
      assert.ok(flash.includes(WELCOME));
      assert.ok(SAVES_AT - flash.length >= 256 * 1024, `it has ${flash.length} bytes`);
    });
  }
});

describe("the Pico 2 build", () => {
  skipIf(lacking("pico/pico_2"));
  const [BLOCK_BYTES, FAMILY_AT, RP2350_ARM] = [512, 28, 0xe48bff59];

  for (const target of ["pico/pico_2", "pico/pico_2_w"]) {
    it(`gives an RP2350's UF2 for ${target}, with no warning from the linker`, () => {
      const image = buildAfresh(target);
      const uf2 = readFileSync(image);
      assert.equal(uf2.readUInt32LE(uf2.length - BLOCK_BYTES + FAMILY_AT), RP2350_ARM);
      assert.ok(readFileSync(image.replace(/uf2$/, "elf")).includes(WELCOME));
    });
  }

  for (const board of TARGETS_WITH_ALL_IO) {
    it(`finds every module for pico/${board}`, () => {
      expectToLink(`pico/${board}`, environmentOf({ target: "pico/pico_2" }));
    });
  }
});

describe("the SDK's plain mcconfig", () => {
  skipIf(lacking("pico"));
  let copy;
  let game;

  function build() {
    const { status, stdout, stderr } = run(
      ["mcconfig", "-m", "-p", "pico", "-t", "build", "-o", OUT_DIR],
      { cwd: copy, env: environmentOf({ target: "pico" }) },
    );
    const image = /Target built: (.*)/.exec(stdout)?.[1];
    const program = image && readFileSync(image.replace(/uf2$/, "elf"));
    return { status, log: stdout + stderr, program };
  }

  before(() => {
    copy = copySources();
    game = join(copy, "mcu-app/games/fresh/rules/greeting.ts");
    appendFileSync(
      join(copy, "mcu-app/boards/pico.ts"),
      'export * from "../games/fresh/rules/greeting.js";\n',
    );
  });

  it("builds a new folder that no manifest names, and notices a change in it", () => {
    for (const greeting of ["Howdy, partner", "Good morrow"]) {
      writeFile(game, `export const GREETING: string = "${greeting}";`);
      const { log, program } = build();
      assert.ok(program?.includes(greeting), log);
    }
  });

  it("fails at a type error and at a throw in a top level, however often it is run", () => {
    for (const [source, reason] of [
      ['export const COUNT: number = "one";', /greeting\.ts.*not assignable/],
      ['export const COUNT: number = JSON.parse("{");', /SyntaxError/],
    ]) {
      writeFile(game, source);
      for (const { status, log } of [build(), build()]) {
        assert.notEqual(status, 0);
        assert.match(log, reason);
      }
    }
  });

  it("warns of a table that is not frozen, and these tests take that for an error", () => {
    writeFile(game, "export const LEVELS: number[] = [1, 2];");
    assert.throws(() => expectCleanLink(build().log), /LEVELS: not frozen/);
  });
});

describe("the XS linker", () => {
  skipIf(lacking());

  it("warns of just those examples in which npm test finds a fault", async () => {
    const options = { cwd: scratchDir(), env: environmentFor(sdkRequirements()) };
    for (const [what, [source, fault]] of Object.entries(PRELOAD_EXAMPLES)) {
      writeFileSync(join(options.cwd, "main.js"), (await transform(source, { loader: "ts" })).code);
      succeed(["xsc", "main.js", "-e", "-o", "."], options);
      const { stderr } = run(["xsl", "-b", ".", "-o", ".", "-p", "main.xsb", "main.xsb"], options);
      assert.equal(stderr.includes("### warning: main"), Boolean(fault), what);
    }
  });
});

describe("the ESP32 build, with stand-ins for ESP-IDF and its compiler", () => {
  skipIf(lacking() ?? NEEDS_SHELL);

  /** $IDF_FAILS makes idf.py fail after it has written the image, as it does if that is too large. */
  const IDF_PY = `case " $* " in
    *" reconfigure "*) mkdir -p build/config && touch build/config/sdkconfig.h ;;
    *" build "*) touch build/xs_esp32.elf build/xs_esp32.bin; [ -z "$IDF_FAILS" ] ;;
  esac`;

  function standInEnvironment() {
    const idf = addIdf(scratchDir());
    writeScript(join(idf, "tools/idf.py"), IDF_PY);
    const tool = (name, body) => writeScript(join(idf, "installed", name), body);
    tool("python");
    tool("xtensa-esp32-elf-gcc", 'while [ "$1" != -o ]; do shift; done; touch "$2"');
    tool("xtensa-esp32-elf-ar", 'touch "$2"');
    tool("xtensa-esp32-elf-objdump");
    const env = environmentFor(sdkRequirements());
    const PATH = [join(idf, "installed"), join(idf, "tools"), env.PATH].join(":");
    return { ...env, IDF_PATH: idf, PATH };
  }

  for (const target of ["esp32", "esp32/esp32s3"]) {
    it(`goes through tsc, xsc and xsl for ${target}, with no warning from the linker`, () => {
      expectToLink(target, standInEnvironment());
    });
  }

  it("fails, and leaves no image, when idf.py fails after a good build", () => {
    const env = standInEnvironment();
    const build = { target: "esp32", outDir: scratchDir(), isQuiet: true };
    const { image } = buildImage(build, env);
    assert.throws(() => buildImage(build, { ...env, IDF_FAILS: "1" }), /did not produce/);
    assert.ok(!existsSync(image));
  });
});

describe("the whole ESP32 build", () => {
  skipIf(lacking("esp32"));

  it("gives an image", () => {
    assert.ok(statSync(buildAfresh("esp32")).size > 100_000);
  });
});
