/**
 * Adds two things to a student's code. Each function keeps its current line in `$at`, and names it
 * when an exception passes: a release build of XS has no lines in its stack traces. Each loop calls
 * `$step`, which ends one that never waits: it would freeze a terminal or a browser's tab.
 */
import type { AnyNode, Node } from "acorn";
import { type Source, SourceFault } from "./source.js";
import { importedBy, isFunction, walk } from "./syntax.js";

const LISTS: readonly string[] = ["Program", "BlockStatement", "StaticBlock", "SwitchCase"];

interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** What goes before and after some statements, so that their exceptions are given a line. */
export function blaming(name: string, line: number): [string, string] {
  const place = `${JSON.stringify(`${name}:`)} + $at`;
  return [`let $at = ${line}; try {`, `} catch ($error) { throw $blame($error, ${place}); }`];
}

function refuseUnsupported(source: Source, node: AnyNode, ancestors: readonly AnyNode[]): void {
  const awaits = node.type === "AwaitExpression" || (node.type === "ForOfStatement" && node.await);
  let fault: string | undefined;
  if (awaits && !ancestors.some(isFunction)) fault = "await belongs in a function, such as main()";
  if (node.type === "ImportExpression") fault = "the board has no import(): import at the top";
  if (fault) throw new SourceFault(`${source.name}:${source.lineOf(node)}: ${fault}`);
}

function applyEdits(code: string, edits: Edit[]): string {
  let result = "";
  let done = 0;
  for (const { start, end, text } of edits.sort((one, other) => one.start - other.start)) {
    result += code.slice(done, start) + text;
    done = end;
  }
  return result + code.slice(done);
}

/** No line is added, so the source map still holds. `imports` has the new name of each module. */
export function instrument(source: Source, imports: ReadonlyMap<string, string>): string {
  const { name, code, tree, lineOf } = source;
  const openers: Edit[] = [];
  const closers: Edit[] = [];
  const mark = (node: Node): string => `$at = ${lineOf(node)};`;
  function surround(start: number, end: number, before: string, after: string): void {
    openers.push({ start, end: start, text: before });
    closers.push({ start: end, end, text: after });
  }

  walk(tree, (node, ancestors) => {
    refuseUnsupported(source, node, ancestors);
    const parent = ancestors[0]?.type;
    const specifier = parent === "Program" && importedBy(node);
    if (specifier) {
      const { start, end, value } = specifier;
      openers.push({ start, end, text: JSON.stringify(imports.get(value as string)) });
    }
    if (isFunction(node)) {
      const { body } = node;
      const [before, after] = blaming(name, lineOf(body));
      // Not at the body's own ends, which leave out any brackets around it.
      const afterArrow = code.lastIndexOf("=>", body.start) + 2;
      if (body.type !== "BlockStatement")
        surround(afterArrow, node.end, `{ ${before} return`, `; ${after} }`);
      else if (body.body.length > 0) surround(body.start + 1, body.end - 1, before, after);
    }
    if (/^(For|While|DoWhile)/.test(node.type)) {
      const { body } = node as { body: Node };
      surround(body.start, body.end, `{ ${mark(node)} $step(); ${mark(body)}`, `${mark(node)} }`);
    }
    if (!/(Statement|Declaration)$/.test(node.type)) return;
    if (LISTS.includes(parent)) surround(node.start, node.end, mark(node), "");
    else if (parent === "IfStatement") surround(node.start, node.end, `{ ${mark(node)}`, "}");
  });
  // Where several meet, the inner ones close first, and then the outer ones open first.
  return applyEdits(code, [...closers, ...openers.reverse()]);
}
