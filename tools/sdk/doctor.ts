import { findBootRom, readBootRom } from "./boot-rom.js";
import { findWasmTools } from "./moddable.js";
import {
  appRequirements,
  describeFault,
  isUnmet,
  sdkRequirements,
  targetRequirements,
} from "./requirements.js";
import { HOST, type Requirement } from "./search.js";

function describe(requirement: Requirement): string[] {
  const { name, path, sought, fault, cure, remark } = requirement;
  const wayRound = cure ? [`           ${cure}.`] : [];
  if (fault) return [`  WRONG    ${describeFault(requirement)}`, ...wayRound];
  if (!path) return [`  MISSING  ${name}: not ${sought}`, ...wayRound];
  return [`  found    ${name}: ${path}${remark ? ` (${remark})` : ""}`];
}

/** `awaited` is what has to be ready first, if it is not. */
function section(title: string, requirements: readonly Requirement[], awaited?: string): string[] {
  const guide = requirements.find(isUnmet)?.guide;
  const state = guide ? "not ready" : awaited ? `needs ${awaited}` : "ready";
  return [
    `${title}: ${state}`,
    ...requirements.flatMap(describe),
    ...(guide ? [`  Installation guide: ${guide}`] : []),
    "",
  ];
}

function bootRomRequirement(): Requirement {
  const bootRom = {
    name: "RP2040 boot ROM",
    path: findBootRom(),
    sought: "named by RP2040_BOOTROM (it is demo/bootrom.ts of rp2040js)",
    guide: "https://github.com/wokwi/rp2040js",
  };
  try {
    if (bootRom.path) readBootRom(bootRom.path);
    return bootRom;
  } catch {
    return { ...bootRom, fault: "cannot be read as one" };
  }
}

/** What is installed, what is missing or wrong, and the way round. */
export function diagnose(host: string = HOST): string {
  const sdk = sdkRequirements();
  const awaited = sdk.some(isUnmet) ? "the Moddable SDK" : undefined;
  const pico = targetRequirements("pico", host);
  const pico2 = targetRequirements("pico/pico_2", host).slice(pico.length);
  return [
    ...section("Terminal, browser, tests, and flashing from a kit", [
      { name: `Node ${process.version}`, path: process.execPath, sought: "", guide: "" },
    ]),
    ...section("Moddable SDK", sdk),
    ...section("sim", targetRequirements("sim"), awaited),
    ...section("build pico", pico, awaited),
    ...section("build pico/pico_2", pico2, pico.some(isUnmet) ? "all that pico does" : awaited),
    ...section("XS tools for a kit", awaited ? [] : [findWasmTools()], awaited),
    ...section("build esp32", targetRequirements("esp32"), awaited),
    ...section("--debug", appRequirements("xsbug"), awaited),
    ...section("--image and bench", [bootRomRequirement()]),
  ].join("\n");
}
