/** Turns a student's folder into the modules that mcu-app/exercise runs, the same for every host. */
import { statSync } from "node:fs";
import { join, posix } from "node:path";
import { Script } from "node:vm";
import { transformSync } from "esbuild";
import { BOARD_MODULE, GAME_FILE, LCD_FILE, MAIN_FILE } from "../../mcu-app/exercise/modules.js";
import { describeFileError, UsageError } from "../errors.js";
import { blaming, instrument } from "./instrument.js";
import { isFile, readSource, type Source, SourceFault } from "./source.js";
import { importedBy } from "./syntax.js";

export const REQUIRED_FILES: readonly string[] = [MAIN_FILE, GAME_FILE, LCD_FILE];
const MOST_FILES = 50;

/** The parameters of a `Module`. The globals are those that mcu-app/exercise/modules.ts gives. */
const PARAMETERS =
  "module, require, { Promise, Date, console, setTimeout, setInterval, $step, $blame }";

interface CompiledFile {
  /** A function expression. */
  readonly code: string;
  readonly map?: string;
}

export interface Compilation {
  readonly files: ReadonlyMap<string, CompiledFile>;
  /** Of the files that could be parsed. */
  readonly sources: readonly Source[];
  readonly faults: readonly string[];
}

/** Stands in for a file that cannot run. What imports it still works, until it calls into it. */
function standIn(fault: string): CompiledFile {
  const fail = `function () { throw new Error(${JSON.stringify(fault)}); }`;
  return {
    code: `function (module) { module.exports = Object.create(new Proxy({}, { get: () => ${fail} })); }`,
  };
}

function compileSource(source: Source, imports: ReadonlyMap<string, string>): CompiledFile {
  const [before, after] = blaming(source.name, 1);
  const { code, map } = transformSync(instrument(source, imports), {
    format: "cjs",
    target: "es2022",
    // These become generators, driven by the board's own promises.
    supported: { "async-await": false, "async-generator": false, "for-await": false },
    banner: `function (${PARAMETERS}) { ${before}`,
    footer: `${after} }`,
    sourcemap: "external",
    sourcesContent: false,
    logLevel: "silent",
  });
  // This throws at what only an engine refuses, while it is still known which file has it.
  new Script(`"use strict"; (${code})`);
  return { code, map };
}

/** The file that an import means, if it is one under ps6/. */
function resolveImport(dir: string, from: string, specifier: string): string | undefined {
  const stem = posix.join(posix.dirname(from), specifier).replace(/\.[jt]s$/, "");
  if (!specifier.startsWith(".") || !stem.startsWith("ps6/")) return undefined;
  return isFile(join(dir, stem, "index.ts")) ? `${stem}/index.ts` : `${stem}.ts`;
}

/** It never throws: a file that has a fault is replaced by one that names the fault when it is used. */
export function compileLeniently(dir: string): Compilation {
  const names = new Set(REQUIRED_FILES);
  const files = new Map<string, CompiledFile>();
  const sources: Source[] = [];
  const faults: string[] = [];

  function refuse(name: string, fault: string): string {
    faults.push(fault);
    files.set(name, standIn(fault));
    return name;
  }

  function follow(source: Source, specifier: string, line: number): string {
    if (specifier === BOARD_MODULE) return specifier;
    const place = `${source.name}:${line}`;
    const name = resolveImport(dir, source.name, specifier);
    if (!name)
      return refuse(place, `${place}: "${specifier}" is neither "board" nor a file under ps6/`);
    if (names.add(name).size > MOST_FILES) {
      names.delete(name);
      throw new SourceFault(`${place}: a program has ${MOST_FILES} files at most`);
    }
    return name;
  }

  // The loop also reaches the names that are added on the way.
  for (const name of names) {
    try {
      const source = readSource(dir, name);
      const imports = new Map<string, string>();
      sources.push(source);
      for (const statement of source.tree.body) {
        const specifier = importedBy(statement)?.value as string | undefined;
        if (specifier !== undefined)
          imports.set(specifier, follow(source, specifier, source.lineOf(statement)));
      }
      files.set(name, compileSource(source, imports));
    } catch (error) {
      const isNamed = error instanceof SourceFault || error instanceof UsageError;
      refuse(name, `${isNamed ? "" : `${name}: `}${(error as Error).message}`);
    }
  }
  return { files, sources, faults };
}

function demandFolder(dir: string, shownName: string): void {
  try {
    if (statSync(dir).isDirectory()) return;
  } catch (error) {
    throw new UsageError(`cannot read ${shownName}: ${describeFileError(error)}`);
  }
  throw new UsageError(`${shownName} is not a folder`);
}

/** Throws at the first fault. */
export function compile(dir: string): Compilation {
  demandFolder(dir, dir);
  const compilation = compileLeniently(dir);
  if (compilation.faults.length > 0) throw new UsageError(`in ${dir}, ${compilation.faults[0]}`);
  return compilation;
}

/** The text of an `Exercise`'s `files`. */
export function joinFiles({ files }: Compilation): string {
  return `{${[...files].map(([name, { code }]) => `${JSON.stringify(name)}: ${code}`).join(",\n")}}`;
}
