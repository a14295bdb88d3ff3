import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { getScore } from "../../../index.js";
import { readUf2 } from "../../../sim/emulator/uf2.js";
import { openSources } from "../../../tools/compiler/disk.js";
import { emulate } from "../../../tools/dev/bench/rig.js";
import { VERSION } from "../../../tools/files.js";
import { openKit } from "../../../tools/kit/disk.js";
import { makeUf2 } from "../../../tools/kit/join.js";
import { packageFile, SAVES_AT, writeContents } from "../../../tools/kit/kit.js";
import { sdkCompiler } from "../../../tools/kit/xs-compilers.js";
import { environmentOf } from "../../../tools/sdk/mcconfig.js";
import { findSdk } from "../../../tools/sdk/moddable.js";
import { STYLES, solution, submission, withMain } from "../../exercise/submissions.js";
import { MASTERMIND, run, scratchDir, succeed } from "../../support/commands.js";
import {
  builtBy,
  joinWithKit,
  lacking,
  lackingEmulator,
  lackingWasmTools,
  sharedKit,
  useKit,
} from "../../support/sdk.js";
import { skipIf } from "../../support/skip.js";
import { Table } from "../../support/table.js";
import { standInDrive } from "./stand-in-kit.js";

const exercise = (dir) => ({
  host: "exercise",
  name: "student",
  sources: openSources(dir, "ps6/"),
});
const lay = (image, options) => new Table((parts) => emulate(image, parts), options);

/** The emulator stops at any write to the flash outside the saves, such as a host's to its mod. */
async function switchOn(dir) {
  return lay(await joinWithKit({ program: exercise(dir) })).switchOn();
}

/** A lost game's last row names the secret, though perhaps only on a later page. */
function readSecret(table) {
  for (let looks = 0; looks < 20; looks++) {
    const shown = table.watch(300, () => table.rows[1]).join(" ");
    const secret = shown.match(/\d{4}/g)?.find((digits) => new Set(digits).size === 4);
    if (secret) return secret;
  }
  assert.fail(`the display names no secret: ${table.rows}`);
}

describe("a kit, on an emulated RP2040", () => {
  skipIf(lackingEmulator());
  let kit;

  before(async () => {
    kit = await sharedKit();
  });

  it("has the games ready to drag, a page that leads to them, the package, and XS's licence", () => {
    const table = lay(join(kit, "mastermind-pico.uf2"), { secret: "1234" });
    table.start().play("=1243e").expect("01: 1243 2A2B", undefined, "rrbb");
    const links = readFileSync(join(kit, "instructions.html"), "utf8").matchAll(/href="([^:"]+)"/g);
    const files = [...links].map(([, file]) => file);
    assert.ok(files.includes("mastermind-pico.uf2"));
    for (const file of files) assert.ok(existsSync(join(kit, file)), file);
    const packed = succeed(["tar", "-tf", join(kit, packageFile(VERSION))]);
    assert.match(packed, /^package\/dist\/tools\/cli\/main\.js$/m);
    assert.match(readFileSync(join(kit, "licences/xs-lgpl-3.0.txt"), "utf8"), /LESSER GENERAL/);
  });

  it("flashes other pins and a 20x4, with no toolchain", async () => {
    const [drive, file] = [standInDrive(scratchDir()), join(scratchDir(), "pins.json")];
    const wiring = { sda: 26, scl: 27, buttons: [22, 21, 20, 19, 18], lcd: "20x4", leds: "anode" };
    writeFileSync(file, JSON.stringify(wiring));
    await useKit("flash", "pico", "--wiring", file, "--drive", drive);
    const table = lay(join(drive, "program.uf2"), { wiring, secret: "1234" });
    table.start().play("=1243e").expect("01: 1243 2A2B", "Your guess: 0000", "rrbb");
    assert.equal(table.rows.length, 4);
  });

  for (const style of STYLES) {
    it(`plays a whole game of the sample solution "${style}", built with no toolchain`, async () => {
      const image = builtBy(await useKit("build", "pico", "--exercise", solution(style)));
      const table = lay(image).switchOn();
      if (/Welcome|Vitaj|Press a key/.test(table.rows.join())) table.play("e (200)");
      const { leds } = table.play("1 2 2 3 3 3 e (200)");
      const secret = readSecret(table.play(`${"e".repeat(9)} (200)`));
      const { a, b } = getScore(secret, "1230");
      assert.equal(leds, ("r".repeat(a) + "b".repeat(b)).padEnd(4, "."));
      assert.equal(table.parts.flash.writeCount + table.parts.flash.eraseCount, 0);
    });
  }

  it("keeps a saved game while a student's program is on the board", async () => {
    const games = join(kit, "mastermind-pico.uf2");
    const before = lay(games, { secret: "1234" }).start().play("=1243e").wait(500);
    const image = await joinWithKit({ program: exercise(solution("plain")) });
    for (const file of [games, image])
      assert.ok(readUf2(readFileSync(file), file).length <= SAVES_AT);
    const between = lay(image, { flash: before.parts.flash.bytes }).switchOn().play("e 1 e");
    lay(games, { flash: between.parts.flash.bytes }).start().expect("01: 1243 2A2B");
  });

  it("has the built-ins that the host itself never uses, and names the .ts line of an exception", async () => {
    const table = await switchOn(
      withMain(`const číslo = new Map([[/b+/.exec("abbc")![0], 2n ** 70n]]).get("bb")!;
        lcd.print(String(číslo % 1000n) + [...new Set("aab")].sort().join(""));
        while (!isPressed(1)) await wait(10);
        (undefined as any).length;`),
    );
    table.wait(200).expect("424ab").play("1 (200)").expect("main.ts:8");
  });

  it("runs a program with hundreds of names that the host has never heard of", async () => {
    const numbers = Array.from({ length: 300 }, (_, at) => at);
    const functions = numbers.map((at) => `function part${at}() { return ${at}; }`);
    const sum = numbers.map((at) => `sum += part${at}();`).join("\n");
    const body = `let sum = 0; ${sum} lcd.print(String(sum)); await wait(9000);`;
    (await switchOn(withMain(body, functions.join("\n")))).wait(300).expect("44850");
  });

  for (const [reason, body] of [
    ["Out of memory", "const all = []; for (;;) all.push({ all });"],
    ["Calls too deep", "const deeper = (): number => deeper() + 1; deeper();"],
  ]) {
    it(`says "${reason}" until the power is cut, and then starts afresh`, async () => {
      const wait = 'lcd.print("Ready"); while (!isPressed(1)) await wait(10);';
      const table = await switchOn(withMain(wait + body));
      table.wait(200).expect("Ready").hold(1).release(1, 1500).expect(reason, "Power off and on");
      table.wait(1000).expect(reason).switchOn().wait(200).expect("Ready");
    });
  }

  it("says on the display that a host alone has no program", () => {
    const table = lay(join(kit, "hosts/exercise-pico.uf2")).switchOn();
    assert.match(table.watch(3000, () => table.rows[1]).join(" "), /there is no module/);
  });
});

