/** What the SDK's makefile for the Pico needs. */
import { dirname, join } from "node:path";
import { targetVariable } from "./moddable.js";
import {
  file,
  findOnPath,
  findVersionFault,
  inHome,
  onPath,
  PICO_GUIDE,
  type Requirement,
  search,
} from "./search.js";

const guide: string = PICO_GUIDE;

const NOT_ON_WINDOWS: Requirement = {
  name: "Windows",
  path: undefined,
  sought: "",
  guide,
  fault: "cannot build for a Pico: the SDK has no makefile for that",
  cure: "Use a kit, or build under WSL and copy the UF2 file to the Pico's drive",
};

/** The SDK's guide uses the first, and xs-dev the second. */
function usualRoots(): string[] {
  return inHome("pico", ".local/share/pico");
}

function findPicoSdk(): Requirement {
  const { PICO_ROOT, PICO_SDK_PATH } = process.env;
  const needed = targetVariable("pico", "EXPECTED_PICO_SDK") ?? "2.2.0";
  const roots = PICO_ROOT ? [PICO_ROOT] : usualRoots();
  return search({
    name: "pico-sdk",
    variable: "PICO_SDK_DIR",
    // Raspberry Pi's own variable may name a copy that is kept for other work, so it is only a hint.
    usual: [...roots.map((root) => join(root, "pico-sdk")), PICO_SDK_PATH],
    proof: "pico_sdk_init.cmake",
    guide,
    findFault: (path) => findVersionFault(path, needed, (tag) => tag === needed, ["--tags"]),
  });
}

function findCompiler(): Requirement {
  const gcc = findOnPath("arm-none-eabi-gcc");
  return search({
    name: "ARM compiler",
    variable: "PICO_GCC_ROOT",
    usual: [gcc && dirname(dirname(gcc)), "/usr/local"],
    proof: "bin/arm-none-eabi-gcc",
    guide,
  });
}

/** The SDK's boards with an RP2350 need more than those with an RP2040. */
function rp2350Requirements(picoSdk: string, roots: readonly string[]): Requirement[] {
  return [
    {
      ...file("pico_flash_region.ld", join(picoSdk, "build/pico_flash_region.ld"), guide),
      cure: `Run "cmake .." in ${join(picoSdk, "build")}`,
    },
    search({
      name: "pico-extras",
      variable: "PICO_EXTRAS_DIR",
      usual: roots.map((root) => join(root, "pico-extras")),
      guide,
    }),
  ];
}

export function picoRequirements(target: string, host: string): Requirement[] {
  if (host === "win") return [NOT_ON_WINDOWS];
  const picoSdk = findPicoSdk();
  if (!picoSdk.path) return [findCompiler(), picoSdk];
  const roots = [process.env.PICO_ROOT || dirname(picoSdk.path), ...usualRoots()];
  const isRp2350 = targetVariable(target, "PICO_SUBCLASS") === "rp2350";
  return [
    findCompiler(),
    picoSdk,
    {
      ...file("TinyUSB", join(picoSdk.path, "lib/tinyusb/src"), guide),
      cure: `Run "git submodule update --init" in ${picoSdk.path}`,
    },
    search({
      name: "the folder with pico-examples",
      variable: "PICO_ROOT",
      usual: roots,
      proof: "pico-examples",
      guide,
    }),
    search({
      name: "pioasm",
      variable: "PIOASM",
      usual: [join(picoSdk.path, "build/pioasm/pioasm")],
      guide,
    }),
    search({
      name: "picotool",
      variable: "UF2CONV",
      usual: [
        join(picoSdk.path, "build/_deps/picotool/picotool"),
        ...roots.map((root) => join(root, "picotool/build/picotool")),
        findOnPath("picotool"),
      ],
      guide,
    }),
    onPath("cmake", guide),
    ...(isRp2350 ? rp2350Requirements(picoSdk.path, roots) : []),
  ];
}
