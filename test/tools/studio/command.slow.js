import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { serveStudio } from "../../../tools/studio/serve.js";
import { writeStudio } from "../../../tools/studio/site.js";
import { expectRefusal, scratchDir, whileServing } from "../../support/commands.js";

async function takePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return server;
}

describe("mastermind studio", () => {
  it("serves the course's task, and nothing but the studio", async () => {
    const course = join(scratchDir(), "course.json");
    writeFileSync(course, '{ "tries": 17 }');
    const taken = await takePort();
    const { port } = taken.address();
    await once(taken.close(), "close");
    await whileServing(["studio", "--course", course, "--port", `${port}`], async (url) => {
      assert.match(await (await fetch(`${url}?lang=sk`)).text(), /<title.*Mastermind studio/);
      assert.match(await (await fetch(`${url}studio.js`)).text(), /the player has 17 tries/);
      assert.equal((await fetch(`${url}package.json`)).status, 404);
    });
  });

  it("takes no other port when its own is in use, since the work is kept by the address", async () => {
    const taken = await takePort();
    const serving = serveStudio(new Map(), "127.0.0.1", taken.address().port);
    await assert.rejects(serving, /is in use.*--port/).finally(() => taken.close());
  });

  it("replaces an older studio whole, and nobody's own page", () => {
    const site = (piece) =>
      new Map(["index.html", "studio.js", `parcels/${piece}`].map((path) => [path, piece]));
    const [dir, own] = [scratchDir(), scratchDir()];
    writeStudio(dir, site("old"));
    writeStudio(dir, site("new"));
    assert.equal(readFileSync(join(dir, "index.html"), "utf8"), "new");
    assert.ok(!existsSync(join(dir, "parcels/old")));
    writeFileSync(join(own, "index.html"), "mine");
    assert.throws(() => writeStudio(own, site("new")), /index\.html exists/);
    assert.equal(readFileSync(join(own, "index.html"), "utf8"), "mine");
  });

  it("refuses a folder that is no kit", () => {
    expectRefusal(["studio", "--kit", scratchDir()], /is not a kit/);
  });
});