describe("joining a program to a kit", () => {
  skipIf(lacking("pico"));
  const refuses = (dir, message) =>
    assert.rejects(joinWithKit({ program: exercise(dir) }), message);

  it("names the .ts line of a mistake", () =>
    refuses(withMain("let twice; let twice;"), /in student, ps6\/main.ts:5: .*twice/));

  it("refuses a name that would make the host erase the program", () =>
    refuses(withMain(`lcd.print(({} as any).${"n".repeat(1024)});`), /nnn is too long for XS/));

  it("refuses a program that would reach the saves", () => {
    const names = [..."abcdefg"];
    const files = names.map((name) => [
      `ps6/${name}.ts`,
      `export default "${name.repeat(240_000)}";`,
    ]);
    const main = names.map((name) => `import "./${name}.js";`).join("\n");
    const dir = submission({ ...Object.fromEntries(files), "ps6/main.ts": main });
    return refuses(dir, /takes \d+ KB of flash, and only \d+ KB are free below the saved games/);
  });

  it("refuses a program that is sure to run out of memory", async () => {
    await refuses(
      withMain("big[0]++;", "const big = new Int32Array(128 * 128);"),
      /at least 6\d KB/,
    );
    const functions = Array.from({ length: 2000 }, (_, at) => `export function f${at}() {}`);
    await refuses(withMain("", functions.join("\n")), /of memory, and the chip has 120 KB/);
  });

  it("takes an SDK's XS tools if the kit has none, and says so if there is no SDK either", async () => {
    const bare = scratchDir();
    cpSync(await sharedKit(), bare, { recursive: true });
    const { contents } = await openKit(bare);
    writeFileSync(
      join(bare, "kit.json"),
      writeContents({
        ...contents,
        files: { ...contents.files, "xs-tools/tools.wasm": undefined },
      }),
    );
    const build = ["build", "pico", "--kit", bare, "--exercise", solution("plain"), "--out", bare];
    assert.match(succeed([...MASTERMIND, ...build]), /^Built /m);
    const { stderr } = run([...MASTERMIND, ...build], { env: { MODDABLE: bare } });
    assert.match(stderr, /no XS tools.*install the Moddable SDK \d/);
    assert.ok(!existsSync(join(bare, "uf2/exercise-pico.uf2")));
  });

  describe("with the kit's own tools", () => {
    skipIf(lackingWasmTools());

    it("gives the bytes that the SDK's give, even for 200 else-ifs in a row", async () => {
      const kit = await openKit(await sharedKit());
      const chain = Array.from(
        { length: 200 },
        (_, at) => `if (random(9) === ${at}) lcd.print("a");`,
      );
      for (const dir of [solution("classes"), withMain(chain.join("\nelse "))]) {
        const order = { target: "pico", program: exercise(dir) };
        const native = await makeUf2(kit, { ...order, xsCompiler: sdkCompiler(findSdk().path) });
        assert.ok(Buffer.from(native.uf2).equals((await makeUf2(kit, order)).uf2));
      }
    });
  });
});

describe("a kit's files", () => {
  for (const [target, family] of [
    ["pico", "rp2040"],
    ["pico/pico_2", "rp2350-arm-s"],
  ]) {
    describe(target, () => {
      skipIf(lacking(target));

      it("leave 256 KB free below the saves, for a program", async () => {
        const { exercise, game } = (await openKit(await sharedKit())).target(target);
        for (const { modAt } of [exercise, game]) assert.ok(SAVES_AT - modAt >= 256 * 1024);
      });

      it("are for the right chip by picotool, and have the wiring and the program where its host looks", async () => {
        const { UF2CONV } = environmentOf({ target });
        const { exercise: host, wiring } = (await openKit(await sharedKit())).target(target);
        const order = { target, wiring: { ...wiring, buzzer: 26 } };
        const image = await joinWithKit({ ...order, program: exercise(solution("plain")) });
        for (const file of [await joinWithKit(order), image])
          assert.match(succeed([UF2CONV, "info", "-a", file]), new RegExp(`family ID '${family}'`));
        const flash = Buffer.from(
          readUf2(readFileSync(image), image, family.slice(0, 6).toUpperCase()),
        );
        assert.match(flash.toString("latin1", host.wiring.at, host.wiring.at + 512), /"buzzer":26/);
        assert.equal(flash.toString("latin1", host.modAt + 4, host.modAt + 8), "XS_A");
      });
    });
  }
});
