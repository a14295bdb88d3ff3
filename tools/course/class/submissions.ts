/** Tells the students apart in the folders and zips that the marker is given. */
import { lstatSync, openAsBlob, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { describeFileError, UsageError } from "../../errors.js";
import { userPath } from "../../files.js";
import { README_NAME } from "../exercise.js";
import { isGameFile } from "../work/find-work.js";
import { fileItem, listFolder } from "../work/folder.js";
import { type Item, isClutter, isZip } from "../work/item.js";
import { listZip } from "../work/zip.js";

const LARGEST_ZIP_GB = 2;
/** As Moodle names a student's folder. If it is told to make no folders, a file's name follows. */
const MOODLE_NAME = /^((.+)_(\d+)_assignsubmission_[a-z]+_?)(.*)$/;
/** Of the work, in one student's folder. */
const MOST_COPIES = 3;

export interface Owner {
  /** As it was given, followed by the student's part of it if it holds a class. */
  readonly folder: string;
  /** The last part of that. */
  readonly name: string;
  readonly student?: string;
  readonly id?: string;
}

export interface Submission {
  readonly owner: Owner;
  readonly items: readonly Item[];
  /** Why it could not be listed. */
  readonly fault?: string;
}

function toOwner(folder: string, name: string): Owner {
  const [, , student, id] = MOODLE_NAME.exec(name) ?? [];
  return { folder, name: name.replace(/\.zip$/i, ""), student, id };
}

function topOf({ path }: Item): string {
  return path.split("/")[0];
}

/** What is in a folder, by paths from there. A link out of it then leads to nothing. */
function enter(items: readonly Item[], folder: string): Item[] {
  const cut = (path: string): string => (path.startsWith(folder) ? path.slice(folder.length) : "");
  return items
    .map((item) => ({ ...item, path: cut(item.path), linksTo: item.linksTo && cut(item.linksTo) }))
    .filter(({ path }) => path !== "");
}

/** What is at the top, by whose it would be. One student may have several things there. */
function groupByOwner(items: readonly Item[]): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const [, , student, id] = MOODLE_NAME.exec(topOf(item)) ?? [];
    const key = id ? `${student}/${id}` : topOf(item).replace(/\.zip$/i, "");
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(item);
  }
  const inOrder = [...groups].sort(([one], [other]) => one.localeCompare(other, "en"));
  return inOrder.map(([, group]) => group);
}

function toSubmission(folder: string, group: readonly Item[]): Submission {
  const top = topOf(group[0]);
  const name = MOODLE_NAME.exec(top)?.[1] ?? top;
  const isOneFolder = group.every(({ path }) => path.startsWith(`${top}/`));
  const items = isOneFolder
    ? enter(group, `${top}/`)
    : group.map((item) => ({
        ...item,
        path: item.path.replace(MOODLE_NAME, "$4").replace(/^\//, ""),
      }));
  return { owner: toOwner(`${folder}/${name}`, name), items };
}

/** With no names to go by, it is a class if several things at its top hold work, and the top none. */
function looksLikeClass(
  items: readonly Item[],
  groups: readonly Item[][],
  isAlone: boolean,
): boolean {
  if (items.some(({ path }) => isGameFile(path) && /^(ps6\/)?[^/]+$/i.test(path))) return false;
  const holdsWork = ({ path }: Item): boolean => isGameFile(path) || isZip(path);
  // One of many, as from class/*, or one with a README, is more likely a student's who keeps copies.
  const isLikelyStudent = !isAlone || items.some(({ path }) => README_NAME.test(path));
  return (
    groups.filter((group) => group.some(holdsWork)).length > (isLikelyStudent ? MOST_COPIES : 1)
  );
}

/** Nothing, if it is one student's. A class may lie in a folder or two of its own. */
function splitClass(folder: string, items: readonly Item[], isAlone: boolean): Submission[] {
  const groups = groupByOwner(items);
  const hasNames = groups.some(([first]) => MOODLE_NAME.test(topOf(first)));
  if (hasNames || looksLikeClass(items, groups, isAlone))
    return groups.map((group) => toSubmission(folder, group));
  if (groups.length !== 1) return [];
  const top = topOf(items[0]);
  return splitClass(`${folder}/${top}`, enter(items, `${top}/`), isAlone);
}

async function list(place: string, name: string): Promise<Item[]> {
  const status = statSync(place);
  if (status.isDirectory()) return listFolder(place);
  if (!status.isFile()) return [];
  if (!isZip(name)) return [fileItem(place, name)];
  if (status.size > LARGEST_ZIP_GB * 2 ** 30)
    throw new UsageError(`${name} is too large: the limit is ${LARGEST_ZIP_GB} GB`);
  return listZip(await openAsBlob(place), name);
}

async function open(given: string, isAlone: boolean): Promise<Submission[]> {
  const place = userPath(given);
  const name = basename(place).normalize();
  const owner = toOwner(given, name);
  try {
    const items = await list(place, name);
    const students = owner.id ? [] : splitClass(given.replace(/[\\/]+$/, ""), items, isAlone);
    return students.length > 0 ? students : [{ owner, items }];
  } catch (error) {
    const isTold = error instanceof UsageError;
    const fault = isTold ? error.message : `cannot read it: ${describeFileError(error)}`;
    return [{ owner, items: [], fault }];
  }
}

/** Only a name that is not there at all is refused: that is a slip in the command. */
export async function listSubmissions(given: readonly string[]): Promise<Submission[]> {
  for (const name of given) {
    try {
      lstatSync(userPath(name));
    } catch (error) {
      throw new UsageError(`cannot read ${name}: ${describeFileError(error)}`);
    }
  }
  const isAlone = given.length === 1;
  const submissions: Submission[] = [];
  for (const name of given) {
    if (!isAlone && isClutter(basename(resolve(name)))) continue;
    for (const submission of await open(name, isAlone)) submissions.push(submission);
  }
  return submissions;
}
