import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { cpSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { watchSaves } from "../../../tools/user-program/saves.js";
import { MAIN, solution, submission } from "../../exercise/submissions.js";

const QUIET_MS = 700;

describe("a folder that is watched", () => {
  const saves = new EventEmitter();
  let dir;
  let watcher;

  async function expectSave(act) {
    await sleep(QUIET_MS);
    act();
    await once(saves, "save", { signal: AbortSignal.timeout(20_000) });
  }

  beforeEach(() => {
    dir = submission({});
    watcher = watchSaves(dir, () => saves.emit("save"), assert.fail);
    return once(watcher, "ready");
  });
  afterEach(() => watcher.close());

  it("tells of each save by an editor that renames a new file over the old", async () => {
    for (const text of ["1", "2"])
      await expectSave(() => {
        writeFileSync(join(dir, "new.tmp"), text);
        renameSync(join(dir, "new.tmp"), join(dir, MAIN));
      });
  });

  it("is still watched after it has been replaced whole", async () => {
    await expectSave(() => renameSync(dir, `${dir}-old`));
    await expectSave(() => cpSync(solution("plain"), dir, { recursive: true }));
    await expectSave(() => writeFileSync(join(dir, MAIN), ""));
  });

  it("tells nothing of other files, of packages or of its neighbours", async () => {
    let count = 0;
    saves.once("save", () => count++);
    mkdirSync(join(dir, "node_modules"));
    for (const path of ["README", "ps6/.main.ts.swp", "node_modules/a.ts", "../other.ts"])
      writeFileSync(join(dir, path), "");
    await sleep(QUIET_MS);
    assert.equal(count, 0);
  });
});
