/** What the benchmark finds, the targets for it, and the tables that show both. */
import { getBorderCharacters, table } from "table";
import { STORE_OFFSET } from "../../../sim/emulator/flash-calls.js";

/** By key: samples, of which the worst counts, or a count that is added up over the cases. */
export type Figures = Record<string, number | number[]>;

/** The most that is allowed. */
const TARGETS: Readonly<Record<string, number>> = {
  pressToDigitMs: 20,
  enterToScoreMs: 40,
  enterToScoreOn20x4Ms: 65,
  bootMs: 200,
  // 256 KB stay free below the saves.
  flashBytes: STORE_OFFSET - 256 * 1024,
  xsMemoryBytes: 98_304,
  codesLeftMs: 50,
  boardMoveMs: 80,
  hintMs: 1000,
  hint3Ms: 1000,
  hint5Ms: 1500,
  hint6Ms: 5000,
  puzzleMs: 1000,
  noughtsMoveMs: 1000,
  kitEditMs: 3000,
  idleCollections: 0,
  frameMs: 50,
  pressToActionMs: 40,
  droppedSteps: 0,
  droppedStepsOn20x4: 0,
  playCollections: 0,
  playCollectionsOn20x4: 0,
  playFlashWrites: 0,
  playFlashWritesOn20x4: 0,
};

const COLUMNS = ["Worst", "Median", "Samples", "Target"] as const;
type Summary = Partial<Record<(typeof COLUMNS)[number], number>>;

export function merge(found: readonly Figures[]): Figures {
  const all: Figures = {};
  for (const [key, figure] of found.flatMap((figures) => Object.entries(figures))) {
    all[key] = Array.isArray(figure)
      ? figure.concat(all[key] ?? [])
      : figure + Number(all[key] ?? 0);
  }
  return all;
}

function round(value: number): number {
  return Math.round(value * 10) / 10;
}

function summarise(figures: Figures, key: string): Summary {
  const samples = [figures[key]].flat().sort((one, other) => one - other);
  const Worst = round(samples.at(-1) ?? 0);
  const spread = { Median: round(samples[samples.length >> 1]), Samples: samples.length };
  return { Worst, ...(samples.length > 1 && spread), Target: TARGETS[key] };
}

export function worstOf(figures: Figures): Record<string, number | undefined> {
  return Object.fromEntries(
    Object.keys(figures).map((key) => [key, summarise(figures, key).Worst]),
  );
}

function verdictOf({ Worst = 0, Target }: Summary): string {
  if (Target === undefined) return "";
  return Worst <= Target ? "met" : "MISSED";
}

export function formatFigures(figures: Figures): string {
  const rows = Object.keys(figures).map((key) => {
    const summary = summarise(figures, key);
    return [key, ...COLUMNS.map((column) => summary[column] ?? ""), verdictOf(summary)];
  });
  return table([["Emulated RP2040", ...COLUMNS, ""], ...rows], {
    border: getBorderCharacters("void"),
    columnDefault: { alignment: "right" },
    columns: [{ alignment: "left", paddingLeft: 0 }],
    drawHorizontalLine: () => false,
  });
}

/**
 * Brings a Markdown page's tables up to date. In a row that starts with a key, it fills the cells
 * under "Worst" (or "Figure"), "Median", "Samples" and "Target". A missed target is marked.
 */
export function updatePage(page: string, figures: Figures): string {
  let headings: string[] = [];
  return page.replace(/^\|.*\|$/gm, (row) => {
    const cells = row.split("|");
    if (cells[1].trim() === "Key") headings = cells.map((cell) => cell.trim());
    const key = /^ `(\w+)` +$/.exec(cells[1])?.[1] ?? "";
    if (!(key in figures)) return row;
    const summary = summarise(figures, key);
    const Target = verdictOf(summary) === "MISSED" ? `${summary.Target}, missed` : summary.Target;
    const values: Record<string, unknown> = { ...summary, Figure: summary.Worst, Target };
    const isFilled = (heading: string): boolean =>
      heading === "Figure" || COLUMNS.some((column) => column === heading);
    return cells
      .map((cell, at) =>
        isFilled(headings[at]) ? ` ${values[headings[at]] ?? ""} `.padEnd(cell.length) : cell,
      )
      .join("|");
  });
}
