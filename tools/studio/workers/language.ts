/** TypeScript for the editor, in a worker: it compiles, finds problems, completes and explains. */
import { expose } from "comlink";
import { compile, joinFiles } from "../../compiler/compile.js";
import type { Problem } from "../../compiler/sources.js";
import { type Declarations, TypeChecker } from "../../compiler/type-checker.js";
import ts from "../../compiler/typescript.cjs";
import { unsilence } from "../../course/marking/checks/structure.js";
import { SORTS, type Sort } from "../../user-program/sorts.js";
import type { Files } from "../setup.js";

/** With no offsets, it is about its whole line. */
export interface Finding extends Problem {
  readonly start?: number;
  readonly end?: number;
}

export interface Cursor {
  readonly files: Files;
  readonly path: string;
  readonly offset: number;
}

export interface Help {
  /** The declaration. The middle part is the parameter that is being typed, if there is one. */
  readonly code: readonly [string, string, string];
  readonly words: string;
}

const plain = ts.displayPartsToString;

function describe(info: ts.QuickInfo | ts.CompletionEntryDetails | undefined): Help | undefined {
  if (!info) return undefined;
  const code = plain(info.displayParts).replace(/^\(alias\) |\n(import|export) \w+$/g, "");
  // That is all that it has to say of a name that it does not know.
  if (code === "any") return undefined;
  return { code: [code, "", ""], words: plain(info.documentation) };
}

export class Language {
  readonly #sort: Sort;
  readonly #checker: TypeChecker;

  constructor(sort: Sort, declarations: Declarations) {
    this.#sort = sort;
    this.#checker = new TypeChecker(declarations);
  }

  /** There is no code while there is a fault that keeps a file from running. */
  compile(files: Files): { code?: string; faults: readonly Finding[] } {
    const compilation = compile(files, SORTS[this.#sort].kind);
    const { faults } = compilation;
    return { code: faults.length === 0 ? joinFiles(compilation) : undefined, faults };
  }

  findProblems(files: Files): Finding[] {
    this.#update(files);
    return [...this.#checker.findErrors(), ...this.#checker.findMissingAwaits()];
  }

  complete({ files, path, offset }: Cursor): Pick<ts.CompletionEntry, "name" | "kind">[] {
    const found = this.#update(files).getCompletionsAtPosition(`/${path}`, offset, {});
    return (found?.entries ?? [])
      .filter(({ kind }) => kind !== ts.ScriptElementKind.warning)
      .map(({ name, kind }) => ({ name, kind }));
  }

  explainCompletion({ files, path, offset }: Cursor, name: string): Help | undefined {
    const service = this.#update(files);
    const none = undefined;
    return describe(
      service.getCompletionEntryDetails(`/${path}`, offset, name, none, none, none, none),
    );
  }

  explainName({ files, path, offset }: Cursor): Help | undefined {
    return describe(this.#update(files).getQuickInfoAtPosition(`/${path}`, offset));
  }

  /** The call whose arguments the cursor is among. */
  explainCall({ files, path, offset }: Cursor): Help | undefined {
    const found = this.#update(files).getSignatureHelpItems(`/${path}`, offset, {});
    if (!found) return undefined;
    const call = found.items[found.selectedItemIndex];
    const parameters = call.parameters.map(
      ({ displayParts }, at) => (at > 0 ? ", " : "") + plain(displayParts),
    );
    const at = found.argumentIndex;
    const before = plain(call.prefixDisplayParts) + parameters.slice(0, at).join("");
    const after = parameters.slice(at + 1).join("") + plain(call.suffixDisplayParts);
    return { code: [before, parameters[at] ?? "", after], words: plain(call.documentation) };
  }

  /** The exercise is checked as the marker will check it, whatever its comments say. */
  #update(files: Files): ts.LanguageService {
    const sources = new Map<string, string>();
    for (const [path, text] of files)
      if (path.endsWith(".ts"))
        sources.set(path, this.#sort === "exercise" ? unsilence(text) : text);
    this.#checker.update(sources);
    return this.#checker.service;
  }
}

expose(Language);
