import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { servePage } from "../../../tools/cli/web-page.js";
import { programPlugin } from "../../../tools/user-program/module.js";
import { MAIN, submission } from "../../exercise/submissions.js";
import { useBrowser } from "../../support/browser.js";

describe("a student's program in Chromium", () => {
  const open = useBrowser();

  it("plays in its own wording, and shows a new fault after a reload", async () => {
    const dir = submission({}, { style: "functional" });
    const server = await servePage("127.0.0.1", undefined, [
      programPlugin({ sort: "exercise", dir }),
    ]);
    try {
      const tab = await open({ url: server.url });
      await tab.expect("Mastermind", "Press a key");
      await tab.type("e=1234e");
      await tab.expect("1234 #1 (0,2)", "2> 0000", "bb..");
      writeFileSync(join(dir, MAIN), 'export function main() {\n  throw new Error("new");\n}');
      await tab.page.reload();
      await tab.expect("main.ts:2", "new");
      await tab.expectMessage(/^ps6\/main.ts:2: new$/);
    } finally {
      await server.stop();
    }
  });

  it("is offered no hint, menu or other game", async () => {
    const server = await servePage("127.0.0.1", undefined, [
      programPlugin({ sort: "exercise", dir: submission({}) }),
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
