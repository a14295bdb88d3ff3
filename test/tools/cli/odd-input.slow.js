import assert from "node:assert/strict";
import {
  closeSync,
  existsSync,
  openSync,
  readdirSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { MASTERMIND, run, scratchDir } from "../../support/commands.js";
import { skipIf } from "../../support/skip.js";

const GIGABYTE = 2 ** 30;

function assertFails(args, expectedStatus, pattern, options) {
  const { status, stderr } = run([...MASTERMIND, ...args], options);
  assert.match(stderr, pattern);
  assert.match(stderr, /^mastermind: .{1,510}\n$/);
  assert.equal(status, expectedStatus);
}

describe("odd input gets one short line:", () => {
  it("a huge image or saved state, which is left as it was", () => {
    const dir = scratchDir();
    const path = join(dir, "flash.bin");
    writeFileSync(path, "");
    truncateSync(path, GIGABYTE);
    assertFails(["--state", dir, "--keys", "e"], 2, /flash.bin is too large: the limit is 1 MB/);
    assertFails(["--image", path, "--keys", "e"], 2, /the image .* the limit is 32 MB/);
    assert.equal(statSync(path).size, GIGABYTE);
  });

  it("an empty folder name, and nothing is written", () => {
    const cwd = scratchDir();
    assertFails(["web", "--out", ""], 2, /--out needs the name of a folder/, { cwd });
    assert.deepEqual(readdirSync(cwd), []);
  });

  it("a bounce so long that a code cannot be dialled", () => {
    assertFails(["--bounce", "100", "--keys", "=1234"], 2, /with --bounce 100 one tap counts/);
  });

  it("a very long argument", () => {
    assertFails(["hint", "9".repeat(20_000)], 2, /999" is not a scored guess; write it as/);
  });

  describe("from a device,", () => {
    skipIf(existsSync("/dev/full") ? undefined : "this system has no /dev/full");

    it("a wiring file that never ends", () => {
      assertFails(["build", "pico", "--check", "--wiring", "/dev/zero"], 2, /the limit is 1 MB/);
    });

    it("an output with no room", () => {
      const full = openSync("/dev/full", "w");
      assertFails(["--keys", "e"], 1, /cannot write the output: no space/, {
        stdio: ["pipe", full, "pipe"],
      });
      closeSync(full);
    });
  });
});
