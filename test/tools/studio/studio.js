/** The studio in Chromium, and a student in front of it. */
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { DEFAULT_COURSE } from "../../../tools/course/course.js";
import { makeStudio } from "../../../tools/studio/site.js";
import { GAME, MAIN, solution, WRAPPER } from "../../exercise/submissions.js";
import { useBrowser } from "../../support/browser.js";
import { scratchDir } from "../../support/commands.js";

/** Not the usual one, so that the tests show that the course counts. */
export const COURSE = { ...DEFAULT_COURSE, passMark: 60 };
const LAPTOP = { viewport: { width: 1366, height: 657 } };
const FOLDER = "/some/course/";
const PATIENCE_MS = 120_000;

let site;

class Student {
  constructor(tab) {
    this.tab = tab;
    this.page = tab.page;
    this.page.setDefaultTimeout(PATIENCE_MS);
  }

  see(selector, hasText) {
    return this.page.locator(selector, { hasText }).first().waitFor();
  }

  async openFile(path) {
    await this.page.locator("#files button", { hasText: basename(path) }).click();
  }

  async paste(path, text) {
    await this.openFile(path);
    await this.page.locator(".cm-content").focus();
    await this.tab.press("Control+a");
    await this.page.keyboard.insertText(text);
  }

  async pasteFolder(dir = solution("plain")) {
    for (const path of ["README", WRAPPER, GAME, MAIN])
      await this.paste(path, readFileSync(join(dir, path), "utf8"));
  }

  /** Its main() starts the display on line 3, and has this body from line 4. */
  pasteMain(body) {
    const start =
      'import { lcd, wait } from "board";\nexport async function main() {\nlcd.start();';
    return this.paste(MAIN, `${start}\n${body}\n}`);
  }

  saved() {
    return this.see("#keeping[data-state=kept]");
  }

  /** Gives the path of the file that the button downloads. */
  async download(name) {
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.tab.button(name).last().click(),
    ]);
    const path = join(scratchDir(), file.suggestedFilename());
    await file.saveAs(path);
    return path;
  }

  async choose(name, path) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.tab.click(name),
    ]);
    await chooser.setFiles(path);
  }
}

/**
 * For a `describe`. Unless given a `url`, `open` opens a studio with no kit, which a server with no
 * headers has deep in its paths. `server.asked` has all that it was asked for, and `server.refuses`
 * may be set to a pattern.
 */
export function useStudio() {
  const openTab = useBrowser();
  const server = createServer(async ({ url }, response) => {
    server.asked.push(url);
    const content = (await site).get(url.split("?")[0].slice(FOLDER.length) || "index.html");
    if (!content || server.refuses?.test(url)) response.statusCode = 404;
    response.end(response.statusCode === 404 ? "" : content);
  });
  before(() => once(server.listen(0, "127.0.0.1"), "listening"));
  beforeEach(() => Object.assign(server, { asked: [], refuses: undefined }));
  after(() => void server.close());

  async function open({ url, beside, device, ...options } = {}) {
    if (!url) site ??= makeStudio(COURSE);
    if (!url) await site;
    const tab = await openTab({
      url: url ?? `http://127.0.0.1:${server.address().port}${FOLDER}`,
      query: "",
      device: { ...LAPTOP, ...device },
      beside: beside?.tab,
      ...options,
    });
    const student = new Student(tab);
    await student.see(".cm-content");
    return student;
  }
  return { open, server };
}
