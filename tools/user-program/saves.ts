import type { Stats } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { type FSWatcher, watch } from "chokidar";
import { isClutter } from "../course/work/item.js";

/** An editor saves in several steps, and may save several files at once. */
const SETTLE_MS = 100;

/** Calls `onSave` whenever a .ts file in the folder has been written, added or removed. */
export function watchSaves(
  dir: string,
  onSave: () => void,
  onFailure: (message: string) => void,
): FSWatcher {
  let timer: NodeJS.Timeout | undefined;
  // The folder above is watched too, for a folder that is replaced whole, as by unpacking a zip.
  const roots = [dirname(dir), dir];
  function ignored(path: string, stats?: Stats): boolean {
    if (roots.includes(resolve(path))) return false;
    if (dirname(resolve(path)) === roots[0] || isClutter(basename(path))) return true;
    return stats?.isFile() === true && !path.endsWith(".ts");
  }
  return watch(roots, { ignoreInitial: true, ignorePermissionErrors: true, ignored })
    .on("all", () => {
      clearTimeout(timer);
      timer = setTimeout(onSave, SETTLE_MS);
    })
    .on("error", (error) => onFailure(`saves cannot be noticed: ${(error as Error).message}`));
}
