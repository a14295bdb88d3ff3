import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PROJECT_DIR } from "../../tools/files.js";

export const MASTERMIND = [
  process.execPath,
  "--import",
  new URL("../../tools/dev/setup.js", import.meta.url).href,
  join(PROJECT_DIR, "tools/cli/main.ts"),
];

export function run([program, ...args], options = {}) {
  return spawnSync(program, args, {
    encoding: "utf8",
    input: "",
    maxBuffer: 1 << 28,
    ...options,
    env: { ...process.env, ...options.env },
  });
}

/** The output of a command that has to succeed. */
export function succeed(command, options) {
  const { status, stdout, stderr, error } = run(command, options);
  assert.equal(status, 0, `${command.join(" ")} failed: ${error ?? ""}${stdout}${stderr}`);
  return stdout;
}

/** Expects `mastermind` to fail with one line that matches, and no output. */
export function expectRefusal(args, pattern, { status = 2, ...options } = {}) {
  const result = run([...MASTERMIND, ...args], options);
  assert.match(result.stderr, /^mastermind: [^\n]+\n$/);
  assert.match(result.stderr, pattern);
  assert.deepEqual([result.status, result.stdout], [status, ""]);
}

/** Runs git commands in a scratch repository, whether or not this computer's git knows its user. */
export function git(dir, ...commands) {
  const program = ["git", "-C", dir, "-c", "user.name=test", "-c", "user.email=test@example.com"];
  for (const command of commands) succeed([...program, ...command.split(" ")]);
}

export function jsonLines(text) {
  return text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** A folder that is gone once the tests have ended. */
export function scratchDir() {
  const dir = mkdtempSync(join(tmpdir(), "mastermind-"));
  process.setMaxListeners(process.getMaxListeners() + 1);
  process.once("exit", () => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** Runs a command that serves a page, for as long as `use` takes with its address. */
export async function whileServing(args, use) {
  const [program, ...rest] = [...MASTERMIND, ...args];
  const child = spawn(program, rest, { stdio: ["ignore", "pipe", "inherit"] });
  try {
    const [said] = await Promise.race([once(child.stdout, "data"), once(child, "exit")]);
    await use(/http\S+/.exec(said)[0]);
  } finally {
    child.kill();
  }
}
