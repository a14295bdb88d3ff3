/** Marks as a table, as CSV and as JSON. */
import { PASS_PERCENT, WEIGHTS } from "./checks.js";
import type { Mark } from "./submission.js";

const CHECK_NAMES: readonly string[] = Object.keys(WEIGHTS);
const HEADINGS: readonly string[] = ["folder", "group", "percent", "result", ...CHECK_NAMES];
/** Excel reads a file as UTF-8 only if it begins with this. */
const BYTE_ORDER_MARK = "\ufeff";

type Cell = string | number;

/** Names and messages are a student's, and must not steer the teacher's terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}

function cellsOf({ folder, group, percent, passed, verdicts }: Mark): Cell[] {
  const points = verdicts.map((verdict) => verdict.points);
  return [folder, group ?? "", percent, passed ? "pass" : "fail", ...points];
}

/** Checks that fail for one and the same reason share its line. */
function notesOf({ verdicts, remarks }: Mark): string[] {
  const checksByReason = new Map<string, string[]>();
  for (const { name, reasons } of verdicts) {
    for (const reason of reasons)
      checksByReason.set(reason, [...(checksByReason.get(reason) ?? []), name]);
  }
  return [
    ...[...checksByReason].map(([reason, names]) => `${names.join(", ")}: ${reason}`),
    ...remarks.map((remark) => `remark: ${remark}`),
  ].map(printable);
}

/** The reasons come first, so that the table is what stays on the screen. */
export function toTable(marks: readonly Mark[]): string {
  const notes = marks.flatMap((mark) => {
    const lines = notesOf(mark).map((note) => `  ${note}`);
    return lines.length > 0 ? [printable(mark.folder), ...lines, ""] : [];
  });
  const rows = [
    HEADINGS,
    ...marks.map(cellsOf),
    ["out of", "", 100, "", ...Object.values(WEIGHTS)],
  ];
  // macOS keeps an accent in a file's name apart from its letter.
  const textOf = (cell: Cell): string => printable(`${cell}`).normalize();
  const widths = HEADINGS.map((_, at) => Math.max(...rows.map((row) => textOf(row[at]).length)));
  const table = rows.map((row) =>
    row
      .map((cell, at) => textOf(cell)[typeof cell === "number" ? "padStart" : "padEnd"](widths[at]))
      .join("  "),
  );
  const passes = marks.filter(({ passed }) => passed).length;
  const summary = `${passes} of ${marks.length} passed; the pass mark is ${PASS_PERCENT}%.`;
  return [...notes, ...table, "", summary].join("\n");
}

/** An apostrophe keeps a spreadsheet from taking the text for a formula. */
function toCsvCell(cell: Cell): string {
  if (typeof cell === "number") return `${cell}`;
  const text = /^\s*[=+\-@]|^[\t\r]/.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function toCsv(marks: readonly Mark[]): string {
  const rows = [
    [...HEADINGS, "notes"],
    ...marks.map((mark) => [...cellsOf(mark), notesOf(mark).join(" | ")]),
  ];
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(toCsvCell).join(",")}\r\n`).join("");
}

export function toJson({ folder, group, percent, passed, verdicts, remarks }: Mark): string {
  const checks = verdicts.map(({ name, points, reasons }) => ({
    name,
    passed: reasons.length === 0,
    reason: reasons.join(" | ") || undefined,
    points,
  }));
  return JSON.stringify({ folder, group: group ?? null, percent, passed, checks, remarks });
}
