/** The work as a zip: to hand in, to take to another computer, and to bring back. */
import { BlobWriter, TextReader, ZipWriter } from "@zip.js/zip.js";
import { LARGEST_FILE_BYTES } from "../../compiler/sources.js";
import { README_NAME } from "../../course/exercise.js";
import { type Work as Found, findWork, MOST_SOURCES } from "../../course/work/find-work.js";
import { folderOf, type Item, nameOf } from "../../course/work/item.js";
import { listZip } from "../../course/work/zip.js";
import { decodeText } from "../../text.js";
import type { Files } from "../setup.js";
import { ask, button, download, make, say } from "./dom.js";
import { PROJECT, PROJECT_NAME } from "./place.js";
import { TEXTS } from "./texts.js";
import type { Work } from "./work.js";

export const STARTER: Files = new Map(Object.entries(PROJECT.starter));

export async function saveZip(files: Files): Promise<void> {
  const zip = new ZipWriter(new BlobWriter("application/zip"), { useWebWorkers: false });
  for (const [path, text] of new Map([...Object.entries(PROJECT.extras), ...files]))
    await zip.add(path, new TextReader(text));
  download(`${PROJECT_NAME}.zip`, await zip.close());
}

/** The .ts files beside and below the least hidden game.ts. */
async function findGame(items: readonly Item[]): Promise<Found> {
  const [entry] = STARTER.keys();
  const [folder] = items
    .filter(({ path }) => nameOf(path) === entry)
    .map(({ path }) => folderOf(path))
    .sort((one, other) => one.length - other.length);
  if (folder === undefined) throw new Error(`there is no ${entry}`);
  const sources = items.filter(({ path }) => path.startsWith(folder) && path.endsWith(".ts"));
  if (sources.length > MOST_SOURCES)
    throw new Error(`there are more than ${MOST_SOURCES} .ts files`);
  const files = new Map<string, string>();
  for (const { path, read } of sources)
    if (read) files.set(path.slice(folder.length), decodeText(await read(LARGEST_FILE_BYTES)));
  return { files, remarks: [] };
}

/** What the zip lacks comes from the starter, so that there is a tab in which to write it. */
function complete({ files }: Found): Files {
  const hasReadme = [...files.keys()].some((path) => README_NAME.test(path));
  const whole = new Map([...STARTER, ...files]);
  if (hasReadme && !files.has("README")) whole.delete("README");
  // The editor counts a line's end as one character, and so must the compiler.
  return new Map([...whole].map(([path, text]) => [path, text.replace(/\r\n?/g, "\n")]));
}

export async function replaceWork(
  work: Work,
  files: Files,
  question: (Node | string)[],
): Promise<void> {
  const save = button(say(TEXTS.saveZipFirst), () => saveZip(work.files), "link");
  if (await ask([...question, save], TEXTS.keepMyWork, TEXTS.replace)) work.change(files);
}

export async function openZip(work: Work, zip: File): Promise<void> {
  let found: Found;
  try {
    const items = await listZip(zip, zip.name);
    found = await (PROJECT_NAME === "game" ? findGame(items) : findWork(items));
  } catch (error) {
    await ask([say(TEXTS.badZip, zip.name), (error as Error).message], TEXTS.close);
    return;
  }
  const notes = [[...found.files.keys()].join(", "), ...found.remarks];
  const list = make("ul", { lang: "en" }, ...notes.map((note) => make("li", {}, note)));
  await replaceWork(work, complete(found), [say(TEXTS.replaceByZip, zip.name), list]);
}
