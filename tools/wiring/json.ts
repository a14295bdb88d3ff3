/** JSON as people write and save it: with comments, trailing commas, and in any usual encoding. */
import { getNodeValue, type ParseError, parseTree, printParseErrorCode, visit } from "jsonc-parser";
import { UsageError } from "../errors.js";

const EXAMPLE = '{"sda": 4, "scl": 5}';
/** The parser recurses, and a wiring needs three levels at most. */
const DEEPEST_NESTING = 10;

/** Notepad and PowerShell may save as UTF-16. JSON starts with ASCII, whose other byte is zero. */
function findEncoding([first, second]: Uint8Array): string {
  if (second === 0 || (first === 0xff && second === 0xfe)) return "utf-16le";
  if (first === 0 || (first === 0xfe && second === 0xff)) return "utf-16be";
  return "utf-8";
}

function decode(bytes: Uint8Array): string {
  const encoding = findEncoding(bytes);
  const text = new TextDecoder(encoding).decode(bytes);
  const isOldWindowsText = encoding === "utf-8" && text.includes("\ufffd");
  return isOldWindowsText ? Buffer.from(bytes).toString("latin1").replace(/^ï»¿/, "") : text;
}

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
  const found = json.slice(offset, offset + Math.min(length, 20)).replace(/\p{C}/gu, "?");
  return `line ${line}: not JSON (${problem}${found && ` at ${found}`})`;
}

/** The keys and values of the file's one object, in order, and with a key that comes twice kept. */
export function parseEntries(bytes: Uint8Array, name: string): [string, unknown][] {
  const json = tidy(decode(bytes));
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
