import { extname } from "node:path";

/** A module beside another: a .ts file in a checkout, and a .js file in an installed package. */
export function sibling(name: string, url: string): URL {
  return new URL(`./${name}${extname(url)}`, url);
}
