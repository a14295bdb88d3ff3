import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { readLimitedFile } from "./read-file.js";

export const requireHere: NodeJS.Require = createRequire(import.meta.url);

/** The checkout, or the installed package. */
export const PROJECT_DIR: string = dirname(requireHere.resolve("mastermind-mcu/package.json"));

export const VERSION: string = requireHere("mastermind-mcu/package.json").version;

/** Whether this runs from the sources. An installed package runs from dist/. */
export const IS_CHECKOUT: boolean = import.meta.url.endsWith(".ts");

/** npm runs a script in the project's root, wherever the user typed the command. */
export function userPath(path: string): string {
  const isOwnScript = IS_CHECKOUT && process.cwd() === PROJECT_DIR;
  return resolve((isOwnScript && process.env.INIT_CWD) || "", path);
}

/** An installed package's own folder may be read-only, and is no place to look for a file. */
export function outputDir(given: string | undefined): string {
  if (given) return userPath(given);
  return IS_CHECKOUT ? join(PROJECT_DIR, "build") : resolve("mastermind-build");
}

export function readUserFile(path: string, what: string, limitBytes: number): Uint8Array {
  return readLimitedFile(userPath(path), `the ${what} ${path}`, limitBytes);
}
