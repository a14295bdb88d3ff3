/** What stands under the board while a user's own program is on it. */
import { wrap } from "../../mcu-app/console/display/pager.js";
import type { Log } from "../live/log.js";
import { paint } from "./drawing.js";

const RED = "31";
const GREEN = "32";
const FAINT = "2";
/** The log keeps this many rows, however many problems there are. */
const LEAST_LOG_ROWS = 3;

export interface Notes {
  /** Type errors and the like, or nothing while they are being looked for. */
  readonly problems: readonly string[] | undefined;
  readonly exception: string | undefined;
  readonly log: Log;
}

/** What a program prints must not steer the terminal. */
function toRows(texts: readonly string[], columns: number): string[] {
  return texts.flatMap((text) => wrap(text.replace(/[^\P{Cc}\n]/gu, " "), columns));
}

/** The exception, the first of the problems, and the last of the log, as far as there is room. */
export function drawNotes(
  { problems, exception, log }: Notes,
  { columns, rows, hasColour }: { columns: number; rows: number; hasColour: boolean },
): string[] {
  const count = problems?.length ?? 0;
  const verdict = count === 0 ? "No problems" : `${count} problem${count > 1 ? "s" : ""}`;
  const heading = problems
    ? paint(`${verdict} in the code.`, count > 0 ? RED : GREEN, hasColour)
    : "Checking the code...";
  const logRows = toRows(log.lines.slice(-rows), columns);
  const keptRows = logRows.length > 0 ? 1 + Math.min(logRows.length, LEAST_LOG_ROWS) : 0;
  const thrown = toRows(exception ? [`Exception: ${exception}`] : [], columns);
  const top = [
    ...thrown.slice(0, LEAST_LOG_ROWS).map((row) => paint(row, RED, hasColour)),
    `${heading} ${paint("Save a file to restart.", FAINT, hasColour)}`,
    ...toRows(problems?.slice(0, rows) ?? [], columns),
  ].slice(0, Math.max(1, rows - keptRows));
  const room = rows - top.length - 1;
  if (room < 1 || logRows.length === 0) return top;
  return [...top, paint("Log:", FAINT, hasColour), ...logRows.slice(-room)];
}
