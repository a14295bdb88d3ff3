import assert from "node:assert/strict";
import { readdirSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT_DIR } from "../tools/files.js";
import { scratchDir } from "./support/commands.js";
import { PRELOAD_EXAMPLES } from "./support/preload-examples.js";
import { findPreloadFaults } from "./support/preload-faults.js";
import { virtualTable } from "./support/table.js";

/** Every button, a start, and time for a round to get going. */
const KEYS = "e (400) e (1600) 1 2 3 4 e (1000) +2 (300) -2 3 4 (3000) m 3 e 1 m";

function playEachGame({ PROGRAM }, look) {
  for (const { name } of PROGRAM.games) {
    const launch = { game: name, seed: 1, skipsWelcome: true };
    const table = virtualTable({ chip: { program: PROGRAM, launch } }).switchOn();
    for (const key of KEYS.split(" ")) look(table.play(key));
  }
}

const WRITES = {
  "a cell of a buffer": "const GRID = new Uint8Array(4); export function rare() { GRID[0]++; }",
  "a buffer in a table":
    "const GRID = Object.freeze([new Int16Array(4)]); export const rare = () => GRID[0].fill(0);",
  "a map": "const GRID = new Map(); export class Maze { rare() { GRID.set(1, 2); } }",
  "a static field": "export class GRID { static made = 0; rare() { GRID.made += 1; } }",
  "a sprite":
    "const GRID = new Uint8Array(8); function repaint(own, like) { own.set(like); } export function rare(like) { repaint(GRID, like); }",
  "a buffer under another name":
    "const GRID = new Uint8Array(4); export function play() { const cells = GRID; cells[3] = 1; }",
};

describe("what the XS linker leaves in flash", () => {
  it("is frozen, and never written to, in every module of the firmware (see docs/xs.md)", async () => {
    const paths = readdirSync(join(PROJECT_DIR, "mcu-app"), { recursive: true })
      .filter((name) => name.endsWith(".ts") && !name.endsWith(".d.ts"))
      .map((name) => join(PROJECT_DIR, "mcu-app", name));
    assert.ok(paths.length > 0);
    const main = join(PROJECT_DIR, "mcu-app/main.ts");
    const faults = await findPreloadFaults(PROJECT_DIR, [main, ...paths], playEachGame);
    assert.equal(faults.length, 0, faults.join("\n"));
  });

  const dir = realpathSync(scratchDir());
  for (const [what, [source, fault]] of Object.entries(PRELOAD_EXAMPLES)) {
    it(fault ? `is checked for ${what}, by file and name` : `may hold ${what}`, async () => {
      writeFileSync(join(dir, "example.ts"), source);
      const faults = await findPreloadFaults(dir, [join(dir, "example.ts")]);
      assert.equal(faults.length, fault ? 1 : 0, faults.join("\n"));
      if (fault) assert.match(faults[0], new RegExp(`^example\\.ts: ${fault.source}`));
    });
  }

  for (const [what, source] of Object.entries(WRITES)) {
    it(`is checked for a write to ${what}`, async () => {
      writeFileSync(join(dir, "example.ts"), source);
      const use = ({ play }, look) => look(play?.());
      const faults = await findPreloadFaults(dir, [join(dir, "example.ts")], use);
      assert.equal(faults.length, 1, faults.join("\n"));
      assert.match(faults[0], /^example\.ts: GRID is written to/);
    });
  }
});
