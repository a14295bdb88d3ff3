/** The module that takes the place of mcu-app/main.ts, where a host is bundled with a user's code. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "esbuild";
import { joinFiles } from "../compiler/compile.js";
import { describeFileError, UsageError } from "../errors.js";
import { PROJECT_DIR } from "../files.js";
import type { Build } from "../sdk/mcconfig.js";
import { compileLeniently, compileProgram, openProgram, type ProgramFolder } from "./folder.js";
import { describeTypeProblems } from "./type-problems.js";

function programText({ sort }: ProgramFolder, files: string, log: string): string {
  const from = (path: string): string => JSON.stringify(join(PROJECT_DIR, "mcu-app", path));
  const compiled = `Object.freeze({ files: Object.freeze(${files}), log: ${log} })`;
  return sort === "exercise"
    ? `import { exerciseProgram } from ${from("exercise/runtime.ts")};
export const PROGRAM = exerciseProgram(${compiled});
`
    : `import * as listed from ${from("games/index.ts")};
import { ownGameProgram } from ${from("own-game/program.ts")};
export const PROGRAM = ownGameProgram(${compiled}, Object.values(listed));
`;
}

/** For the web page. One that is served is built again at each save, and has notes beside the board. */
export function programPlugin(program: ProgramFolder, isServed: boolean): Plugin {
  compileProgram(program);
  function write(): string {
    const files = joinFiles(compileLeniently(program));
    if (!isServed) return programText(program, files, "console.log");
    const notes = JSON.stringify(join(PROJECT_DIR, "sim/web/notes.ts"));
    const log = `mountNotes(${JSON.stringify(describeTypeProblems(program))})`;
    return `import { mountNotes } from ${notes};\n${programText(program, files, log)}`;
  }
  // The server builds again for each request, and compiling is most of that work.
  let last = { sources: "", contents: "" };
  function load(): { contents: string } {
    const read = (path: string): string[] => [path, readFileSync(join(program.dir, path), "utf8")];
    const sources = JSON.stringify([...openProgram(program).keys()].map(read));
    if (sources !== last.sources) last = { sources, contents: write() };
    return { contents: last.contents };
  }
  return {
    name: "program",
    setup(build): void {
      build.onLoad({ filter: /mcu-app[\\/]main\.ts$/ }, load);
    },
  };
}

/** For the SDK. Each file is a module with a source map, so that xsbug shows the user's lines. */
export function prepareBuild(program: ProgramFolder, outDir: string): Build["program"] {
  const { sort, dir } = program;
  const files = [...compileProgram(program).files];
  const folder = join(outDir, sort);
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
    writeFileSync(
      source,
      imports.join("") + programText(program, table, '(line) => trace(line + "\\n")'),
    );
  } catch (error) {
    throw new UsageError(`cannot write to ${outDir}: ${describeFileError(error)}`);
  }
  return { name: sort, source };
}
