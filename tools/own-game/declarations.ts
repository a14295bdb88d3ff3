import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { CONSOLE_MODULE } from "../../mcu-app/own-game/program.js";
import { readLibs } from "../compiler/disk.js";
import type { Declarations } from "../compiler/type-checker.js";
import { PROJECT_DIR } from "../files.js";

const SURFACE_FILE = "mcu-app/console/index.ts";
const GLOBALS_FILE = "tools/course/skeleton/types/globals.d.ts";

/** What a game's types are checked against: the console's own sources, with their comments. */
export function readGameDeclarations(): Declarations {
  const files = readLibs();
  const paths = new Set([GLOBALS_FILE, SURFACE_FILE]);
  for (const path of paths) {
    files[path] = readFileSync(join(PROJECT_DIR, path), "utf8");
    for (const [, stem] of files[path].matchAll(/ from "(\..*)\.js";/g))
      paths.add(posix.join(path, "..", `${stem}.ts`));
  }
  return { files, modules: { [CONSOLE_MODULE]: SURFACE_FILE }, globals: [GLOBALS_FILE] };
}
