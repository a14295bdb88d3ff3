/** Ways of looking for a tool. Nothing here installs anything. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import which from "which";

const DOCS = "https://github.com/Moddable-OpenSource/moddable/blob/public/documentation";
export const SDK_GUIDE: string = `${DOCS}/Moddable%20SDK%20-%20Getting%20Started.md`;
export const PICO_GUIDE: string = `${DOCS}/devices/pico.md`;
export const ESP32_GUIDE: string = `${DOCS}/devices/esp32.md`;
export const WASM_GUIDE: string = `${DOCS}/devices/wasm.md`;

export const IS_WINDOWS: boolean = process.platform === "win32";
/** The SDK's name for this computer. */
export const HOST: string = IS_WINDOWS ? "win" : process.platform === "darwin" ? "mac" : "lin";

export interface Requirement {
  readonly name: string;
  /** Undefined if it is missing. */
  readonly path: string | undefined;
  /** Where it was looked for. */
  readonly sought: string;
  readonly guide: string;
  /** The environment variable that tells the SDK of `path`. */
  readonly variable?: string;
  /** Why it will not do, though it may be there. */
  readonly fault?: string;
  /** The way round, if that is not simply to follow the guide. */
  readonly cure?: string;
  /** Worth knowing, but no bar to a build. */
  readonly remark?: string;
}

export function inHome(...places: string[]): string[] {
  return places.map((place) => join(homedir(), place));
}

export function findInFolders(name: string, path: string | undefined): string | undefined {
  return which.sync(name, { path, nothrow: true }) ?? undefined;
}

export function findOnPath(name: string): string | undefined {
  return findInFolders(name, process.env.PATH);
}

export function onPath(name: string, guide: string): Requirement {
  return { name, path: findOnPath(name), sought: "on the PATH", guide };
}

export function file(name: string, path: string, guide: string): Requirement {
  return { name, path: existsSync(path) ? path : undefined, sought: `at ${path}`, guide };
}

interface Search {
  readonly name: string;
  readonly variable: string;
  /** Where to look if the variable is not set, the likeliest place first. */
  readonly usual: readonly (string | undefined)[];
  /** What a folder has to hold. */
  readonly proof?: string;
  readonly guide: string;
  /** Says what is wrong with a copy. Of several copies, one with nothing wrong is taken. */
  readonly findFault?: (path: string) => string | undefined;
}

/** A variable that is set is believed, even when it is wrong. */
export function search({
  name,
  variable,
  usual,
  proof = "",
  guide,
  findFault,
}: Search): Requirement {
  const given = process.env[variable];
  const places = given ? [given] : usual.filter((place): place is string => Boolean(place));
  const copies = places
    .filter((place) => existsSync(join(place, proof)))
    .map((path) => ({ path, fault: findFault?.(path) }));
  const best = copies.find(({ fault }) => !fault) ?? copies.at(0);
  const sought = given
    ? `at ${given}, which ${variable} names`
    : `at ${places[0]}, and ${variable} is not set`;
  return { name, path: best?.path, fault: best?.fault, sought, guide, variable };
}

/** Holds a clone's version against the one that is needed, by asking git as the SDK's makefiles do. */
export function findVersionFault(
  clone: string,
  needed: string,
  fits: (tag: string) => boolean,
  gitFlags: readonly string[] = [],
): string | undefined {
  const command = ["-C", clone, "describe", "--always", "--abbrev=0", ...gitFlags];
  const tag = spawnSync("git", command, { encoding: "utf8" }).stdout?.trim();
  if (!tag) return `has no version that git can read, and the SDK needs a git clone of ${needed}`;
  return fits(tag) ? undefined : `is version ${tag}, and the SDK needs ${needed}`;
}
