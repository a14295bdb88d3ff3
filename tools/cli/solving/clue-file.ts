/** Clues from a file: a line each, or the rows of a spreadsheet, with or without a header. */
import { CsvError, type Info, parse } from "csv-parse/sync";
import { MIN_LENGTH } from "../../../mcu-app/games/mastermind/rules/rules.js";
import { shorten, UsageError } from "../../errors.js";
import { encodingAdvice } from "../../text.js";
import { isUnit, parseClues, type WrittenClue } from "./notation.js";

const GUESS_HEADING = /^(guess(es)?|code|digit|d)$/;
const SCORE_HEADING = /^(score|result|feedback)$/;
/** Spreadsheets keep a leading zero as '0123 or ="0123", and may write 1 as 1.0. */
const NUMBER_CELL = /^(?:'|=")?(\d+)(?:"|[.,]00?)?$/;
/** They may also write 1234 as 1,234. */
const THOUSANDS = /^(\d{1,3})[,. ](\d{3})$/;
/** Excel's note of the separator, or the fence around a table that was copied from a page. */
const WRAPPING = /^(sep=|```)/;

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** A clue whose guess filled a cell, and so may have been taken for a number. */
interface RowClue extends WrittenClue {
  readonly isFromCell: boolean;
}

function readRows(text: string): Row[] {
  try {
    const records = parse(text.normalize("NFKC"), {
      delimiter: [",", ";", "\t"],
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      relax_quotes: true,
      skip_records_with_empty_values: true,
      info: true,
    }) as unknown as { record: string[]; info: Info }[];
    return records.map(({ record, info }) => ({
      line: info.lines,
      cells: record.map((cell) =>
        cell.trim().replace(NUMBER_CELL, "$1").replace(THOUSANDS, "$1$2"),
      ),
    }));
  } catch (error) {
    throw error instanceof CsvError ? new UsageError(error.message) : error;
  }
}

/** Of each cell, the first word: "black" for "Black pegs". */
function headingsOf({ cells }: Row): string[] {
  return cells.map((cell) => /^[^a-z\d]*([a-z]+)/.exec(cell.toLowerCase())?.[1] ?? "");
}

function isHeader(row: Row): boolean {
  const headings = headingsOf(row);
  return (
    headings.some((heading) => GUESS_HEADING.test(heading)) &&
    (headings.filter(isUnit).length === 2 || headings.some((name) => SCORE_HEADING.test(name)))
  );
}

/** The row as a person would write its clue. The headings serve as the units of the score. */
function spellRow({ cells }: Row, header: Row): string {
  const guess: string[] = [];
  const counts: string[] = [];
  const scores: string[] = [];
  headingsOf(header).forEach((heading, column) => {
    const cell = cells[column] ?? "";
    if (GUESS_HEADING.test(heading)) guess.push(cell);
    else if (SCORE_HEADING.test(heading)) scores.push(cell);
    else if (isUnit(heading) && /^\d$/.test(cell)) counts.push(`${cell} ${heading}`);
    else if (isUnit(heading)) {
      const found = cell === "" ? "is empty" : `has "${shorten(cell)}"`;
      throw new UsageError(`the column "${header.cells[column]}" ${found}, and needs a count`);
    }
  });
  return `${guess.join(" ")}: ${(counts.length === 2 ? counts : scores).join(" ")}`;
}

function readClues(row: Row, header: Row | undefined): RowClue[] {
  const { line, cells } = row;
  const written = cells.join(",").replace(/^,+|,*#.*/gs, "");
  if (written === "" || WRAPPING.test(written)) return [];
  try {
    return parseClues(header ? spellRow(row, header) : written).map((clue) => ({
      ...clue,
      text: `line ${line}`,
      isFromCell: cells.includes(clue.guess),
    }));
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    const mayBeHeader = cells.length > 1 && !/\d/.test(written);
    const advice = mayBeHeader ? ", or name the columns guess, A and B" : encodingAdvice(written);
    throw new UsageError(`line ${line}: ${error.message}${advice}`);
  }
}

/** The length that most guesses have. Of two that are as common, it is the greater. */
function findUsualLength(clues: readonly WrittenClue[]): number {
  const counts = new Array<number>(MIN_LENGTH + 1).fill(0);
  for (const { guess } of clues)
    if (guess.length >= MIN_LENGTH) counts[guess.length] = (counts[guess.length] ?? 0) + 1;
  return counts.lastIndexOf(counts.reduce((most, count) => Math.max(most, count)));
}

/** A spreadsheet drops the zeros that a guess starts with. They are put back, up to `length`. */
export function parseClueFile(text: string, length?: number): WrittenClue[] {
  const rows = readRows(text);
  const firstHeaderLine = rows.find(isHeader)?.line ?? 0;
  const clues: RowClue[] = [];
  let header: Row | undefined;
  for (const row of rows) {
    const isTitle = row.line < firstHeaderLine && !/^\d/.test(row.cells[0]);
    if (isHeader(row)) header = row;
    else if (!isTitle) for (const clue of readClues(row, header)) clues.push(clue);
  }
  const places = length ?? findUsualLength(clues);
  return clues.map(({ isFromCell, ...clue }) =>
    isFromCell ? { ...clue, guess: clue.guess.padStart(places, "0") } : clue,
  );
}
