import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchDir } from "../../support/commands.js";
import { useStudio } from "./studio.js";

/** Runs in the page. While `isFull` is set, it stores nothing, as a full disk would. */
function fillableStorage() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...values) {
    if (window.isFull) throw new DOMException("full", "QuotaExceededError");
    return put.apply(this, values);
  };
}

describe("work in the studio", () => {
  const { open, server } = useStudio();
  const setFull = ({ page }, isFull) => page.evaluate((is) => (window.isFull = is), isFull);

  async function expectReadme(student, text) {
    await student.openFile("README");
    await student.see(".cm-content", text);
  }

  // Keeping it needs no compiler, and these tests are quicker without one.
  beforeEach(() => {
    server.refuses = /parcels/;
  });

  it("outlasts a crash of the tab", async () => {
    const student = await open();
    await student.paste("README", "GROUP : C3");
    await student.saved();
    const devTools = await student.page.context().newCDPSession(student.page);
    devTools.send("Page.crash").catch(() => {});
    await student.page.waitForEvent("crash");
    await expectReadme(await open({ beside: student }), "GROUP : C3");
  });

  it("is the same in two tabs, whichever is typed in", async () => {
    const first = await open();
    const second = await open({ beside: first });
    await first.paste("README", "GROUP : A1");
    await expectReadme(second, "GROUP : A1");
    await second.paste("main.ts", "// second");
    await first.openFile("main.ts");
    await first.see(".cm-content", "// second");
    await expectReadme(first, "GROUP : A1");
  });

  it("is said not to be saved while the storage is full, and is saved once there is room", async () => {
    const student = await open({ script: fillableStorage });
    await setFull(student, true);
    await student.paste("README", "GROUP : D4");
    await student.see("#warning", "cannot keep your work");
    assert.match(await student.download("Save zip"), /exercise\.zip$/);
    const asking = student.page.waitForEvent("dialog");
    await student.page.close({ runBeforeUnload: true });
    await (await asking).dismiss();

    await setFull(student, false);
    await student.saved();
    await expectReadme(await open({ beside: student }), "GROUP : D4");
  });

  for (const [answer, kept] of [
    ["This tab's", "first"],
    ["The other tab's", "second"],
  ])
    it(`is not written over by a tab that missed a change, until "${answer}" is chosen`, async () => {
      const first = await open({ script: fillableStorage });
      await setFull(first, true);
      await first.paste("README", "first");
      const second = await open({ beside: first });
      await second.paste("README", "second");
      await second.saved();
      await setFull(first, false);
      await first.see("#warning", "Another tab has saved");
      await first.see(".cm-content", "first");
      await second.see(".cm-content", "second");
      await first.tab.click(answer);
      await first.saved();
      for (const student of [first, second]) await student.see(".cm-content", kept);
    });

  it("comes back from a zip, but only after a yes, and not from a file that is no zip", async () => {
    const student = await open();
    await student.paste("README", "GROUP : E5 žltý");
    const zip = await student.download("Save zip");
    await student.paste("README", "newer");
    await student.choose("Open zip", zip);
    await student.see("#question", /Replace all of your work .* exercise\.zip/);
    await student.tab.press("Enter");
    await expectReadme(student, "newer");

    const other = join(scratchDir(), "essay.zip");
    writeFileSync(other, "no zip");
    await student.choose("Open zip", other);
    await student.see("#question", /No work .* essay\.zip.*cannot unpack/);
    await student.tab.press("Escape");
    await student.choose("Open zip", zip);
    await student.tab.click("Replace it");
    await expectReadme(student, "GROUP : E5 žltý");
  });

  it("takes no paste that the marker would refuse", async () => {
    const student = await open();
    await student.paste("README", "x".repeat(300_000));
    await student.see("#question", "256 KB at most");
    await student.see(".cm-content", /^GROUP :\s*$/);
  });
});
