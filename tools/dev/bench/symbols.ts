import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { environmentFor, targetRequirements } from "../../sdk/requirements.js";

const TABLES = new Map<string, ReadonlyMap<string, number>>();

/** The addresses of C functions and variables, from the ELF file beside an image. */
export function readSymbols(image: string): ReadonlyMap<string, number> {
  let table = TABLES.get(image);
  if (!table) {
    const { PICO_GCC_ROOT = "" } = environmentFor(targetRequirements("pico"));
    const nm = join(PICO_GCC_ROOT, "bin", "arm-none-eabi-nm");
    const listing = execFileSync(nm, [join(dirname(image), "xs_pico.elf")], { encoding: "utf8" });
    const lines = [...listing.matchAll(/^(\w+) \w (\S+)/gm)];
    table = new Map(lines.map(([, address, name]) => [name, Number.parseInt(address, 16)]));
    TABLES.set(image, table);
  }
  return table;
}

export function findSymbols(image: string, names: readonly string[]): number[] {
  return names.map((name) => {
    const address = readSymbols(image).get(name);
    if (address === undefined) throw new Error(`the image has no symbol ${name}`);
    return address;
  });
}
