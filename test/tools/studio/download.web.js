import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { emulate } from "../../../tools/dev/bench/rig.js";
import { writeContents, XS_TOOLS } from "../../../tools/kit/kit.js";
import { findWasmTools } from "../../../tools/sdk/moddable.js";
import { playSnake, SNAKE } from "../../own-game/snake.js";
import { MASTERMIND, scratchDir, succeed } from "../../support/commands.js";
import { lackingEmulator, sharedKit } from "../../support/sdk.js";
import { skipIf } from "../../support/skip.js";
import { Table } from "../../support/table.js";
import { useStudio } from "./studio.js";

const lay = (image, options) => new Table((parts) => emulate(image, parts), options);
const urlOf = (dir) => pathToFileURL(join(dir, "index.html")).href;

describe("a UF2 that the browser downloaded, on an emulated RP2040", () => {
  skipIf(
    lackingEmulator() ?? (!findWasmTools().path && "the SDK's WebAssembly tools are not built"),
  );
  const { open } = useStudio();
  let kit;

  before(async () => {
    kit = await sharedKit();
  });

  it("plays the student's solution, from the kit's own studio on a disk", async () => {
    const student = await open({ url: urlOf(join(kit, "studio")) });
    await student.pasteMain("lcd.print(;");
    await student.tab.click("Download for the board", "Download the file");
    await student.see("#outcome .bad", "ps6/main.ts:4");
    await student.tab.press("Escape");

    await student.pasteFolder();
    await student.tab.click("Download for the board");
    const table = lay(await student.download("Download the file")).switchOn();
    await student.see("#outcome", /exercise-pico\.uf2 .* KB of memory/);
    await student.see("#order ol", /BOOTSEL.*RPI-RP2.*Drag/s);
    table.expect("Welcome to", "MasterMind").play("e =1234e");
    assert.match(table.rows[0], /^01: 1234 \dA\dB/);
  });

  it("plays a game of one's own", async () => {
    const student = await open({ url: urlOf(join(kit, "studio")), query: "?project=game" });
    await student.paste("game.ts", SNAKE);
    await student.tab.click("Download for the board");
    playSnake(lay(await student.download("Download the file")).start());
  });

  it("plays the games on a player's own wiring, from a kit with no XS tools", async () => {
    const [lesser, site] = [scratchDir(), scratchDir()];
    cpSync(kit, lesser, { recursive: true });
    const { checksum, ...contents } = JSON.parse(readFileSync(join(kit, "kit.json"), "utf8"));
    for (const path of Object.values(XS_TOOLS)) delete contents.files[path];
    writeFileSync(join(lesser, "kit.json"), writeContents(contents));
    assert.match(succeed([...MASTERMIND, "studio", "--kit", lesser, "--out", site]), /no XS tools/);
    assert.match(readFileSync(join(site, "licences/xs-lgpl-3.0.txt"), "utf8"), /LESSER GENERAL/);

    const student = await open({ url: urlOf(site) });
    const { tab, page } = student;
    await tab.click("Download for the board");
    await student.see("#no-xs-tools", "has no XS tools");
    assert.ok(await page.getByLabel("My program").isDisabled());
    const picture = () => page.locator("#breadboard").getAttribute("src");
    const usual = await picture();
    await page.getByText("other pins or parts").click();
    await page.locator("[name=buttons]").fill("4 19 20 21 22");
    await student.see("#wiring-faults", "GPIO 4");
    assert.ok(await tab.button("Download the file").isDisabled());
    await page.locator("[name=buttons]").fill("GP22, 21, 20, 19, 18");
    await page.locator("[name=lcd]").selectOption("20x4");
    assert.notEqual(await picture(), usual);

    const wiring = { buttons: [22, 21, 20, 19, 18], lcd: "20x4" };
    const table = lay(await student.download("Download the file"), { wiring, secret: "1234" });
    table.start().play("=1243e");
    assert.equal(table.rows.length, 4);
    assert.match(table.rows.join("\n"), /01: 1243 2A2B/);
  });
});
