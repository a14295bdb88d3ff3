/**
 * Adds three things to a user's code, for mcu-app/exercise/loader.ts and guard.ts.
 * - Each function keeps its line in `$at`, and names it when an exception passes: a release build
 *   of XS has no lines in its stack traces.
 * - Each loop calls `$step`, which ends an endless one: it would freeze a terminal or a page.
 * - A call whose result is thrown away hands it to `$drop`, which notices a missing `await`.
 */
import MagicString from "magic-string";
import { SourceFault } from "./sources.js";
import { bodyOf, functionAround, hasModifier, isAsync, lineOf, walk } from "./syntax.js";
import ts from "./typescript.cjs";

/** What goes before and after some statements, so that their exceptions are given a line. */
export function blaming(path: string, line: number): [string, string] {
  const place = `${JSON.stringify(`${path}:`)} + $at`;
  return [`let $at = ${line}; try {`, `} catch ($error) { throw $blame($error, ${place}); }`];
}

function findUnsupported(node: ts.Node): string | undefined {
  if (node.kind === ts.SyntaxKind.ImportKeyword && ts.isCallExpression(node.parent))
    return "the board has no import(): import at the top";
  const awaits = ts.isAwaitExpression(node) || (ts.isForOfStatement(node) && node.awaitModifier);
  if (!awaits) return undefined;
  const around = functionAround(node);
  if (!around) return "await belongs in a function, such as main()";
  return isAsync(around) ? undefined : "await works only in a function that is marked async";
}

/** Whether it is a statement that does something where it stands, and has no label. */
function isRun(node: ts.Node): boolean {
  if (!ts.isStatement(node) || ts.isLabeledStatement(node.parent)) return false;
  if (ts.findAncestor(node, (each) => hasModifier(each, ts.SyntaxKind.DeclareKeyword)))
    return false;
  const { FirstStatement, LastStatement, ClassDeclaration, ExportAssignment } = ts.SyntaxKind;
  const { kind } = node;
  if (kind >= FirstStatement && kind <= LastStatement) return true;
  return kind === ClassDeclaration || kind === ExportAssignment;
}

function isLoop(node: ts.Node): boolean {
  return ts.isIterationStatement(node, true);
}

function isDroppedCall(node: ts.Node): boolean {
  if (!ts.isCallExpression(node) || !ts.isExpressionStatement(node.parent)) return false;
  return node.expression.kind !== ts.SyntaxKind.SuperKeyword;
}

/** It adds no line. `imports` has the name by which each module is to be loaded. */
export function instrument(
  file: ts.SourceFile,
  imports: ReadonlyMap<ts.StringLiteral, string>,
): string {
  const text = new MagicString(file.text);
  const mark = (node: ts.Node): string => `$at = ${lineOf(node)};`;
  // Outer nodes are visited first, so what opens is appended and what closes is prepended.
  function surround(start: number, end: number, before: string, after: string): void {
    text.appendRight(start, before).prependLeft(end, after);
  }

  walk(file, (node) => {
    const unsupported = findUnsupported(node);
    if (unsupported) throw new SourceFault(lineOf(node), unsupported);
    if (node === file) return;
    const { parent, end } = node;
    const around = (before: string, after: string): void =>
      surround(node.getStart(), end, before, after);

    if (node === bodyOf(parent)) {
      const [before, after] = blaming(file.fileName, lineOf(node));
      if (!ts.isBlock(node)) around(`{ ${before} return `, `; ${after} }`);
      else if (node.statements.length > 0) surround(node.getStart() + 1, end - 1, before, after);
    }
    if (ts.isIterationStatement(parent, false) && node === parent.statement) {
      const step = `$step($since, ${isAsync(functionAround(parent))});`;
      around(`{ ${mark(parent)} ${step} `, `; ${mark(parent)} }`);
    }
    if (isRun(node)) {
      if (isLoop(node)) around(`{ ${mark(node)} const $since = $step(); `, "}");
      else if (ts.isIfStatement(parent)) around(`{ ${mark(node)} `, "}");
      else around(`${mark(node)} `, "");
    }
    if (isDroppedCall(node)) around("$drop(", ")");
  });
  for (const [specifier, name] of imports)
    text.update(specifier.getStart(), specifier.end, JSON.stringify(name));
  return text.toString();
}
