/** Finds the README and the sources among all that one student has handed in. */
import { GAME_FILE } from "../../../mcu-app/exercise/modules.js";
import { LARGEST_FILE_BYTES, looseName } from "../../compiler/sources.js";
import { shorten, UsageError } from "../../errors.js";
import { decodeText } from "../../text.js";
import { EXERCISE, README_NAME, SOURCE_FOLDER } from "../exercise.js";
import { folderOf, type Item, isZip, nameOf } from "./item.js";
import { listZip } from "./zip.js";

const LARGEST_ZIP_BYTES: number = 64 * 2 ** 20;
/** Counting those inside others, so that a zip that holds itself comes to an end. */
const MOST_ZIPS = 8;
export const MOST_SOURCES = 200;
const MOST_NAMED = 5;
/** What the skeleton's functions say. */
const UNWRITTEN = "is not written yet";

export interface Work {
  /** By the paths that the task gives them. */
  readonly files: Map<string, string>;
  /** Where they were, if not where the task asks for them, and what was left unread. */
  readonly remarks: string[];
}

/** A browser makes "main (1).ts" of a second download. */
function standsFor(path: string, entry: string): boolean {
  return looseName(nameOf(path).replace(/ ?\(\d+\)/, "")) === looseName(nameOf(entry));
}

export function isGameFile(path: string): boolean {
  return standsFor(path, GAME_FILE);
}

function nameSome(paths: readonly string[]): string {
  const more = paths.length > MOST_NAMED ? ` and ${paths.length - MOST_NAMED} more` : "";
  const named = paths.slice(0, MOST_NAMED).map((path) => shorten(path));
  return named.join(", ") + more;
}

class Search {
  readonly remarks: string[] = [];
  /** The files that can be read, in the order of their paths. */
  files: Item[] = [];

  /** A link counts only if it leads to another of the student's own files. */
  async gather(given: readonly Item[]): Promise<void> {
    const byPath = new Map(given.map((item) => [item.path, item]));
    const items = given.map((item) =>
      item.linksTo ? { ...item, read: byPath.get(item.linksTo)?.read } : item,
    );
    let zipCount = 0;
    // The loop also reaches what is added on the way.
    for (const item of items) {
      if (!item.read || !isZip(item.path)) continue;
      await this.#note(async () => {
        if (++zipCount > MOST_ZIPS)
          throw new UsageError(`only the first ${MOST_ZIPS} zips were opened`);
        const zip = new Blob([(await item.read?.(LARGEST_ZIP_BYTES)) as Uint8Array<ArrayBuffer>]);
        for (const inner of await listZip(zip, item.path))
          items.push({ ...inner, path: `${item.path}/${inner.path}` });
      });
    }
    const links = items.filter(({ read, linksTo }) => !read && linksTo !== undefined);
    if (links.length > 0)
      this.remarks.push(`links are not followed: ${nameSome(links.map(({ path }) => path))}`);
    this.files = items.filter(({ read }) => read).sort((a, b) => (a.path < b.path ? -1 : 1));
  }

  async read(item: Item): Promise<string | undefined> {
    const bytes = await this.#note(async () => item.read?.(LARGEST_FILE_BYTES));
    return bytes && decodeText(bytes);
  }

  /** Of several solutions it takes a whole one, then one that is filled in, then the least hidden. */
  async chooseFolder(): Promise<string | undefined> {
    const games = this.files.filter(({ path }) => isGameFile(path)).slice(0, MOST_SOURCES);
    const ranked: { folder: string; faults: number[] }[] = [];
    for (const game of games) {
      const folder = folderOf(game.path);
      const missing = EXERCISE.entries.filter((entry) => !this.findEntry(folder, entry));
      const isUnwritten = (await this.read(game))?.includes(UNWRITTEN) ?? true;
      const isMisnamed = !`/${looseName(folder)}`.endsWith(`/${SOURCE_FOLDER}`);
      const depth = folder.split("/").length;
      ranked.push({ folder, faults: [missing.length, +isUnwritten, +isMisnamed, depth] });
    }
    ranked.sort((a, b) => a.faults.map((each, at) => each - b.faults[at]).find(Boolean) ?? 0);
    const [best, ...others] = new Set(ranked.map(({ folder }) => folder));
    if (others.length > 0)
      this.remarks.push(`other solutions were left unmarked, in ${nameSome(others)}`);
    return best;
  }

  findEntry(folder: string, entry: string): Item | undefined {
    const found = this.files.filter(
      ({ path }) => folderOf(path) === folder && standsFor(path, entry),
    );
    return found.find(({ path }) => nameOf(path) === nameOf(entry)) ?? found[0];
  }

  /** Those beside the sources, or in any folder above them. */
  findReadmes(folder: string): Item[] {
    return this.files
      .filter(({ path }) => README_NAME.test(nameOf(path)) && folder.startsWith(folderOf(path)))
      .slice(0, MOST_NAMED);
  }

  /** What cannot be read becomes a remark. */
  async #note<Result>(action: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await action();
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      if (!this.remarks.includes(error.message)) this.remarks.push(error.message);
      return undefined;
    }
  }
}

/** Throws a `UsageError` if there is no work. */
export async function findWork(items: readonly Item[]): Promise<Work> {
  const search = new Search();
  const { remarks } = search;
  await search.gather(items);
  const folder = await search.chooseFolder();
  if (folder === undefined) {
    const paths = search.files.map(({ path }) => path);
    const held = paths.length > 0 ? `among ${nameSome(paths)}` : "or any other file";
    throw new UsageError([`there is no ${nameOf(GAME_FILE)} ${held}`, ...remarks].join("; "));
  }
  if (folder !== SOURCE_FOLDER)
    remarks.push(
      `the sources were found ${folder ? `in ${folder}` : "loose"}, not in ${SOURCE_FOLDER}`,
    );

  const sources = search.files.filter(({ path }) => path.startsWith(folder) && /\.ts$/i.test(path));
  if (sources.length > MOST_SOURCES)
    throw new UsageError(`there are more than ${MOST_SOURCES} .ts files in ${folder || "it"}`);
  const paths = new Map(
    sources.map((item) => [item, SOURCE_FOLDER + item.path.slice(folder.length)]),
  );
  for (const entry of EXERCISE.entries) {
    const item = search.findEntry(folder, entry);
    if (!item || paths.get(item) === entry) continue;
    paths.set(item, entry);
    remarks.push(`${nameOf(item.path)} was taken for ${nameOf(entry)}`);
  }
  for (const item of search.findReadmes(folder)) paths.set(item, nameOf(item.path));

  const files = new Map<string, string>();
  for (const [item, path] of paths) {
    const text = await search.read(item);
    // Of two READMEs with one name, either may be the one with the group.
    if (text !== undefined) files.set(path, files.has(path) ? `${files.get(path)}\n${text}` : text);
  }
  if (!files.has(GAME_FILE)) throw new UsageError(remarks.join("; "));
  return { files, remarks };
}
