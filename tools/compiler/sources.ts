/** A user's files, and which of them an import means. */

export const LARGEST_FILE_BYTES: number = 2 ** 18;

/** Texts by their paths, such as "ps6/main.ts". A Map will do. */
export interface Sources {
  keys(): Iterable<string>;
  /** It may throw a `UsageError` for a file that cannot be read. */
  get(path: string): string | undefined;
}

/** Something that is wrong in a user's program. Lines count from 1. */
export interface Problem {
  readonly file: string;
  readonly line?: number;
  readonly message: string;
}

export function describeProblem({ file, line, message }: Problem): string {
  return line === undefined ? `${file} ${message}` : `${file}:${line}: ${message}`;
}

/** Stops the compiling of one file. */
export class SourceFault extends Error {
  constructor(
    readonly line: number | undefined,
    message: string,
  ) {
    super(message);
  }
}

/** Names that are equal in this form are taken for one name, as Windows and macOS partly do. */
export function looseName(path: string): string {
  return path.normalize().toLowerCase().replace(/[-_]/g, "");
}

/** The path that a relative import names, with no extension. Nothing, if it climbs out. */
export function importedStem(from: string, specifier: string): string | undefined {
  if (!/^\.\.?(\/|$)/.test(specifier)) return undefined;
  const parts = from.split("/").slice(0, -1);
  for (const part of specifier.replace(/\.[jt]s$/, "").split("/")) {
    if (part === "..") {
      if (parts.pop() === undefined) return undefined;
    } else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}

/** A program means the same on every disk, so a name in another letter case is found too. */
export function resolveImport(
  paths: readonly string[],
  from: string,
  specifier: string,
): string | undefined {
  const stem = importedStem(from, specifier);
  if (stem === undefined) return undefined;
  const wanted = [".ts", "/index.ts", ".d.ts"].map((ending) => stem + ending);
  const loosely = wanted.map(looseName);
  return (
    wanted.find((path) => paths.includes(path)) ??
    paths.find((path) => loosely.includes(looseName(path)))
  );
}
