import assert from "node:assert/strict";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { transform } from "esbuild";
import { readUf2 } from "../../../sim/emulator/uf2.js";
import { PROJECT_DIR } from "../../../tools/files.js";
import { SAVES_AT } from "../../../tools/kit/kit.js";
import { buildImage, environmentOf, productDir, runMcconfig } from "../../../tools/sdk/mcconfig.js";
import { environmentFor, sdkRequirements } from "../../../tools/sdk/requirements.js";
import { MASTERMIND, run, scratchDir, succeed } from "../../support/commands.js";
import { PRELOAD_EXAMPLES } from "../../support/preload-examples.js";
import { buildQuietly, copySources, expectCleanLink, lacking, OUT_DIR } from "../../support/sdk.js";
import { skipIf } from "../../support/skip.js";
import { addIdf, NEEDS_SHELL, writeFile, writeScript } from "../../support/stand-ins.js";

const WELCOME = "Welcome to MasterMind";
/** Its manifest brings in every IO class of the SDK, as those of a few other boards do. */
const TARGET_WITH_ALL_IO = "pico/ws_round_touch";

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
  runMcconfig(build, [], env);
  const { status, stdout, stderr } = run(
    ["make", "-f", join(tmp, "makefile"), "SDKCONFIG_H=", join(tmp, "mc.xs.c")],
    { env },
  );
  assert.equal(status, 0, stdout + stderr);
  expectCleanLink(stdout + stderr);
  assert.ok(readFileSync(join(tmp, "mc.xs.c"), "utf8").includes(WELCOME));
  return tmp;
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

  it(`finds every module for ${TARGET_WITH_ALL_IO}`, () => {
    expectToLink(TARGET_WITH_ALL_IO, environmentOf({ target: "pico/pico_2" }));
  });
});

/** Makes the file times what Apple's make would see. */
function cutToWholeSeconds(dir) {
  for (const name of readdirSync(dir, { recursive: true })) {
    const seconds = Math.floor(statSync(join(dir, name)).mtimeMs / 1000);
    utimesSync(join(dir, name), seconds, seconds);
  }
}

describe("the SDK's plain mcconfig, with file times in whole seconds", () => {
  skipIf(lacking("pico"));
  let copy;
  let game;

  function build() {
    for (const dir of [join(copy, "mcu-app"), join(OUT_DIR, "tmp/pico/release")])
      cutToWholeSeconds(dir);
    const { status, stdout, stderr } = run(
      ["mcconfig", "-m", "-p", "pico", "-t", "build", "-o", OUT_DIR],
      { cwd: copy, env: environmentOf({ target: "pico" }) },
    );
    const image = /Target built: (.*)/.exec(stdout)?.[1];
    const program = image && readFileSync(image.replace(/uf2$/, "elf"));
    return { status, log: stdout + stderr, program };
  }

  before(() => {
    mkdirSync(join(OUT_DIR, "tmp/pico/release"), { recursive: true });
    copy = copySources();
    game = join(copy, "mcu-app/games/fresh/rules/greeting.ts");
    // Without the games, each of these builds takes a third of the time.
    writeFileSync(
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

  it("refuses an image that would reach the saves", () => {
    writeFile(game, `export const GREETING: string = "x".repeat(${SAVES_AT - 200 * 1024});`);
    const { status, log } = build();
    assert.notEqual(status, 0);
    assert.match(log, /would reach the saved games/);
  });

  it("compiles the interpreter again when the header that it is given changes", () => {
    const tmp = join(OUT_DIR, "tmp/pico/release");
    const ask = ["make", "-q", "-f", join(tmp, "copy/makefile"), join(tmp, "lib/xsRun.c.o")];
    const isUpToDate = () => run(ask, { env: environmentOf({ target: "pico" }) }).status === 0;
    assert.ok(isUpToDate());
    appendFileSync(join(copy, "mcu-app/boards/pico-hot-code.h"), "\n");
    cutToWholeSeconds(join(copy, "mcu-app"));
    assert.ok(!isUpToDate());
  });
});

describe("a project in a folder with a space", () => {
  skipIf(lacking("pico"));
  let copy;
  const build = (...args) =>
    run([...MASTERMIND.map((word) => word.replace(PROJECT_DIR, copy)), "build", "pico", ...args]);

  before(() => {
    copy = copySources("my copy");
  });

  it("says that --out is the cure", () => {
    assert.match(build().stderr, /my copy.*: add --out with a folder that has no space/);
  });

  it("builds with --out, and fails for as long as the linker warns of a table", () => {
    const entry = join(copy, "mcu-app/boards/pico.ts");
    writeFileSync(entry, "const LEVELS: number[] = [1]; export default (): number[] => LEVELS;");
    for (const { status, stderr } of [build("--out", OUT_DIR), build("--out", OUT_DIR)]) {
      assert.equal(status, 1);
      assert.match(stderr, /LEVELS: not frozen/);
    }
    writeFileSync(entry, 'export default (): string => "Room to spare";');
    const image = /^Built (.*)uf2$/m.exec(build("--out", OUT_DIR).stdout)[1];
    assert.ok(readFileSync(`${image}elf`).includes("Room to spare"));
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

  it("goes through tsc, xsc and xsl for an S3, whose rainbow LED is left off", () => {
    const tmp = expectToLink("esp32/esp32s3_cdc", standInEnvironment());
    assert.match(readFileSync(join(tmp, "mc.config.js"), "utf8"), /"rainbow": ?false/);
  });

  it("gives a user's program the memory that it has on a Pico", () => {
    const program = { name: "exercise", source: "program.js" };
    const env = standInEnvironment();
    const [pico, esp32] = ["pico", "esp32"].map((target) => {
      const build = { target, outDir: scratchDir(), isQuiet: true, program };
      runMcconfig(build, [], env);
      return /^CREATION = .*/m.exec(readFileSync(join(productDir(build, "tmp"), "makefile")))[0];
    });
    assert.match(pico, /,147456,/);
    assert.equal(esp32, pico);
  });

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
