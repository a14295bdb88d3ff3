import Modules from "modules";

/** The name that tools/kit gives to the mod's one module. */
const MOD = "program";

/** What a kit has put into flash behind this host. Nothing, if the host was flashed by itself. */
export function importMod<Contents>(): Contents | undefined {
  return Modules.has(MOD) ? (Modules.importNow(MOD) as Contents) : undefined;
}
