import assert from "node:assert/strict";
import { useBrowser } from "../../support/browser.js";
import { MENU } from "../../support/table.js";

describe("the page and the game that is open", () => {
  const open = useBrowser();

  it("gives Mastermind's rules and keys as they are set", async () => {
    const tab = await open({ query: "?game=mastermind" });
    await tab.expectText("#goal", /in 10 tries: 4 digits from 0 to 9, with no repeats/);
    await tab.type(`${MENU.rules}.e3e3e3em`);
    await tab.expectText("#goal", /in 11 tries: 5 digits from 0 to 5, which may repeat/);
    await tab.expectText("#controls", /move the brackets[\s\S]*=12345/);
    await tab.type(MENU.boardGuesses);
    await tab.expectText("#controls", /confirm the score/);
    assert.equal(await tab.button("Hint").count(), 0);
  });

  it("names the other games, and takes the heading and the help of the one that is picked", async () => {
    const tab = await open();
    await tab.page.getByRole("link", { name: "Squirrel chase" }).click();
    await tab.expectText("h1", /^Squirrel chase$/);
    await tab.expectText("#help", /Jump over logs/);
    const words = await tab.page.locator("#goal, #chords, #help, #controls").allInnerTexts();
    assert.doesNotMatch(words.join(), /hint|guess|1A2B/i);
    await tab.type("ge.e");
    await tab.expectText("h1", /^Mastermind$/);
  });

  it("scrolls at Down only once the display is out of view", async () => {
    const tab = await open({ query: "?game=reflex" });
    const { page } = tab;
    await tab.press("ArrowDown");
    await tab.idle();
    assert.equal(await page.evaluate("scrollY"), 0);
    await page.evaluate("scrollTo(0, 700)");
    await tab.press("ArrowDown");
    await page.waitForFunction("scrollY > 700");
  });

  it("pauses a round when its tab is hidden", async () => {
    const tab = await open({ query: "?game=runner" });
    await tab.type(".e");
    await tab.page.locator("#board.in-action").waitFor();
    // Chromium under a test driver calls every tab visible.
    await tab.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await tab.expect(">Go on");
  });
});
