import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { servePage } from "../../tools/cli/web-page.js";
import { programPlugin } from "../../tools/user-program/module.js";
import { useBrowser } from "../support/browser.js";
import { COUNTER, gameDir } from "./snake.js";

describe("a user's own game in Chromium", () => {
  const open = useBrowser();

  it("heads the page and its games, keeps its save over a reload, and names the line of a new fault", async () => {
    const dir = gameDir(COUNTER);
    const server = await servePage("127.0.0.1", undefined, [programPlugin({ sort: "game", dir })]);
    try {
      const tab = await open({ url: server.url, query: "" });
      await tab.expect("Welcome to", "Counter");
      assert.equal(await tab.page.locator("h1").innerText(), "Counter");
      const links = tab.page.locator("#games a");
      assert.deepEqual((await links.allInnerTexts()).slice(0, 2), ["Counter", "Mastermind"]);
      await links.nth(1).click();
      await tab.expectText("#goal", /^Break my code/);
      await tab.expect(null, "Your guess: 0000");
      await links.first().click();
      await tab.expectText("h1", /^Counter$/);
      await tab.expect("Welcome to", "Counter");
      await tab.type("2e");
      await tab.expect("Count: 1");
      await tab.idle();
      writeFileSync(join(dir, "game.ts"), COUNTER.replace("if (key", "while (true); $&"));
      await tab.page.reload();
      await tab.expect("Welcome to");
      await tab.type("2");
      await tab.expect("Count: 1");
      await tab.type("2");
      await tab.expectMessage(/^game\.ts:16: endless loop$/);
    } finally {
      await server.stop();
    }
  });
});
