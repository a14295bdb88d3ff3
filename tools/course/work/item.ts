/** One thing in a folder or a zip. Both are listed as these, so that the same code searches them. */
export interface Item {
  /** With "/" between its parts. A folder's ends in "/". */
  readonly path: string;
  /** Throws a `UsageError`, also for a file that is larger than the limit. A link has none. */
  read?(limitBytes: number): Promise<Uint8Array>;
  /** For a link: the path of what it leads to, which may be no item's. */
  readonly linksTo?: string;
}

/** In one folder or zip that is given to the marker. */
export const MOST_ITEMS = 200_000;

/** What tools leave beside a student's files. */
export function isClutter(name: string): boolean {
  return /^(\.[^.].*|node_modules|__MACOSX|mastermind-build|Thumbs\.db|desktop\.ini)$/i.test(name);
}

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** With its "/", or else empty. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}
