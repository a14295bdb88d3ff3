/** Reads one of a student's files, takes the types out, and parses what is left. */
import { statSync } from "node:fs";
import { SourceMap } from "node:module";
import { join } from "node:path";
import { type Node, type Program, parse } from "acorn";
import { type TransformFailure, transformSync } from "esbuild";
import { MEGABYTE, readLimitedFile } from "../read-file.js";

const LARGEST_FILE_BYTES: number = MEGABYTE / 4;

/** Something that keeps a file from running. The message names the file, and the line if it has one. */
export class SourceFault extends Error {}

export interface Source {
  /** Its path in the student's folder, such as "ps6/main.ts". */
  readonly name: string;
  /** As the student wrote it. */
  readonly text: string;
  /** As JavaScript, with a source map at its end. */
  readonly code: string;
  readonly tree: Program;
  /** The line of `text` that a node of `tree` comes from. */
  lineOf(node: Node): number;
}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Editors and shells on Windows save with a byte order mark, and some in UTF-16. */
export function readText(dir: string, name: string): string {
  // Reading a pipe would wait for ever.
  if (!isFile(join(dir, name))) throw new SourceFault(`${name} is missing`);
  const bytes = readLimitedFile(join(dir, name), name, LARGEST_FILE_BYTES);
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)];
  return new TextDecoder(encoding).decode(bytes);
}

function stripTypes(name: string, text: string): { code: string; map: string } {
  try {
    return transformSync(text, {
      loader: "ts",
      target: "es2022",
      sourcefile: name,
      sourcemap: "both",
      sourcesContent: false,
      logLevel: "silent",
    });
  } catch (error) {
    const [first] = (error as TransformFailure).errors ?? [];
    throw first ? new SourceFault(`${name}:${first.location?.line}: ${first.text}`) : error;
  }
}

export function readSource(dir: string, name: string): Source {
  const text = readText(dir, name);
  const { code, map } = stripTypes(name, text);
  const positions = new SourceMap(JSON.parse(map));
  return {
    name,
    text,
    code,
    tree: parse(code, { ecmaVersion: 2022, sourceType: "module", locations: true, ranges: true }),
    lineOf({ loc }: Node): number {
      const entry = positions.findEntry((loc?.start.line ?? 1) - 1, loc?.start.column ?? 0);
      return "originalLine" in entry ? entry.originalLine + 1 : 1;
    },
  };
}
