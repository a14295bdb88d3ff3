import { basename } from "node:path";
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
  return watch(dir, {
    ignoreInitial: true,
    ignorePermissionErrors: true,
    ignored: (path, stats) =>
      path !== dir && (isClutter(basename(path)) || (!!stats?.isFile() && !path.endsWith(".ts"))),
  })
    .on("all", () => {
      clearTimeout(timer);
      timer = setTimeout(onSave, SETTLE_MS);
    })
    .on("error", (error) => onFailure(`saves cannot be noticed: ${(error as Error).message}`));
}
