import assert from "node:assert/strict";
import { useBrowser } from "../../support/browser.js";
import { MENU } from "../../support/table.js";

const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

describe("the page on a phone", () => {
  const open = useBrowser();

  /** Gives a function that sends touches. A finger is a button's name, and how far up it has slid. */
  async function touchscreen(tab) {
    const session = await tab.page.context().newCDPSession(tab.page);
    const names = [1, 2, 3, 4, "ENTER", "Hold 1"];
    const boxes = await Promise.all(
      names.map((name) => tab.button(name > 0 ? `Button ${name}` : name).boundingBox()),
    );
    return (type, ...fingers) => {
      const touchPoints = fingers.map(([name, slid = 0]) => {
        const id = names.indexOf(name);
        const { x, y, width } = boxes[id];
        return { id, x: x + width / 2, y: y + 20 - slid };
      });
      return session.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
  }

  it("shows the whole board at once, upright and sideways, with either display", async () => {
    const tab = await open({ device: phone(320, 568) });
    for (const keys of ["", `e${MENU.display}.e`]) {
      await tab.type(keys);
      await tab.page.locator(keys ? "wokwi-lcd2004" : "wokwi-lcd1602").waitFor();
      for (const [width, height] of [
        [320, 568],
        [568, 320],
        [844, 340],
      ]) {
        await tab.page.setViewportSize({ width, height });
        assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), width);
        const board = await tab.page.locator("#board").boundingBox();
        assert.ok(board.y + board.height <= height, `the board ends at ${board.y + board.height}`);
      }
    }
  });

  it("takes taps, and two fingers that land together for a chord, whichever is first", async () => {
    const tab = await open({ device: phone(320, 568) });
    for (const name of ["ENTER", "Button 2", "ENTER", "Button 3", "ENTER"])
      await tab.button(name).tap();
    await tab.expect("02: 0010 0A0B");
    const touch = await touchscreen(tab);
    for (const [fingers, row] of [
      [[[2], [1]], "01: 0100 0A0B"],
      [[[1], [3]], "02: 0010 0A0B"],
    ]) {
      await touch("touchStart", ...fingers);
      await touch("touchEnd");
      await tab.expect(row, "Your guess: 0000");
    }
  });

  it("makes a chord of a thumb that slides on button 1, or that holds Hold 1", async () => {
    const tab = await open({ device: phone(320, 568) });
    await tab.type("e=1234e=5678e");
    await tab.expect("02: 5678 0A1B");
    const touch = await touchscreen(tab);
    for (const [thumb, finger, row] of [
      [1, 2, "01: 1234 0A2B"],
      ["Hold 1", 3, "02: 5678 0A1B"],
    ]) {
      await touch("touchStart", [thumb]);
      await touch("touchMove", [thumb, 18]);
      await touch("touchStart", [thumb, 18], [finger]);
      await touch("touchEnd");
      await tab.expect(row, "Your guess: 0000");
    }
    await tab.button("Button 4").tap();
    await tab.expect(null, "Your guess: 0001");
  });

  for (const name of [2, "ENTER"]) {
    it(`scrolls at a swipe that first rests on button ${name}, and does not press it`, async () => {
      const tab = await open({ device: phone(320, 568) });
      await tab.type("e3");
      await tab.expect(null, "Your guess: 0010");
      const touch = await touchscreen(tab);
      await touch("touchStart", [name]);
      await tab.page.waitForTimeout(300);
      for (const slid of [30, 60, 90, 120]) await touch("touchMove", [name, slid]);
      await touch("touchEnd");
      await tab.page.waitForFunction(() => scrollY > 0);
      await tab.type("4");
      await tab.expect(null, "Your guess: 0011");
    });
  }

  it("lowers a number at a long touch", async () => {
    const tab = await open({ device: phone(320, 568) });
    await tab.type(`e${MENU.rules}33`);
    await tab.expect(">Tries: 10");
    const touch = await touchscreen(tab);
    await touch("touchStart", [4]);
    await tab.expect(">Tries: 9");
  });

  it("shows an action game's sprites, and holds a button from the first touch, even if it slides", async () => {
    const tab = await open({ device: phone(320, 568), query: "?game=runner" });
    const { page } = tab;
    const touch = await touchscreen(tab);
    await tab.type(".e");
    await page.locator("#board.in-action").waitFor();
    await page.waitForFunction(() => {
      const { characters, font } = document.querySelector("#lcd > *");
      return characters.some(
        (code) => code < 16 && font.subarray(8 * code, 8 * code + 8).some(Boolean),
      );
    });
    // A touch that waited for a timer would now never press.
    await page.evaluate("window.setTimeout = () => 0");
    const expectDown = (isDown) =>
      tab.until(
        () =>
          page
            .locator("wokwi-pushbutton")
            .first()
            .evaluate(({ pressed }) => pressed),
        (pressed) => pressed === isDown,
      );
    await touch("touchStart", [1]);
    await touch("touchMove", [1, 80]);
    await tab.idle();
    await expectDown(true);
    await touch("touchEnd");
    await expectDown(false);
    assert.equal(await page.evaluate("scrollY"), 0);
  });
});
