/** Checks the types of users' programs. It reads no file, so it runs in a browser too. */

import { type Problem, resolveImport } from "./sources.js";
import { lineAt, walk } from "./syntax.js";
import ts from "./typescript.cjs";

/** The first of TypeScript's own declaration files. It names the others. */
export const FIRST_LIB = "lib.es2023.d.ts";

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.Preserve,
  moduleDetection: ts.ModuleDetectionKind.Force,
  types: [],
  strict: true,
  isolatedModules: true,
  allowImportingTsExtensions: true,
  skipLibCheck: true,
  noEmit: true,
};

/** All that a program may lean on. It is plain data, so it can be sent to a worker as JSON. */
export interface Declarations {
  /** By path: the libs, the outside modules and what they import, and any globals. */
  readonly files: Readonly<Record<string, string>>;
  /** The path of each outside module, as in `{ board: "types/board.d.ts" }`. */
  readonly modules: Readonly<Record<string, string>>;
  /** The paths of files that declare globals. */
  readonly globals: readonly string[];
}

export interface TypeProblem extends Problem {
  readonly line: number;
  /** Offsets in the file's text. */
  readonly start: number;
  readonly end: number;
  /** TypeScript's number for it. A promise that is not awaited has none. */
  readonly code?: number;
}

/** Keep one for many programs: it parses the declarations once. */
export class TypeChecker {
  /** For an editor's completions and help. It knows the files of the last `update`, as "/" + path. */
  readonly service: ts.LanguageService;
  #sources: ReadonlyMap<string, string> = new Map();
  #roots: readonly string[] = [];

  constructor({ files, modules, globals }: Declarations) {
    // They have a folder of their own, so that no file of a program can take their place.
    const given = new Map(Object.entries(files).map(([path, text]) => [`/.given/${path}`, text]));
    const read = (name: string): string | undefined =>
      given.get(name) ?? this.#sources.get(name.slice(1));
    const resolve = (from: string, specifier: string): string | undefined => {
      if (Object.hasOwn(modules, specifier)) return `/.given/${modules[specifier]}`;
      if (given.has(from)) return resolveImport([...given.keys()], from, specifier);
      const path = resolveImport([...this.#sources.keys()], from.slice(1), specifier);
      return path && `/${path}`;
    };
    this.service = ts.createLanguageService({
      getCompilationSettings: () => OPTIONS,
      getCurrentDirectory: () => "/",
      useCaseSensitiveFileNames: () => true,
      getDefaultLibFileName: () => `/.given/${FIRST_LIB}`,
      getScriptFileNames: () => [
        ...globals.map((path) => `/.given/${path}`),
        ...this.#roots.map((path) => `/${path}`),
      ],
      // What a file's imports lead to can change while its text does not.
      getScriptVersion: (name) => (given.has(name) ? "" : `${this.#roots}\n${read(name)}`),
      getScriptSnapshot: (name) => {
        const text = read(name);
        return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
      },
      fileExists: (name) => read(name) !== undefined,
      readFile: read,
      resolveModuleNameLiterals: (specifiers, from) =>
        specifiers.map(({ text }) => {
          const name = resolve(from, text);
          const extension = name?.endsWith(".d.ts") ? ts.Extension.Dts : ts.Extension.Ts;
          return { resolvedModule: name ? { resolvedFileName: name, extension } : undefined };
        }),
    });
  }

  /** Makes these files the program. */
  update(sources: ReadonlyMap<string, string>): void {
    this.#sources = new Map(sources);
    this.#roots = [...sources.keys()];
  }

  findErrors(): TypeProblem[] {
    return this.#files().flatMap((file) =>
      [
        ...this.service.getSyntacticDiagnostics(file.fileName),
        ...this.service.getSemanticDiagnostics(file.fileName),
      ].map(({ start = 0, length = 0, messageText, code }) => ({
        ...locate(file, start, start + length),
        message: ts.flattenDiagnosticMessageText(messageText, " ").replace(/\s+/g, " "),
        code,
      })),
    );
  }

  /** Calls whose promise is thrown away. `void` before one says that this is meant. */
  findMissingAwaits(): TypeProblem[] {
    const checker = (this.service.getProgram() as ts.Program).getTypeChecker();
    const found: TypeProblem[] = [];
    for (const file of this.#files()) {
      walk(file, (node) => {
        if (!ts.isCallExpression(node) || !ts.isExpressionStatement(node.parent)) return;
        if (!checker.getTypeAtLocation(node).getProperty("then")) return;
        const callee = node.expression.getText();
        // A chain of promises says by itself what comes next, and a file cannot await its main().
        if (/\.(then|catch|finally)$/.test(callee) || ts.isSourceFile(node.parent.parent)) return;
        const message = `await is missing before ${callee}(), so the program does not wait for it`;
        found.push({ ...locate(file, node.getStart(), node.end), message });
      });
    }
    return found;
  }

  #files(): ts.SourceFile[] {
    const program = this.service.getProgram();
    return this.#roots.flatMap((path) => program?.getSourceFile(`/${path}`) ?? []);
  }
}

function locate(file: ts.SourceFile, start: number, end: number): Omit<TypeProblem, "message"> {
  return { file: file.fileName.slice(1), line: lineAt(file, start), start, end };
}
