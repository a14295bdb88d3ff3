/** Turns a user's TypeScript into the modules that mcu-app/exercise/loader.ts loads, on any host. */
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import * as acorn from "acorn";
import { UsageError } from "../errors.js";
import { blaming, instrument } from "./instrument.js";
import {
  describeProblem,
  importedStem,
  type Problem,
  resolveImport,
  SourceFault,
  type Sources,
} from "./sources.js";
import { importedBy, isAsync, lineAt, lineOf, parse, walk } from "./syntax.js";
import ts from "./typescript.cjs";

const MOST_FILES = 50;

/** What sort of program it is. */
export interface ProgramKind {
  /** The files that it has to have. What they import is compiled too. */
  readonly entries: readonly string[];
  /** The modules that the loader is handed, such as "board". */
  readonly outside: readonly string[];
  /** The globals that the loader is handed, in the place of the engine's own. */
  readonly globals: readonly string[];
}

export interface CompiledFile {
  /** A function expression, to be run in strict mode. */
  readonly code: string;
  /** A source map whose lines are right, and whose columns are not. */
  readonly map?: string;
}

export interface Compilation {
  readonly files: ReadonlyMap<string, CompiledFile>;
  /** What keeps a file from running: the first fault of each. */
  readonly faults: readonly Problem[];
}

/** Stands in for a file that cannot run. What imports it still works, until it calls into it. */
function standIn(fault: Problem): CompiledFile {
  const fail = `function () { throw new Error(${JSON.stringify(describeProblem(fault))}); }`;
  return {
    code: `function (exports) { Object.setPrototypeOf(exports, new Proxy({}, { get: () => ${fail} })); }`,
  };
}

function emit(text: string, target: ts.ScriptTarget): Required<CompiledFile> {
  const { outputText, sourceMapText = "" } = ts.transpileModule(text, {
    compilerOptions: {
      target,
      module: ts.ModuleKind.CommonJS,
      moduleDetection: ts.ModuleDetectionKind.Force,
      useDefineForClassFields: true,
      removeComments: true,
      sourceMap: true,
    },
  });
  return { code: outputText.replace(/\/\/# sourceMappingURL=\S*$/, ""), map: sourceMapText };
}

function refuseBadSyntax(file: ts.SourceFile): void {
  const [first] =
    (file as { parseDiagnostics?: ts.DiagnosticWithLocation[] }).parseDiagnostics ?? [];
  if (!first) return;
  const message = ts.flattenDiagnosticMessageText(first.messageText, " ");
  // A bracket that is never closed is missed at the end of the file, far from where it opened.
  const opener = first.relatedInformation?.[0]?.start;
  const hint =
    opener === undefined ? "" : ` It would close the one on line ${lineAt(file, opener)}.`;
  throw new SourceFault(lineAt(file, first.start), message + hint);
}

/** TypeScript's parser lets through some of what an engine refuses, such as a name declared twice. */
function refuseBadOutput({ code, map }: Required<CompiledFile>): void {
  try {
    acorn.parse(code, { ecmaVersion: 2022 });
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc: acorn.Position };
    const { line } = originalPositionFor(new TraceMap(map), loc);
    throw new SourceFault(line ?? 1, message.replace(/ \(\d+:\d+\)$/, ""));
  }
}

function compileFile(
  file: ts.SourceFile,
  kind: ProgramKind,
  follow: (specifier: ts.StringLiteral) => string,
): CompiledFile {
  refuseBadSyntax(file);
  const specifiers = file.statements.flatMap((statement) => importedBy(statement) ?? []);
  const imports = new Map(specifiers.map((specifier) => [specifier, follow(specifier)]));
  let hasAsync = false;
  walk(file, (node) => {
    hasAsync ||= isAsync(node);
  });
  // In ES2016, async functions are generators, driven by whichever Promise is in scope.
  const target = hasAsync ? ts.ScriptTarget.ES2016 : ts.ScriptTarget.ES2022;
  const output = emit(instrument(file, imports), target);
  refuseBadOutput(output);
  const globals = [...kind.globals, "$step", "$drop", "$blame"].join(", ");
  const [before, after] = blaming(file.fileName, 1);
  const code = `function (exports, require, { ${globals} }) { ${before} ${output.code} ${after} }`;
  return { code, map: output.map };
}

/** It throws nothing: a file with a fault is replaced by one that names the fault when it is used. */
export function compile(sources: Sources, kind: ProgramKind): Compilation {
  const known = [...sources.keys()];
  const paths = new Set(kind.entries);
  const files = new Map<string, CompiledFile>();
  const faults: Problem[] = [];

  function follow(from: string, specifier: ts.StringLiteral): string {
    const { text } = specifier;
    if (kind.outside.includes(text)) return text;
    const refuse = (message: string): never => {
      throw new SourceFault(lineOf(specifier), message);
    };
    const others = kind.outside.map((name) => `"${name}"`).join(" nor ");
    const path =
      resolveImport([...known, ...kind.entries], from, text) ??
      refuse(
        importedStem(from, text) === undefined
          ? `"${text}" is neither ${others} nor a file of this program`
          : `"${text}" is not among this program's files`,
      );
    if (!paths.has(path) && paths.size === MOST_FILES)
      refuse(`a program has ${MOST_FILES} files at most`);
    paths.add(path);
    return path;
  }

  // The loop also reaches the paths that are added on the way.
  for (const path of paths) {
    try {
      const text = sources.get(path);
      if (text === undefined) throw new SourceFault(undefined, "is missing");
      const file = parse(path, text);
      files.set(
        path,
        compileFile(file, kind, (specifier) => follow(path, specifier)),
      );
    } catch (error) {
      const { message, line } = error as SourceFault;
      const isExpected = error instanceof SourceFault || error instanceof UsageError;
      // The compiler runs out of stack on brackets that are nested thousands deep.
      const said = isExpected ? message.replace(`${path} `, "") : `cannot be compiled: ${message}`;
      const fault = { file: path, line, message: said };
      faults.push(fault);
      files.set(path, standIn(fault));
    }
  }
  return { files, faults };
}

/** An object literal of the modules by their paths, as the loader takes them. */
export function joinFiles({ files }: Compilation): string {
  const entries = [...files].map(([path, { code }]) => `${JSON.stringify(path)}: ${code}`);
  return `{${entries.join(",\n")}}`;
}
