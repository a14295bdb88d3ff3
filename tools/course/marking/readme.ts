import { readdirSync } from "node:fs";
import { join } from "node:path";
import { isFile, readText } from "../source.js";
import { show } from "./exam.js";

const NAME = /^readme(\.(md|txt|markdown))*$/i;
/** Marks of Markdown may stand around either word, and the first may be a heading. */
const GROUP = /(?<![a-z])group[\s*_`:=<[(-]*([a-z][ \t-]?\d{1,3}|o[ \t-]?[a-z])(?![a-z\d])/gi;

/** The group, as in "A1", or why there is none. */
export function readGroup(dir: string): { group?: string; fault?: string } {
  try {
    const names = readdirSync(dir).filter((name) => NAME.test(name) && isFile(join(dir, name)));
    if (names.length === 0) return { fault: "README is missing" };
    const texts = names.sort().map((name) => readText(dir, name));
    const found = [...texts.join("\n").matchAll(GROUP)];
    // In a sentence, "a group of friends" would be the group OF.
    const group = (found.find(([text]) => /[:=]/.test(text)) ?? found[0])?.[1];
    if (group) return { group: group.replace(/[^a-z\d]/gi, "").toUpperCase() };
    const got = show(texts[0].trim());
    return { fault: `${names[0]}: expected a line such as "GROUP : A1", got ${got}` };
  } catch (error) {
    return { fault: `README: ${(error as Error).message}` };
  }
}
