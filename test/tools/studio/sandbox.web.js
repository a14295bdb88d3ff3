import assert from "node:assert/strict";
import { useStudio } from "./studio.js";

describe("a program in the studio", () => {
  const { open, server } = useStudio();

  it("reaches neither the page, nor its storage, nor the server", async () => {
    const student = await open();
    const here = `${student.page.url()}escaped`;
    const attempts = {
      page: "self.document.title",
      parent: "self.parent.location",
      storage: "self.localStorage.length",
      database: 'self.indexedDB.open("mastermind-studio")',
      cache: "self.caches.keys()",
      fetch: `self.fetch("${here}", { mode: "no-cors" })`,
      script: `self.importScripts("${here}")`,
      module: `self.eval('import("${here}")')`,
      socket: `new self.Promise((onopen, onerror) => Object.assign(new self.WebSocket("${here.replace("http", "ws")}"), { onopen, onerror }))`,
      allowed: "self.Math.PI",
    };
    const tries = Object.entries(attempts).map(
      ([name, code]) =>
        `self.Promise.resolve().then(() => ${code}).then(() => "reached", () => "refused").then((how) => console.log("${name}", how));`,
    );
    await student.pasteMain(`const self = globalThis;\n${tries.join("\n")}`);
    for (const name of Object.keys(attempts))
      await student.see("#log", `${name} ${name === "allowed" ? "reached" : "refused"}`);
    assert.deepEqual(
      server.asked.filter((url) => url.includes("escaped")),
      [],
    );
  });

  it("is stopped in an endless loop, and in one that no count notices, while typing goes on", async () => {
    const student = await open();
    await student.pasteMain("while (true) console.log(1);");
    await student.see("#exception", /main\.ts:4 endless loop/);
    await student.see("#log", /^1 {2}\(×\d+\)$/);

    await student.pasteMain(
      "const f = (n: number): number => (n ? f(n - 1) + f(n - 1) : 1);\nf(99);",
    );
    await student.page.locator("#exception :text('endless loop')").waitFor({ state: "detached" });
    await student.paste("README", "GROUP : B2");
    await student.saved();
    await student.see("#exception", "kept the board busy for five seconds");

    await student.pasteMain('lcd.print("mended");');
    await student.tab.expect("mended");
  });

  it("waits for Restart after it has taken the tab down with it", async () => {
    const student = await open();
    await student.pasteMain('lcd.print("risky");');
    await student.saved();
    // Playwright cannot reload a crashed tab. Like one, this page is not told that it ends.
    await student.page.addInitScript(() =>
      addEventListener("pagehide", (event) => event.stopImmediatePropagation()),
    );
    await student.page.reload();
    await student.see("#board-state", "Running");
    await student.page.reload();
    await student.see("#board-state", "crashed last time");
    await student.tab.click("Restart");
    await student.tab.expect("risky");
  });

  it("starts once a part of the studio that did not load has come", async () => {
    server.refuses = /parcels/;
    const student = await open();
    await student.see("#failure", "did not load");
    await student.pasteMain('lcd.print("here");');
    await student.page.waitForTimeout(1000);
    server.refuses = undefined;
    await student.tab.click("Try again");
    await student.see("#board-state", "Running");
    await student.tab.expect("here");
  });
});
