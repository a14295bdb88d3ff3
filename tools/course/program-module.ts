/** The module that takes the place of mcu-app/main.ts, where a host is bundled with a student's code. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "esbuild";
import { joinFiles } from "../compiler/compile.js";
import { describeFileError, UsageError } from "../errors.js";
import { PROJECT_DIR } from "../files.js";
import type { Build } from "../sdk/mcconfig.js";
import { compileExercise, compileLeniently } from "./compile.js";

function programText(files: string, log: string): string {
  const runtime = JSON.stringify(join(PROJECT_DIR, "mcu-app/exercise/runtime.ts"));
  return `import { exerciseProgram } from ${runtime};
export const PROGRAM = exerciseProgram(Object.freeze({ files: Object.freeze(${files}), log: ${log} }));
`;
}

/** For the web page. A fault that comes in later is shown by the board, after the next reload. */
export function exercisePlugin(dir: string): Plugin {
  compileExercise(dir);
  return {
    name: "exercise",
    setup(build): void {
      build.onLoad({ filter: /mcu-app[\\/]main\.ts$/ }, () => ({
        contents: programText(joinFiles(compileLeniently(dir)), "console.log"),
      }));
    },
  };
}

/** For the SDK. Each file is a module with a source map, so that xsbug shows the student's lines. */
export function prepareBuild(dir: string, outDir: string): Build["program"] {
  const files = [...compileExercise(dir).files];
  const folder = join(outDir, "exercise");
  const imports = files.map((_, at) => `import file${at} from "./file${at}.js";\n`);
  const table = `{${files.map(([name], at) => `${JSON.stringify(name)}: file${at}`)}}`;
  const source = join(folder, "program.js");
  try {
    mkdirSync(folder, { recursive: true });
    files.forEach(([name, { code, map = "{}" }], at) => {
      const placed = JSON.stringify({ ...JSON.parse(map), sources: [join(dir, name)] });
      const link = `//# sourceMappingURL=data:application/json;base64,${Buffer.from(placed).toString("base64")}`;
      writeFileSync(join(folder, `file${at}.js`), `export default (${code});\n${link}\n`);
    });
    writeFileSync(source, imports.join("") + programText(table, '(line) => trace(line + "\\n")'));
  } catch (error) {
    throw new UsageError(`cannot write to ${outDir}: ${describeFileError(error)}`);
  }
  return { name: "exercise", source };
}
