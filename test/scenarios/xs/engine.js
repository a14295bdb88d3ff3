/**
 * Evaluates its standard input on XS, then each argument, and prints how many heap slots are in use
 * after each. It is a process of its own because xsnap freezes Node's built-in objects.
 */
import "@endo/init";
import { spawn } from "node:child_process";
import * as fs from "node:fs";
import { type } from "node:os";
import { xsnap } from "@agoric/xsnap";

const worker = await xsnap({ os: type(), spawn, fs, meteringLimit: 0, stderr: "inherit" });
try {
  await worker.evaluate(fs.readFileSync(0, "utf8"));
  const results = [];
  for (const expression of process.argv.slice(2)) {
    await worker.evaluate(`${expression}; gc();`);
    const { meterUsage } = await worker.evaluate("");
    results.push(meterUsage.currentHeapCount);
  }
  console.log(JSON.stringify(results));
} finally {
  await worker.terminate();
}
