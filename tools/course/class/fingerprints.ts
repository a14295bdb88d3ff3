/** The shape of a program, as hashes of runs of its syntax. Dolos's winnowing picks them. */
import { WinnowFilter } from "@dodona/dolos-core";
import { LCD_FILE } from "../../../mcu-app/exercise/modules.js";
import { parse } from "../../compiler/syntax.js";
import ts from "../../compiler/typescript.cjs";

/** A run is about two lines. One in each window of runs is kept. */
const TOKENS_PER_RUN = 20;
const RUNS_PER_WINDOW = 6;

type Files = ReadonlyMap<string, string>;

/** Names, texts, comments, types, brackets and layout are left out: a copy changes those first. */
function listTokens(node: ts.Node, tokens: string[] = []): string[] {
  const isDeclaration = ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);
  if (isDeclaration || ts.isTypeNode(node) || ts.isImportDeclaration(node)) return tokens;
  if (!ts.isBlock(node) && !ts.isParenthesizedExpression(node) && !ts.isAsExpression(node))
    tokens.push(
      ts.SyntaxKind[ts.isStringLiteralLike(node) ? ts.SyntaxKind.StringLiteral : node.kind],
    );
  node.forEachChild((child) => void listTokens(child, tokens));
  return tokens;
}

/** There is only one way to write the wrapper. */
function listHashes(files: Files, runsPerWindow: number): number[] {
  const filter = new WinnowFilter(TOKENS_PER_RUN, runsPerWindow);
  return [...files]
    .filter(([path]) => /(?<!\.d)\.ts$/.test(path) && path !== LCD_FILE)
    .flatMap(([path, text]) => filter.fingerprints(listTokens(parse(path, text))))
    .map(({ hash }) => hash);
}

export function takeFingerprints(files: Files, skeleton: Files): Uint32Array {
  const given = new Set(listHashes(skeleton, 1));
  const own = listHashes(files, RUNS_PER_WINDOW).filter((hash) => !given.has(hash));
  return Uint32Array.from(new Set(own));
}
