/** The page in Chromium, and a player in front of it. */
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { writePage } from "../../tools/cli/web-page.js";
import { findOnPath } from "../../tools/sdk/requirements.js";
import { scratchDir } from "./commands.js";
import { skipIf } from "./skip.js";

const executablePath =
  process.env.CHROMIUM ||
  ["chromium", "chromium-browser", "google-chrome"].map(findOnPath).find(Boolean);

/** Runs in the page: the first and last rows of the drawn LCD, and the LEDs as in "rbb.". */
function readBoard() {
  const { characters, cols } = document.querySelector("#lcd > *");
  const text = String.fromCharCode(...characters);
  const leds = [...document.querySelectorAll("wokwi-rgb-led")].map(
    ({ ledRed, ledGreen, ledBlue }) => ".rgybmcw"[ledRed + 2 * ledGreen + 4 * ledBlue],
  );
  return [text.slice(0, cols).trimEnd(), text.slice(-cols).trimEnd(), leds.join("")];
}

class Tab {
  constructor(page) {
    this.page = page;
  }

  async until(look, isRight) {
    let seen;
    for (
      const start = Date.now();
      Date.now() - start < 20_000;
      await this.page.waitForTimeout(60)
    ) {
      seen = await look();
      if (isRight(seen)) return;
    }
    assert.fail(`the page stays at ${JSON.stringify(seen)}`);
  }

  /** `null` stands for anything. */
  expect(...wanted) {
    return this.until(
      () => this.page.evaluate(readBoard),
      (shown) => wanted.every((part, at) => part === null || part === shown[at]),
    );
  }

  expectMessage(pattern) {
    return this.expectText("#message", pattern);
  }

  /** Lets the board run for some frames, however slow the machine is: time enough to save. */
  idle() {
    return this.page.evaluate(async () => {
      for (let frame = 0; frame < 15; frame++) await new Promise(requestAnimationFrame);
    });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async click(...names) {
    for (const name of names) await this.button(name).click();
  }

  flipPower() {
    return this.page.getByRole("switch").click();
  }

  /** Waits for words in the part of the page that the selector names. */
  expectText(selector, pattern) {
    return this.until(
      () => this.page.locator(selector).innerText(),
      (text) => pattern.test(text),
    );
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  type(text) {
    return this.page.keyboard.type(text);
  }
}

/**
 * For a `describe`. Gives a function that opens a tab, in a fresh profile or `beside` another, on the
 * static files unless given a `url`.
 */
export function useBrowser() {
  skipIf(!executablePath && "no chromium on the PATH, and CHROMIUM is not set");
  const problems = [];
  let browser;
  let fileUrl;

  before(async () => {
    fileUrl = pathToFileURL(await writePage(scratchDir())).href;
    browser = await chromium.launch({ executablePath });
  });

  after(() => browser?.close());

  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    assert.deepEqual(problems.splice(0), []);
  });

  return async ({ query = "?secret=9347", device = {}, url = fileUrl, beside, script } = {}) => {
    const context = beside?.page.context() ?? (await browser.newContext(device));
    const page = await context.newPage();
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("request", (request) => {
      const isInMemory = /^(blob|data):/.test(request.url());
      if (!isInMemory && !request.url().startsWith(new URL(".", url).href))
        problems.push(`it asked for ${request.url()}`);
    });
    if (script) await page.addInitScript(script);
    await page.goto(url + query);
    return new Tab(page);
  };
}
