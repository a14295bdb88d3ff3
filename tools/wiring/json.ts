/** JSON as people write and save it: with comments and trailing commas. */
import { getNodeValue, type ParseError, parseTree, printParseErrorCode, visit } from "jsonc-parser";
import { UsageError } from "../errors.js";
import { encodingAdvice } from "../text.js";

const EXAMPLE = '{"sda": 4, "scl": 5}';
/** The parser recurses, and a wiring needs three levels at most. */
const DEEPEST_NESTING = 10;

/** Mends what a web page or a word processor does to a text, and what JSON has no spelling for. */
function tidy(text: string): string {
  return text
    .replace(/[\u200b\u2060\ufeff]/g, "")
    .replace(/[^\S\r\n]/g, " ")
    .replace(/[“”„]/g, '"')
    .replace(/([:,[]\s*)(0x[\da-f]+)(?=\s*[,\]}/])/gi, '$1"$2"');
}

function checkNesting(json: string, name: string): void {
  let depth = 0;
  function enter(): void {
    if (++depth > DEEPEST_NESTING)
      throw new UsageError(
        `${name} nests its brackets more than ${DEEPEST_NESTING} deep. Write it as ${EXAMPLE}.`,
      );
  }
  function leave(): void {
    depth--;
  }
  visit(json, { onArrayBegin: enter, onObjectBegin: enter, onArrayEnd: leave, onObjectEnd: leave });
}

function describeError(json: string, { error, offset, length }: ParseError): string {
  const line = json.slice(0, offset).split(/\r\n?|\n/).length;
  const problem = printParseErrorCode(error)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();
  const found = json.slice(offset, offset + Math.min(length, 20));
  const place = found && ` at ${found.replace(/\p{C}/gu, "?")}`;
  return `line ${line}: not JSON (${problem}${place})${encodingAdvice(found)}`;
}

/** The keys and values of the file's one object, in order, and with a key that comes twice kept. */
export function parseEntries(text: string, name: string): [string, unknown][] {
  const json = tidy(text);
  checkNesting(json, name);
  const errors: ParseError[] = [];
  const root = parseTree(json, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors.length > 0)
    throw new UsageError(`${name}, ${describeError(json, errors[0])}. Write it as ${EXAMPLE}.`);
  if (root?.type !== "object")
    throw new UsageError(`${name} must hold one object, such as ${EXAMPLE}.`);
  return (root.children ?? []).map(
    ({ children = [] }) => children.map(getNodeValue) as [string, unknown],
  );
}
