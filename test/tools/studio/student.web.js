import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GAME, MAIN, submission } from "../../exercise/submissions.js";
import { MASTERMIND, scratchDir, succeed } from "../../support/commands.js";
import { COURSE, useStudio } from "./studio.js";

function markAsTeacher(zip) {
  const course = join(scratchDir(), "course.json");
  writeFileSync(course, JSON.stringify(COURSE));
  const output = succeed([...MASTERMIND, "exercise", "mark", zip, "--course", course, "--json"]);
  return Number(/"percent": ?([\d.]+)/.exec(output)[1]);
}

describe("a student in the studio", () => {
  const { open } = useStudio();

  it("sees a mistake, pastes a solution, plays it, marks it, reloads and hands it in", async () => {
    const student = await open();
    const { tab, page } = student;
    await student.see("#task", "You pass with 60 of");
    await student.see("#first-step", "does not start the display yet");

    await student.paste(MAIN, "");
    await tab.type('const history = ["1234"]; history.lenght == 10;');
    await student.see("#problems", /main\.ts:1 Property 'lenght' does not exist/);
    await student.see(".cm-lintRange-error", /^lenght$/);

    // This one cannot step forwards through its history.
    const dir = submission({ [GAME]: ["shown < history.length - 1", "shown < 0"] });
    await student.pasteFolder(dir);
    await student.see("#problem-count", "No problems");
    await page.locator("#secret").fill("9347");
    await tab.expect("Welcome to", "MasterMind");
    await page.locator(".cm-content").focus();
    await tab.press("Control+End", "Enter", "2", "Backspace", "Backspace");
    await tab.idle();
    await tab.expect("Welcome to", "MasterMind");
    await tab.press("Control+Enter", "Enter");
    await tab.expect(null, "Your guess: 0000");
    await tab.type("=1234e");
    await tab.expect("01: 1234 0A2B", "Your guess: 0000", "bb..");

    await tab.click("Mark");
    await student.see("#marking progress[value]");
    await student.see("#result", "A pass. The pass mark is 60%");
    const percent = Number.parseFloat(await page.locator("#result strong").textContent());
    assert.ok(percent < 100);
    const failure = page.locator(".verdict li", { has: page.locator(".replay") }).first();
    const [, got] = /got "(.*?)"/.exec(await failure.textContent());
    await failure.getByRole("button", { name: "Replay on the board" }).click();
    await student.see("#board-state", "End of the replay");
    await tab.expect(got);

    await student.saved();
    await page.reload();
    await student.see("#board-state", "Running");
    await tab.expect("Welcome to", "MasterMind");
    assert.equal(markAsTeacher(await student.download("Save zip")), percent);
  });

  it("gets completion and help for the board, and is led to a missing await and an exception", async () => {
    const student = await open();
    const { tab, page } = student;
    await student.pasteMain("");
    await student.see("#board-state", "Running");
    await tab.press("ArrowUp");
    await tab.type("lcd.setC");
    await student.see(".cm-completionInfo", "Both count from 0");
    await page.waitForTimeout(100);
    await tab.press("Enter");
    await tab.type("(0, ");
    await student.see("#help b", "row: number");
    await page.locator(".cm-line span", { hasText: /^start$/ }).hover();
    await student.see(".cm-tooltip-hover", "Call it once");

    await student.pasteMain('console.log("<b>", 7);\nwait(5);\nawait wait(5);\n[][0]!["x"];');
    await student.see("#problems", /main\.ts:5 await is missing before wait/);
    await student.see("#log", /^<b> 7$/);
    await student.openFile(GAME);
    await page.locator("#exception button", { hasText: /main\.ts:7 TypeError/ }).click();
    await student.see(".cm-focused .cm-activeLine", '[][0]!["x"];');
  });

  it("goes on with the older code while a bracket is open", async () => {
    const student = await open();
    await student.pasteMain('lcd.print("old");');
    await student.see("#board-state", "Running");
    await student.pasteMain('lcd.print("new";');
    await student.see("#problems", "main.ts:4 ')' expected");
    await student.see("#board-state", "Running older code");
    await student.tab.expect("old");
  });

  it("starts a game of their own, adds a file to it, and takes it to the command line", async () => {
    const student = await open();
    const { tab, page } = student;
    await page.getByRole("link", { name: "My own game" }).click();
    await student.see("#task", "The console's reference");
    await student.see("#problem-count", "No problems");
    await tab.expect("My game");

    await tab.click("Add a file");
    await page.locator("#question input").fill("Game");
    await tab.press("Enter");
    await student.see("#question[open] input:invalid");
    await page.locator("#question input").fill("words");
    await tab.press("Enter");
    await student.paste("words.ts", 'export const WORD = "Cabbage";');
    const screen = "{ draw(frame) { frame.top = WORD; } }";
    await student.paste(
      "game.ts",
      `import { WORD } from "./words.js";\nexport default { name: "a", title: "A", help: "", open: () => (${screen}) };`,
    );
    await tab.expect("Cabbage");

    const zip = await student.download("Save zip");
    assert.ok(readFileSync(zip).includes("package.json"));
    await tab.click("Start over", "Replace it");
    await tab.expect("My game");
    await student.choose("Open zip", zip);
    await tab.click("Replace it");
    await tab.expect("Cabbage");
  });

  it("is spoken to in the browser's language, or in the one that they choose", async () => {
    const student = await open({ device: { locale: "sk-SK" } });
    await student.see("#task", "Čo odovzdať");
    await student.see("#mark", "Ohodnotiť");
    await student.page.getByRole("link", { name: "CS" }).click();
    await student.see("html[lang=cs] #task", "Co odevzdat");
    await student.page.goto(student.page.url().split("?")[0]);
    await student.see("#mark", "Ohodnotit");
  });

  it("reaches every control with Tab, and gets out of the editor", async () => {
    const { tab, page } = await open();
    const reached = new Set();
    for (let presses = 0; presses < 45; presses++) {
      await tab.press("Escape", "Tab");
      reached.add(
        await page.evaluate(() => document.activeElement.id || document.activeElement.role),
      );
    }
    const controls = "open-zip save-zip mark download show-mark add-file textbox restart board";
    assert.deepEqual(
      controls.split(" ").filter((control) => !reached.has(control)),
      [],
    );
  });

  it("is told that a download needs a kit", async () => {
    const student = await open();
    await student.tab.click("Download for the board");
    await student.see("#question", /made without a kit.*--kit/);
  });
});
