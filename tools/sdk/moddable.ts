/** Where the Moddable SDK is, and what its own files say. */
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import {
  file,
  HOST,
  IS_WINDOWS,
  inHome,
  type Requirement,
  SDK_GUIDE,
  search,
  WASM_GUIDE,
} from "./search.js";

const TESTED_VERSION = "8.2.3";

function readIfThere(path: string): string {
  return existsSync(path) ? readFileSync(path, "utf8") : "";
}

export function sdkVersion(sdk: string): string {
  return readIfThere(join(sdk, "tools/VERSION")).trim();
}

export function findSdk(): Requirement {
  const sdk = search({
    name: "Moddable SDK",
    variable: "MODDABLE",
    usual: inHome("Projects/moddable", "moddable", ".local/share/moddable", "xs-dev/moddable"),
    proof: "examples/manifest_base.json",
    guide: SDK_GUIDE,
  });
  const version = sdk.path && sdkVersion(sdk.path);
  if (!version || version === TESTED_VERSION) return sdk;
  return { ...sdk, remark: `it is version ${version}, and only ${TESTED_VERSION} has been tried` };
}

export function toolsDir(sdk: string): string {
  return join(sdk, "build", "bin", HOST, "release");
}

export function mcconfigPath(sdk: string): string {
  return join(toolsDir(sdk), IS_WINDOWS ? "mcconfig.bat" : "mcconfig");
}

export const WITHOUT_WASM_TOOLS: string =
  "Without them, a kit takes a program only where the Moddable SDK is installed, and never in the studio. The games and other pins still need Node alone";

/** XS's compiler and linker as WebAssembly. The SDK builds them only for whoever follows its guide. */
export function findWasmTools(): Requirement {
  const path = join(findSdk().path ?? "", "build/bin/wasm/release/tools.wasm");
  return { ...file("the SDK's WebAssembly tools", path, WASM_GUIDE), cure: WITHOUT_WASM_TOOLS };
}

/** One of the SDK's programs with a window. */
export function appPath(sdk: string, name: "mcsim" | "xsbug"): string {
  return join(toolsDir(sdk), name + ({ mac: ".app", win: ".exe" }[HOST] ?? ""));
}

function readVariable(manifest: string, name: string): string | undefined {
  const text = readIfThere(manifest);
  const value = new RegExp(`"${name}"\\s*:\\s*"([^"]*)"`).exec(text)?.[1];
  const sibling = /"(\.\.\/[\w.-]+\/manifest\.json)"/.exec(text)?.[1];
  return value ?? (sibling && readVariable(resolve(dirname(manifest), sibling), name));
}

/** A build variable in the SDK's manifest for a target, such as "esp32" or "pico/pico_2". */
export function targetVariable(target: string, name: string): string | undefined {
  const sdk = findSdk().path;
  const folder = target.replace("/", "/targets/");
  return sdk && readVariable(join(sdk, "build/devices", folder, "manifest.json"), name);
}
