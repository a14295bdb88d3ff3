/** The SDK's debugger. A debug build calls it once, at its start, so it has to be listening by then. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { ToolError, UsageError } from "../errors.js";
import { appRequirements, describeMissing } from "./requirements.js";
import { HOST } from "./search.js";

const USUAL_PORT = 5002;
const PATIENCE_MS = 15_000;
const POLL_MS = 100;

async function isListening(host: string, port: number): Promise<boolean> {
  const socket = connect({ host, port, family: 4 });
  try {
    await once(socket, "connect", { signal: AbortSignal.timeout(PATIENCE_MS) });
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

/** Opens xsbug, unless a debugger is listening already. It stays open, for the next run. */
export async function ensureDebugger(): Promise<void> {
  const host = process.env.XSBUG_HOST || "localhost";
  const port = Number(process.env.XSBUG_PORT || USUAL_PORT);
  if (!Number.isInteger(port) || port < 1 || port > 0xffff)
    throw new UsageError(`XSBUG_PORT is "${process.env.XSBUG_PORT}", which is no port number`);
  if (await isListening(host, port)) return;

  const requirements = appRequirements("xsbug");
  const missing = describeMissing(requirements);
  if (missing) throw new ToolError(missing);
  const path = requirements[0].path ?? "";
  const [command, ...args] = HOST === "mac" ? ["open", "-W", "-g", "-a", path] : [path];
  const xsbug = spawn(command, args, { detached: true, stdio: "ignore" });
  xsbug.on("error", () => {}).unref();
  for (let waitedMs = 0; waitedMs < PATIENCE_MS; waitedMs += POLL_MS) {
    await sleep(POLL_MS);
    if (await isListening(host, port)) return;
    if (xsbug.exitCode)
      throw new ToolError("xsbug did not start; it needs a desktop to open its window on");
  }
  throw new ToolError(`xsbug does not answer at ${host}:${port}; see the port in its preferences`);
}
