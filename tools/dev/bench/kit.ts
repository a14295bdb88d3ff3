/** How long a kit's user waits, from a saved edit to its UF2. This is the computer's own time. */
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { outputDir, PROJECT_DIR } from "../../files.js";

const EDITS = 5;
const PROGRAMS = [
  { create: ["exercise", "init"], option: "--exercise", file: "ps6/main.ts" },
  { create: ["new"], option: "--game", file: "game.ts" },
] as const;

/** It runs the command as it is installed, which starts sooner than the sources do. */
export function timeKitEdits(): number[] {
  const cwd = join(outputDir(undefined), "bench-kit");
  function mastermind(...args: string[]): void {
    execFileSync(process.execPath, [join(PROJECT_DIR, "dist/tools/cli/main.js"), ...args], { cwd });
  }
  mkdirSync(cwd, { recursive: true });
  execFileSync("npm", ["run", "prepare"], { cwd: PROJECT_DIR });
  mastermind("kit", "pico", "--out", "kit");

  return PROGRAMS.flatMap(({ create, option, file }) => {
    rmSync(join(cwd, "work"), { recursive: true, force: true });
    mastermind(...create, "work");
    return Array.from({ length: EDITS }, (_, edit) => {
      appendFileSync(join(cwd, "work", file), `export const EDIT_${edit} = ${edit};\n`);
      const startMs = performance.now();
      mastermind("build", "pico", "--kit", "kit", option, "./work");
      return performance.now() - startMs;
    });
  });
}
