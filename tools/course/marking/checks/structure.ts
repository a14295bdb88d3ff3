/** What can be told by reading the code. Each slip costs a point or two. */

import { GAME_FILE, LCD_FILE } from "../../../../mcu-app/exercise/modules.js";
import type { Compilation } from "../../../compiler/compile.js";
import {
  describeProblem,
  importedStem,
  resolveImport,
  type Sources,
} from "../../../compiler/sources.js";
import { functionAround, hasModifier, importedBy, lineOf, walk } from "../../../compiler/syntax.js";
import type { TypeProblem } from "../../../compiler/type-checker.js";
import ts from "../../../compiler/typescript.cjs";
import { shorten } from "../../../errors.js";
import type { Loss } from "../exam.js";
import type { Variable } from "../inside/messages.js";

export const README_COST = 2;
const LCD_COST = 2;
const MOST_TYPE_ERRORS = 3;
const LONGEST_ERROR = 200;

const EXPORTS: Readonly<Record<string, readonly string[]>> = {
  [GAME_FILE]: "generateCode getScore turnOffLeds renderLeds renderHistory".split(" "),
  [LCD_FILE]: ["lcdStart", "lcdClear", "lcdSetCursor", "lcdPrint", "lcdPrintAt"],
};

function at(node: ts.Node, message: string): string {
  return describeProblem({ file: node.getSourceFile().fileName, line: lineOf(node), message });
}

function findAll(file: ts.SourceFile, isWanted: (node: ts.Node) => boolean): ts.Node[] {
  const found: ts.Node[] = [];
  walk(file, (node) => void (isWanted(node) && found.push(node)));
  return found;
}

function findNames(file: ts.SourceFile, name: string): ts.Node[] {
  return findAll(
    file,
    (node) => (ts.isMemberName(node) || ts.isStringLiteral(node)) && node.text === name,
  );
}

/** Spoils the comments that would silence the checker, so that nothing moves. */
export function unsilence(text: string = ""): string {
  return text.replace(/@ts-(?=nocheck|ignore|expect-error)/gi, "@ts ");
}

/** The files whose types count: the program's, and any .d.ts, which none imports. */
export function selectChecked(sources: Sources, { files }: Compilation): Map<string, string> {
  const paths = [...sources.keys()].filter((path) => files.has(path) || path.endsWith(".d.ts"));
  return new Map(paths.map((path) => [path, unsilence(sources.get(path))]));
}

export function chargeTypeErrors(errors: readonly TypeProblem[]): Loss[] {
  const more = errors.length - MOST_TYPE_ERRORS;
  return errors.slice(0, MOST_TYPE_ERRORS).map((error, index) => {
    const message = shorten(error.message, LONGEST_ERROR);
    const rest =
      more > 0 && index === MOST_TYPE_ERRORS - 1 ? ` (and ${more} more type errors)` : "";
    return { reason: describeProblem({ ...error, message }) + rest, cost: 1 };
  });
}

/**
 * The task's functions that lack only their `export`, and so can still be marked. One that another
 * file imports is not among them: for want of that one, the program does not work.
 */
export function findUnexported(file: ts.SourceFile, program: readonly ts.SourceFile[]): string[] {
  return (EXPORTS[file.fileName] ?? []).filter((name) => {
    const isListed = ({ parent }: ts.Node): boolean =>
      ts.isImportSpecifier(parent) || ts.isExportSpecifier(parent);
    if (program.some((each) => findNames(each, name).some(isListed))) return false;
    return findNames(file, name).some(({ parent }) => {
      const statement = ts.isVariableDeclaration(parent) ? parent.parent.parent : parent;
      const isDeclared = ts.isFunctionDeclaration(statement) || ts.isVariableStatement(statement);
      const isExported = hasModifier(statement, ts.SyntaxKind.ExportKeyword);
      return isDeclared && statement.parent === file && !isExported;
    });
  });
}

export function chargeUnexported(path: string, names: readonly string[]): Loss[] {
  return names.length > 0
    ? [{ reason: `${path} does not export ${names.join(", ")}`, cost: 1 }]
    : [];
}

/** Whether this `lcd` is taken from a module: by an import, or out of a whole imported module. */
function isTakenFromModule(name: ts.Node): boolean {
  const { parent } = name;
  if (ts.isImportSpecifier(parent) || ts.isExportSpecifier(parent))
    return (
      name === (parent.propertyName ?? parent.name) &&
      !ts.isTypeOnlyImportOrExportDeclaration(parent)
    );
  const owner = ts.isBindingElement(parent)
    ? (parent.parent.parent as ts.VariableDeclaration).initializer
    : (parent as ts.PropertyAccessExpression).expression;
  if (!owner || owner === name || !ts.isIdentifier(owner)) return false;
  return findNames(name.getSourceFile(), owner.text).some((each) =>
    ts.isNamespaceImport(each.parent),
  );
}

export function chargeDisplayUse(program: readonly ts.SourceFile[]): Loss[] {
  const use = program
    .filter(({ fileName }) => fileName !== LCD_FILE)
    .flatMap((file) => findNames(file, "lcd"))
    .find(isTakenFromModule);
  return use ? [{ reason: at(use, `only ${LCD_FILE} may use lcd`), cost: LCD_COST }] : [];
}

/** Advice that costs nothing. */
export function findRemarks(file: ts.SourceFile, paths: readonly string[]): string[] {
  const isMathRandom = (node: ts.Node): boolean =>
    ts.isPropertyAccessExpression(node) &&
    node.name.text === "random" &&
    node.expression.getText() === "Math";
  const remarks = findAll(file, isMathRandom)
    .slice(0, 1)
    .map((use) =>
      at(use, "Math.random repeats itself at every start of a Pico; the board's random() does not"),
    );
  for (const specifier of file.statements.flatMap((statement) => importedBy(statement) ?? [])) {
    const path = resolveImport(paths, file.fileName, specifier.text);
    if (path && !path.startsWith(importedStem(file.fileName, specifier.text) ?? ""))
      remarks.push(at(specifier, `"${specifier.text}" was taken for ${path}`));
  }
  return remarks;
}

/** Nothing for a variable that the compiler has made for its own use. */
export function describeGlobal(
  { file, name }: Variable,
  program: readonly ts.SourceFile[],
): string[] {
  const source = program.find(({ fileName }) => fileName === file);
  if (!source) return [`${name}, or one of the built-in objects, is changed as the program runs`];
  // The compiler may keep `Game.#count` in a variable named `_Game_count`.
  const names = [name, `#${name.split("_").at(-1)}`].flatMap((each) => findNames(source, each));
  const found = names.find((each) => !functionAround(each)) ?? names[0];
  if (!found && /^_[a-z\d]+$/.test(name)) return [];
  return [at(found ?? source, `${found?.getText() ?? name} is global, and the program changes it`)];
}
