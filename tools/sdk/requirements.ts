/** What each kind of build needs, and the environment in which the SDK finds it. */

import { delimiter, dirname } from "node:path";
import { ToolError } from "../errors.js";
import { esp32Requirements } from "./esp-idf.js";
import { appPath, findSdk, mcconfigPath, toolsDir } from "./moddable.js";
import { picoRequirements } from "./pico-tools.js";
import { file, HOST, IS_WINDOWS, onPath, type Requirement, SDK_GUIDE } from "./search.js";

export { findOnPath } from "./search.js";

export type Family = "pico" | "esp32" | "sim";

export function sdkRequirements(): Requirement[] {
  const sdk = findSdk();
  if (!sdk.path) return [sdk];
  return [
    sdk,
    file("mcconfig", mcconfigPath(sdk.path), SDK_GUIDE),
    onPath(IS_WINDOWS ? "nmake" : "make", SDK_GUIDE),
  ];
}

export function appRequirements(name: "mcsim" | "xsbug"): Requirement[] {
  const sdk = findSdk().path;
  return sdk ? [file(name, appPath(sdk, name), SDK_GUIDE)] : [];
}

/** What a target, such as "sim" or "pico/pico_2", needs besides the SDK. */
export function targetRequirements(target: string, host: string = HOST): Requirement[] {
  if (target.startsWith("pico")) return picoRequirements(target, host);
  if (target.startsWith("esp32")) return esp32Requirements(target);
  return [...appRequirements("mcsim"), onPath(IS_WINDOWS ? "cl" : "cc", SDK_GUIDE)];
}

export function isUnmet({ path, fault }: Requirement): boolean {
  return !path || fault !== undefined;
}

export function describeFault({ name, path, fault }: Requirement): string {
  return path ? `${name} at ${path} ${fault}` : `${name} ${fault}`;
}

/** One line on the first thing that is missing or will not do, if there is any. */
export function describeMissing(requirements: readonly Requirement[]): string | undefined {
  const unmet = requirements.find(isUnmet);
  if (!unmet) return undefined;
  const cause = unmet.fault ? describeFault(unmet) : `${unmet.name} not found ${unmet.sought}`;
  return `${cause}. ${unmet.cure ? `${unmet.cure}; see` : "To install it, see"} ${unmet.guide}`;
}

/** The environment in which the SDK's tools find all these. Throws if one is missing. */
export function environmentFor(requirements: readonly Requirement[]): NodeJS.ProcessEnv {
  const missing = describeMissing(requirements);
  if (missing) throw new ToolError(missing);
  const environment = { ...process.env };
  for (const { variable, path } of requirements) if (variable) environment[variable] = path;
  // Windows spells it "Path", and a copy of the environment no longer ignores case.
  const pathName = Object.keys(environment).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
  // Node's folder comes last: it may be /usr/bin, whose Python must not hide that of ESP-IDF.
  environment[pathName] = [
    toolsDir(environment.MODDABLE ?? ""),
    environment[pathName],
    dirname(process.execPath),
  ].join(delimiter);
  return environment;
}
