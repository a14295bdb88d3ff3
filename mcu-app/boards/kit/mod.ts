import Modules from "modules";
import type { Module } from "../../exercise/loader.js";

/** The name that tools/kit gives to the mod's one module. */
const MOD = "program";

interface Mod {
  readonly files: Readonly<Record<string, Module>>;
}

/** What a kit has put into flash behind this host. It is empty if the host was flashed by itself. */
export function importMod(): Mod {
  return Modules.has(MOD) ? (Modules.importNow(MOD) as Mod) : { files: {} };
}
