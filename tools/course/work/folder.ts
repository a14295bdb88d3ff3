/** Lists a folder on the disk, and follows no link in it. */
import { type Dirent, readdirSync, realpathSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { UsageError } from "../../errors.js";
import { readLimitedFile } from "../../read-file.js";
import { type Item, isClutter, MOST_ITEMS } from "./item.js";

function findTarget(root: string, link: string): string {
  try {
    return relative(root, realpathSync(link)).split(sep).join("/").normalize();
  } catch {
    return "";
  }
}

function readEntries(dir: string): Dirent[] {
  try {
    return readdirSync(dir, { withFileTypes: true });
  } catch {
    // It is told as a folder with no work in it.
    return [];
  }
}

export function fileItem(place: string, path: string): Item {
  return { path, read: async (limitBytes) => readLimitedFile(place, path, limitBytes) };
}

export function listFolder(dir: string): Item[] {
  const root = realpathSync(dir);
  const items: Item[] = [];
  // The loop also reaches the folders that are added on the way.
  const folders = [""];
  for (const folder of folders) {
    for (const entry of readEntries(join(root, folder))) {
      if (isClutter(entry.name)) continue;
      const place = join(root, folder, entry.name);
      const path = (folder + entry.name).normalize();
      if (entry.isDirectory()) {
        folders.push(`${folder}${entry.name}/`);
        items.push({ path: `${path}/` });
      } else if (entry.isSymbolicLink()) items.push({ path, linksTo: findTarget(root, place) });
      else if (entry.isFile()) items.push(fileItem(place, path));
    }
    if (items.length > MOST_ITEMS) throw new UsageError(`it holds more than ${MOST_ITEMS} files`);
  }
  return items;
}
