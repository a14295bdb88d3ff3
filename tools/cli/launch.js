#!/usr/bin/env node
/** Starts `mastermind`. A checkout runs its sources, because its dist/ may be older than they are. */
import { existsSync } from "node:fs";

const setup = new URL("../dev/setup.js", import.meta.url);
const isCheckout = existsSync(setup);
if (isCheckout) {
  await import(setup.href);
  // For the processes and threads that a command starts.
  process.execArgv.push("--import", setup.href);
}
await import(
  isCheckout ? "./main.js" : new URL("../../dist/tools/cli/main.js", import.meta.url).href
);
