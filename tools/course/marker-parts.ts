/** Reads what the marker is made of. A page is sent the result as JSON. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { BOARD_MODULE } from "../../mcu-app/exercise/modules.js";
import { readLibs } from "../compiler/disk.js";
import type { Declarations } from "../compiler/type-checker.js";
import { PROJECT_DIR } from "../files.js";
import type { MarkerParts } from "./marking/marker.js";
import { sibling } from "./sibling.js";

/** The skeleton's own types, whatever a student has done to theirs. */
export function readExerciseDeclarations(): Declarations {
  const read = (path: string): string => readFileSync(join(PROJECT_DIR, path), "utf8");
  return {
    files: {
      ...readLibs(),
      "board.d.ts": read("mcu-app/exercise/board.d.ts"),
      "globals.d.ts": read("tools/course/skeleton/types/globals.d.ts"),
    },
    modules: { [BOARD_MODULE]: "board.d.ts" },
    globals: ["globals.d.ts"],
  };
}

export function readMarkerParts(): MarkerParts {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(sibling("marking/inside/examiner", import.meta.url))],
    bundle: true,
    globalName: "examiner",
    target: "es2022",
    write: false,
  });
  return { declarations: readExerciseDeclarations(), examiner: outputFiles[0].text };
}
