/** The marks as they are printed: for a reader, or as JSON. */
import { getBorderCharacters, table } from "table";
import { CHECK_NAMES } from "../course.js";
import { describeFailure } from "../marking/marking.js";
import type { Mark } from "./class.js";
import { byUrgency, cellsOf, labelOf, MARK_HEADINGS, notesOf, type Results } from "./results.js";

function toTable({ course, marks }: Results): string {
  const weights = CHECK_NAMES.map((name) => course.weights[name]);
  const outOf = ["out of", "", 100, "", ...weights];
  const rows = byUrgency(marks).map((mark) => [
    labelOf(mark),
    ...cellsOf(mark).map((cell) => cell ?? ""),
  ]);
  return table([["student", ...MARK_HEADINGS], ...rows, outOf], {
    border: getBorderCharacters("void"),
    drawHorizontalLine: () => false,
    columnDefault: { paddingLeft: 0, paddingRight: 2 },
    columns: outOf.map((cell) => ({ alignment: typeof cell === "number" ? "right" : "left" })),
  }).replace(/ +$/gm, "");
}

function toSummary({ course, marks }: Results): string {
  const passes = marks.filter(({ passed }) => passed).length;
  const apart = marks.filter(({ status }) => status !== "marked").length;
  const call = apart > 0 ? ` ${apart} could not be marked: see the top of this report.` : "";
  return `${passes} of ${marks.length} passed; the pass mark is ${course.passMark}%.${call}`;
}

/** The reasons come first, so that the table is what stays on the screen. */
export function toReport(results: Results): string {
  const toSection = (title: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? [title, ...lines.map((line) => `  ${line}`), ""] : [];
  // A student who marks their own work has no feedback file to find the commands in.
  const isOwn = results.marks.length === 1;
  const pairs = results.alike.map(
    ({ one, other, percent }) => `${percent}%  ${labelOf(one)} and ${labelOf(other)}`,
  );
  return [
    ...byUrgency(results.marks).flatMap((mark) => toSection(labelOf(mark), notesOf(mark, isOwn))),
    ...toSection("These are alike, which is for you to judge. It changes no mark.", pairs),
    toTable(results),
    toSummary(results),
  ].join("\n");
}

function toJson(mark: Mark, { alike }: Results): string {
  const { folder, student = null, id = null, group = null, status, reason, percent, passed } = mark;
  const checks = mark.verdicts.map(({ name, points, failures }) => ({
    name,
    passed: failures.length === 0,
    reason: failures.map(describeFailure).join(" | ") || undefined,
    points,
  }));
  const partners = alike
    .filter(({ one, other }) => one === mark || other === mark)
    .map(({ one, other, percent }) => ({ folder: (one === mark ? other : one).folder, percent }));
  return JSON.stringify({
    ...{ folder, student, id, group, status, reason, percent, passed },
    ...{ unplayable: mark.unplayable?.reason, checks, remarks: mark.remarks, alike: partners },
  });
}

export function toJsonLines(results: Results): string {
  return results.marks.map((mark) => toJson(mark, results)).join("\n");
}
