import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { servePage } from "../../../tools/cli/web-page.js";
import { programPlugin } from "../../../tools/user-program/module.js";
import { MAIN, submission } from "../../exercise/submissions.js";
import { useBrowser } from "../../support/browser.js";
import { whileServing } from "../../support/commands.js";

describe("a student's program in Chromium", () => {
  const open = useBrowser();

  it("plays in its own wording, and restarts at each save with its problems and its log", async () => {
    const dir = submission({}, { style: "functional" });
    await whileServing(["web", "--exercise", dir], async (url) => {
      const tab = await open({ url });
      const see = (hasText) => tab.page.locator("#notes", { hasText }).waitFor();
      await tab.expect("Mastermind", "Press a key");
      await see("No problems");
      await tab.type("e=1234e");
      await tab.expect("1234 #1 (0,2)", "2> 0000", "bb..");
      const body = 'console.log("<i>", [].lenght);\n  throw new Error("new");';
      writeFileSync(join(dir, MAIN), `export function main() {\n  ${body}\n}`);
      await see(/1 problem.*ps6\/main.ts:2: Property 'lenght'.*Log<i> undefined/);
      await tab.expect("main.ts:3", "new");
      await tab.expectMessage(/^ps6\/main.ts:3: new$/);
    });
  });

  it("is offered no hint, menu or other game", async () => {
    const server = await servePage("127.0.0.1", undefined, [
      programPlugin({ sort: "exercise", dir: submission({}) }, false),
    ]);
    try {
      const { page } = await open({ url: server.url });
      const chords = await page.locator("#chords button").allTextContents();
      assert.deepEqual(chords, ["Hold 1", "Older", "Newer"]);
      assert.doesNotMatch(await page.locator("main").innerText(), /hint|menu|another game|saved/i);
    } finally {
      await server.stop();
    }
  });
});
