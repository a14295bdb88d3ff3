import assert from "node:assert/strict";
import { servePage } from "../../../tools/cli/web-page.js";
import { useBrowser } from "../../support/browser.js";
import { MENU } from "../../support/table.js";

describe("the web page, in Chromium", () => {
  const open = useBrowser();

  it("plays a game by mouse", async () => {
    const tab = await open({ query: "?secret=0123" });
    await tab.expect("Welcome to", "MasterMind");
    await tab.click("ENTER", "Button 1", "ENTER");
    await tab.expect("01: 1000 0A2B", null, "bb..");
    for (const digit of [1, 2, 3])
      await tab.button(`Button ${digit + 1}`).click({ clickCount: digit });
    await tab.click("ENTER");
    await tab.expect("02: 0123 4A0B", "2 guesses!");
    await tab.click("Hold 1", "Button 2", "Hold 1");
    await tab.expect("01: 1000 0A2B");
  });

  it("takes keys, held chords and their short forms", async () => {
    const tab = await open();
    await tab.type("e=1234\n=5678e3");
    await tab.page.keyboard.down("1");
    await tab.press("2");
    await tab.page.keyboard.up("1");
    await tab.expect("01: 1234 0A2B", "Your guess: 0010", "bb..");
    await tab.press("ArrowRight");
    await tab.expect("02: 5678 0A1B");
    await tab.type("?");
    await tab.expect("504 possible");
  });

  it("shows a code as it is typed, takes Backspace and Escape, and drops a message soon", async () => {
    const tab = await open();
    await tab.type("e=95");
    await tab.press("Backspace", "3");
    await tab.expectMessage(/^=93_/);
    await tab.type("47=1");
    await tab.press("Escape", "4");
    await tab.expect(null, "Your guess: 9348");
    await tab.type("9");
    await tab.expectMessage(/start with =/);
    await tab.expectMessage(/^$/);
  });

  it("takes Up, Down and Escape in menus, and has a button for the games list", async () => {
    const tab = await open();
    await tab.press("e", "m", "ArrowDown", "ArrowDown", "ArrowUp");
    await tab.expect(">Give up");
    await tab.press("Escape", "Escape", "2");
    await tab.expect(null, "Your guess: 0100");
    await tab.click("Games");
    await tab.expect(">Mastermind");
  });

  it("takes Enter for one ENTER however long it is held, after a click too", async () => {
    const tab = await open();
    await tab.type("e");
    await tab.click("Button 2");
    for (let repeat = 0; repeat < 10; repeat++) {
      await tab.page.keyboard.down("Enter");
      await tab.page.waitForTimeout(100);
    }
    await tab.page.keyboard.up("Enter");
    await tab.press("4");
    await tab.expect("01: 0100 0A0B", "Your guess: 0001");
  });

  it("gives Enter to the control that has the focus, until a key is typed at the board", async () => {
    const tab = await open();
    await tab.type("e");
    await tab.button("Button 3").focus();
    await tab.press("Enter");
    await tab.button("Menu").focus();
    await tab.press("Enter");
    await tab.expect(">New game");
    await tab.press("Escape", "4", "Enter");
    await tab.expect("01: 0011 0A0B");
  });

  it("has a latch that changes no digit, and goes out in the menu and at Power", async () => {
    const tab = await open();
    const expectLatch = (pressed) => tab.page.locator(`#latch[aria-pressed=${pressed}]`).waitFor();
    await tab.click("ENTER", "Hold 1", "Hold 1", "Button 2", "Hold 1");
    await tab.expect(null, "Your guess: 0100");
    await expectLatch(true);
    await tab.click("ENTER", "Button 3");
    await tab.expect(">Give up");
    await expectLatch(false);
    await tab.click("Hold 1");
    await expectLatch(true);
    await tab.flipPower();
    await expectLatch(false);
  });

  it("fits the display and the LEDs that the menu chooses, after a reload too", async () => {
    const tab = await open();
    await tab.type(`e=9436e${MENU.display}.e3e.em`);
    await tab.expect("01: 9436 1A2B", "Your guess: 0000", "rbb.");
    await tab.page.locator("wokwi-lcd2004").waitFor();
    await tab.idle();
    await tab.page.reload();
    await tab.type("e2");
    await tab.expect("01: 9436 1A2B", "Your guess: 0100", "rbb.");
    assert.equal(await tab.page.locator("wokwi-lcd2004").count(), 1);
  });

  it("goes on with the game after a reload in mid-move, and after the power switch", async () => {
    const tab = await open();
    await tab.type("e=1234e");
    await tab.page.reload();
    await tab.type("e=5678e");
    await tab.expect("02: 5678 0A1B");
    await tab.idle();
    await tab.flipPower();
    await tab.expect("", "", "....");
    await tab.flipPower();
    await tab.expect("Welcome to");
    await tab.type("e<");
    await tab.expect("01: 1234 0A2B", "Your guess: 0000", "bb..");
  });

  it("keeps one tab's win when another tab goes on, and tells that one", async () => {
    const first = await open();
    await first.type("e");
    const second = await open({ query: "", beside: first });
    await second.type("e=9347e");
    await second.expect("01: 9347 4A0B");
    await first.page.bringToFront();
    await first.expectMessage(/Another window has saved/);
    await first.type(`e=1234e${MENU.statistics}3`);
    await first.expect(">Won: 1");
  });

  it("tells a screen reader what the board shows, accents included, and works by Tab and Space", async () => {
    const tab = await open({ query: "?secret=9347&lang=cs" });
    await tab.type("e=9436");
    await tab.press(...Array(6).fill("Tab"), "Space");
    const leds = "LED: červená, modrá, modrá, nesvítí";
    for (const text of ["01: 9436 1A2B", "Tvůj tip: 0000", leds]) {
      await tab.page.getByRole("status").getByText(text).waitFor({ state: "attached" });
    }
    assert.equal(await tab.page.getByRole("img", { name: /Pico/ }).count(), 2);
  });

  it("plays from the server of `mastermind web` as from its files", async () => {
    const server = await servePage("127.0.0.1", 0);
    try {
      const tab = await open({ url: server.url });
      await tab.type("e=9436e");
      await tab.expect("01: 9436 1A2B", "Your guess: 0000", "rbb.");
    } finally {
      await server.stop();
    }
  });
});
