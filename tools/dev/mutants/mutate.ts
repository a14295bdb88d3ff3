/** Makes programs that differ from a right one by one small slip each. */
import MagicString from "magic-string";
import { lineOf, parse, walk } from "../../compiler/syntax.js";
import ts from "../../compiler/typescript.cjs";

const SWAPS: Readonly<Record<string, string>> = {
  "<": "<=",
  "<=": "<",
  ">": ">=",
  ">=": ">",
  "===": "!==",
  "!==": "===",
  "&&": "||",
  "||": "&&",
  "+": "-",
  "-": "+",
  true: "false",
  false: "true",
};

export interface Mutant {
  /** Such as "ps6/main.ts:9:37 10 -> 11". */
  readonly name: string;
  readonly text: string;
}

function findReplacement(node: ts.Node): string | undefined {
  if (ts.isNumericLiteral(node)) return `${Number(node.text) + 1}`;
  if (ts.isExpressionStatement(node)) return ";";
  if (ts.isPrefixUnaryExpression(node) && node.operator === ts.SyntaxKind.ExclamationToken)
    return node.operand.getText();
  return ts.isToken(node) && !ts.isIdentifier(node) ? SWAPS[node.getText()] : undefined;
}

/** Each swaps an operator or a truth value, adds 1 to a number, or drops a `!` or a statement. */
export function listMutants(path: string, text: string): Mutant[] {
  const file = parse(path, text);
  const mutants: Mutant[] = [];
  walk(file, (node) => {
    const replacement = findReplacement(node);
    if (replacement === undefined) return;
    const start = node.getStart();
    const column = file.getLineAndCharacterOfPosition(start).character + 1;
    mutants.push({
      name: `${path}:${lineOf(node)}:${column} ${node.getText().split("\n")[0]} -> ${replacement}`,
      text: new MagicString(text).update(start, node.end, replacement).toString(),
    });
  });
  return mutants;
}
