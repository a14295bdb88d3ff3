/**
 * `npm run bench:studio`: the studio's size, and how long a student waits, by the clock. It needs
 * Chromium, and times a download too if MASTERMIND_KIT is set.
 */
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium, type Page } from "playwright-core";
import which from "which";
import { servePage } from "../../cli/web-page.js";
import { DEFAULT_COURSE } from "../../course/course.js";
import { EXERCISE } from "../../course/exercise.js";
import { PROJECT_DIR } from "../../files.js";
import { openKit } from "../../kit/disk.js";
import { inKilobytes } from "../../kit/kit.js";
import { serveStudio } from "../../studio/serve.js";
import { makeStudio, type Site } from "../../studio/site.js";
import { programPlugin } from "../../user-program/module.js";
import { watchSaves } from "../../user-program/saves.js";

const SOLUTION = join(PROJECT_DIR, "test/exercise/solutions/plain");
const HOST = "127.0.0.1";
const ROUNDS = 5;
const { CHROMIUM, MASTERMIND_KIT } = process.env;

async function time(
  what: string,
  act: (round: number) => Promise<void>,
  rounds = 1,
): Promise<void> {
  const times: number[] = [];
  for (let round = 0; round < rounds; round++) {
    const startMs = performance.now();
    await act(round);
    times.push(performance.now() - startMs);
  }
  const medianMs = times.sort((one, other) => one - other)[Math.floor(rounds / 2)];
  console.log(`${what}: ${(medianMs / 1000).toFixed(1)} s`);
}

function weigh(what: string, site: Site, paths: Iterable<string>): void {
  const files = [...paths].map((path) => Buffer.from(site.get(path) ?? ""));
  const [plain, gzipped] = [files, files.map((file) => gzipSync(file))].map((all) =>
    inKilobytes(Buffer.concat(all).length),
  );
  console.log(`${what}: ${plain}, or ${gzipped} gzipped`);
}

function see(page: Page, selector: string, hasText?: string): Promise<void> {
  return page.locator(selector, { hasText }).waitFor();
}

async function timeStudio(page: Page): Promise<void> {
  const kit = MASTERMIND_KIT ? await openKit(MASTERMIND_KIT) : undefined;
  const site = await makeStudio(DEFAULT_COURSE, kit);
  const server = await serveStudio(site, HOST, 0);
  const url = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  const asked = new Set<string>();
  server.on("request", (request) => asked.add(request.url?.slice(1) || "index.html"));

  await time("until the editor can be typed in", async () => {
    await page.goto(url);
    await see(page, ".cm-content");
  });
  await time("from then to the first check", () => see(page, "#problem-count.good"));
  weigh("loaded by then", site, asked);
  weigh("the whole site", site, site.keys());
  for (const path of EXERCISE.entries.toReversed()) {
    await page.locator("#files button", { hasText: basename(path) }).click();
    await page.locator(".cm-content").fill(readFileSync(join(SOLUTION, path), "utf8"));
  }
  await see(page, "#board-state", "Running");
  async function edit(round: number): Promise<void> {
    await page.keyboard.insertText(`console.log("round ${round}".x${round} ?? "ran ${round}");`);
    await Promise.all([see(page, "#log", `ran ${round}`), see(page, "#problems", `'x${round}'`)]);
  }
  await time("from a key to the restarted board and its problems", edit, ROUNDS);
  await time("Mark", () => page.click("#mark").then(() => see(page, "#result")));
  if (kit) {
    await page.click("#download");
    await time("a UF2", () => page.click("#make-uf2").then(() => see(page, "#outcome .good")));
  }
  server.close();
}

async function timeSaves(page: Page): Promise<void> {
  const dir = mkdtempSync(join(tmpdir(), "mastermind-"));
  cpSync(SOLUTION, dir, { recursive: true });
  const server = await servePage(HOST, undefined, [programPlugin({ sort: "exercise", dir }, true)]);
  const watcher = watchSaves(dir, server.refresh, console.error);
  await page.goto(server.url);
  function save(round: number): Promise<void> {
    appendFileSync(join(dir, EXERCISE.entries[0]), `console.log("ran ${round}");`);
    return see(page, "#notes", `ran ${round}`);
  }
  await time("from a save to the restarted board of mastermind web", save, ROUNDS);
  await Promise.all([watcher.close(), server.stop()]);
  rmSync(dir, { recursive: true });
}

const browser = await chromium.launch({ executablePath: CHROMIUM || which.sync("chromium") });
const page = await browser.newPage({ viewport: { width: 1366, height: 657 } });
page.setDefaultTimeout(120_000);
await timeStudio(page);
await timeSaves(page);
await browser.close();
