import { fstatSync } from "node:fs";
import { UsageError } from "../errors.js";
import { MEGABYTE } from "../read-file.js";
import { decodeStream } from "../text.js";

/** A program that starts this one may leave a socket open as its input, and never write to it. */
const SOCKET_PATIENCE_MS = 500;
const LINE_END = /\r\n?|\n/;

/** The lines of standard input as they come, for input that may never end. */
export async function* streamLines(longestLine: number): AsyncGenerator<string> {
  let unfinished = "";
  for await (const text of decodeStream(process.stdin)) {
    const lines = (unfinished + text).split(LINE_END);
    for (const [index, line] of lines.entries()) {
      if (line.length > longestLine)
        throw new UsageError(`a line of standard input is over ${longestLine} characters long`);
      if (index < lines.length - 1) yield line;
      else unfinished = line;
    }
  }
  yield unfinished;
}

/** All of standard input. Unless `isAskedFor`, a terminal or a silent socket gives nothing. */
export async function readPipedText(isAskedFor: boolean): Promise<string> {
  const { stdin } = process;
  if (stdin.isTTY && !isAskedFor) return "";
  const mayBeSilent = !isAskedFor && (process.platform === "win32" || fstatSync(0).isSocket());
  const timer = mayBeSilent ? setTimeout(() => stdin.push(null), SOCKET_PATIENCE_MS) : undefined;
  let text = "";
  for await (const piece of decodeStream(stdin)) {
    clearTimeout(timer);
    text += piece;
    if (text.length > MEGABYTE) throw new UsageError("standard input is over 1 MB");
  }
  return text;
}
