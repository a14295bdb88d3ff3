import { fstatSync } from "node:fs";
import { UsageError } from "../errors.js";
import { MEGABYTE } from "../read-file.js";

/** A program that starts this one may leave a socket open as its input, and never write to it. */
const SOCKET_PATIENCE_MS = 500;

/** The lines on standard input. Unless `isAskedFor`, a terminal or a silent socket has none. */
export async function readPipedLines(isAskedFor: boolean): Promise<string[]> {
  const { stdin } = process;
  if (stdin.isTTY && !isAskedFor) return [];
  const mayBeSilent = !isAskedFor && (process.platform === "win32" || fstatSync(0).isSocket());
  const timer = mayBeSilent ? setTimeout(() => stdin.push(null), SOCKET_PATIENCE_MS) : undefined;
  let text = "";
  for await (const chunk of stdin.setEncoding("utf8")) {
    clearTimeout(timer);
    text += chunk;
    if (text.length > MEGABYTE) throw new UsageError("standard input is over 1 MB");
  }
  clearTimeout(timer);
  return text.split(/\r\n?|\n/);
}
