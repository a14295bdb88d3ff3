import assert from "node:assert/strict";
import { useBrowser } from "../../support/browser.js";
import { MENU, YES } from "../../support/table.js";

describe("a link to the page", () => {
  const open = useBrowser();
  const follow = (tab, query) => tab.page.goto(new URL(query, tab.page.url()).href);

  it("keeps its secret over a reload before the first guess", async () => {
    const tab = await open();
    await tab.page.reload();
    await tab.type("e=9347e");
    await tab.expect("01: 9347 4A0B");
  });

  it("asks before its secret ends a game under way, and not if that is the same game", async () => {
    const tab = await open();
    await tab.type("e=1234e");
    await follow(tab, "?secret=9347");
    await tab.type("e2");
    await tab.expect("01: 1234 0A2B", "Your guess: 0100");

    await follow(tab, "?secret=0123");
    await tab.type("e");
    await tab.expect(null, ">No (3 for Yes)");
    await tab.type(".e3");
    await tab.expect("01: 1234 0A2B", "Your guess: 0010");

    await follow(tab, "?secret=0123");
    await tab.type(`e${YES}=0123e`);
    await tab.expect("01: 0123 4A0B");
  });

  it("has its secret judged and played by the saved rules", async () => {
    const tab = await open({ query: "?secret=1122" });
    await tab.expectMessage(/repeats a digit/);
    await tab.type(`e${MENU.rules}.e3e`);
    await tab.expect(">Repeats: yes");
    await follow(tab, "?secret=9347");
    await tab.expectMessage(/digit that your rules leave out/);
    await follow(tab, "?secret=1122");
    await tab.type("e=1122e");
    await tab.expect("01: 1122 4A0B");
  });

  it("sets the language as the menu would: the page follows, Power keeps it, the menu changes it", async () => {
    const tab = await open({ query: "?lang=sk" });
    const { page } = tab;
    await page.getByText("od 0 do 9, bez opakovania").waitFor();
    await page.getByRole("switch", { name: "Napájanie" }).click();
    await tab.expect("", "");
    await tab.flipPower();
    await tab.type("e");
    await tab.expect(null, "Tvoj tip: 0000");
    assert.equal(await page.getAttribute("html", "lang"), "sk");
    await tab.type(`${MENU.language}.e`);
    await page.getByText("from 0 to 9, with no repeats").waitFor();
    await page.reload();
    await tab.type("e");
    await tab.expect(null, "Your guess: 0000");
    assert.equal(await page.getAttribute("html", "lang"), "en");
  });

  it("opens a game with no welcome, and names the games if it knows none such", async () => {
    const tab = await open({ query: "?game=mastermind" });
    await tab.expect(null, "Your guess: 0000");
    await follow(tab, "?game=chess");
    await tab.expectMessage(/game must be one of mastermind/);
  });

  it("works in a browser that refuses storage, where the board says that it cannot save", async () => {
    const script =
      "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })";
    const tab = await open({ script });
    await tab.type("e=9436e");
    await tab.expect(null, null, "rbb.");
    await tab.expect("Cannot save!");
  });
});
