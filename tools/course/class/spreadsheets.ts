/** The marks as CSV and as a workbook. A student's text is never a formula in either. */
import { stringify } from "csv-stringify/sync";
import writeExcelFile, { type Row, type Sheet } from "write-excel-file/node";
import { shorten } from "../../errors.js";
import type { Mark } from "./class.js";
import { byUrgency, cellsOf, MARK_HEADINGS, notesOf, printable, type Results } from "./results.js";

/** Excel takes a workbook with a longer text for a damaged one. */
const LONGEST_CELL = 32_000;

/** Where the separator is a semicolon, a spreadsheet starts a cell at each one, in quotes or not. */
function defuse(text: string): string {
  return printable(text)
    .trim()
    .replace(/;(?=[\s"]*[=+\-@＝＋－＠])/g, ";'");
}

export function toCsv({ marks }: Results): string {
  const rows = marks.map((mark) => [
    mark.folder,
    ...cellsOf(mark),
    notesOf(mark).join(" | "),
    mark.student,
    mark.id,
  ]);
  return stringify([["folder", ...MARK_HEADINGS, "notes", "student", "id"], ...rows], {
    // Excel reads a file as UTF-8 only if it begins with this mark.
    bom: true,
    record_delimiter: "windows",
    escape_formulas: true,
    quoted_match: ";",
    cast: { string: defuse },
  });
}

function nameOf({ student, name }: Mark): string {
  return printable(student ?? name);
}

function toSheet(sheet: string, headings: readonly string[], rows: readonly Row[]): Sheet<Buffer> {
  const widthOf = (heading: string): number =>
    /name/.test(heading) ? 28 : heading === "notes" ? 100 : 14;
  return {
    sheet,
    data: [headings.map((value) => ({ value, fontWeight: "bold" })), ...rows],
    columns: headings.map((heading) => ({ width: widthOf(heading) })),
    stickyRowsCount: 1,
  };
}

export function toWorkbook({ marks, alike }: Results): Promise<Buffer> {
  const rows = byUrgency(marks).map((mark) => [
    nameOf(mark),
    mark.id,
    ...cellsOf(mark),
    shorten(notesOf(mark).join(" | "), LONGEST_CELL),
  ]);
  const pairs = alike.map(({ one, other, percent }) => [
    percent,
    nameOf(one),
    one.id,
    nameOf(other),
    other.id,
  ]);
  return writeExcelFile([
    toSheet("Marks", ["name", "id", ...MARK_HEADINGS, "notes"], rows),
    toSheet("Alike", ["percent alike", "name", "id", "other name", "other id"], pairs),
  ]).toBuffer();
}
