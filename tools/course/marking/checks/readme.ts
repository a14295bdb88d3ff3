import { README_NAME } from "../../exercise.js";
import { show } from "../exam.js";

const WORD = "(?<!\\p{L})(?:group|skupin[ay]|kr[úuo]+[žz]ok|krou[žz]ek|kruh)(?!\\p{L})";
const NUMBERED = "[a-z][ \\t-]?\\d{1,3}(?![\\p{L}\\d])";
const REPEATING = "o[ \\t-]?[a-z](?![\\p{L}\\d])";
/** Punctuation, quotes and the marks of Markdown. */
const GAP = "[^\\p{L}\\d\\n]*";
const LABELLED = new RegExp(`${WORD}(${GAP})(${NUMBERED}|${REPEATING})(.*)`, "giu");
const HEADING = new RegExp(`${WORD}${GAP}$`, "iu");
const ALONE = new RegExp(`^${GAP}(${NUMBERED}|${REPEATING})${GAP}$`, "iu");

function findLabelled(text: string): string | undefined {
  const found = [...text.matchAll(LABELLED)];
  const isSure = ([, gap]: RegExpMatchArray): boolean => /[:=|–—-]/.test(gap);
  // In a sentence, "a group of friends" would be the group OF.
  const isLikely = ([, , group, rest]: RegExpMatchArray): boolean =>
    /\d/.test(group) ||
    (group === group.toUpperCase() && !/\p{L}/u.test(rest)) ||
    (rest.trim() === "" && group !== "of");
  return (found.find(isSure) ?? found.find(isLikely))?.[2];
}

/** On the line after a heading, or in the cell below one. */
function findBelowHeading(text: string): string | undefined {
  const rows = text
    .split("\n")
    .filter((line) => /[\p{L}\d]/u.test(line))
    .map((line) => line.split("|"));
  for (const [at, cells] of rows.entries()) {
    const column = cells.findIndex((cell) => HEADING.test(cell));
    const group = ALONE.exec((rows.length === 1 ? cells[0] : rows[at + 1]?.[column]) ?? "")?.[1];
    if (group && group.toUpperCase() !== "OK") return group;
  }
  return undefined;
}

/** The group, as in "A1", or why there is none. */
export function readGroup(files: ReadonlyMap<string, string>): { group?: string; fault?: string } {
  const names = [...files.keys()].filter((name) => README_NAME.test(name)).sort();
  if (names.length === 0) return { fault: "README is missing" };
  // A group is near the top, and the patterns are slow on a very long line.
  const texts = names.map((name) => (files.get(name) ?? "").slice(0, 10_000).normalize());
  const text = texts.join("\n").replace(/\r\n?/g, "\n");
  const group = findLabelled(text) ?? findBelowHeading(text);
  if (group) return { group: group.replace(/[^a-z\d]/gi, "").toUpperCase() };
  return {
    fault: `${names[0]}: expected a line such as "GROUP : A1", got ${show(texts[0].trim())}`,
  };
}
