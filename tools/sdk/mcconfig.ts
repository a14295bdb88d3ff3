/** Runs the SDK's `mcconfig` on the project's manifest, with its output kept out of the SDK. */

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import spawn from "cross-spawn";
import { describeFileError, ToolError, UsageError } from "../errors.js";
import { suggestTarget } from "../wiring/boards.js";
import { mcconfigPath } from "./moddable.js";
import { projectForSdk } from "./project-link.js";
import {
  environmentFor,
  type Family,
  sdkRequirements,
  targetRequirements,
} from "./requirements.js";
import { HOST, IS_WINDOWS } from "./search.js";

export interface Build {
  /** "sim", or one of the SDK's platforms, such as "pico" or "pico/pico_w". */
  readonly target: string;
  readonly outDir: string;
  /** What the program gets as `mc/config`. */
  readonly config?: Readonly<Record<string, unknown>>;
  /** Another program than the built-in games. It gets a folder of its own, by its name. */
  readonly program?: {
    readonly name: string;
    /** A module that takes the place of mcu-app/main.ts, and runs a user's code. */
    readonly source?: string;
    /** It may be relative to the project. */
    readonly manifest?: string;
  };
  /** For xsbug. It is larger and slower, and a Pico then waits ten seconds for USB at each start. */
  readonly isDebug?: boolean;
  /** Holds the tools' output back, unless they fail. */
  readonly isQuiet?: boolean;
}

const IMAGE_NAMES: Readonly<Record<Family, string>> = {
  pico: "xs_pico.uf2",
  esp32: "xs_esp32.bin",
  sim: HOST === "win" ? "mc.dll" : "mc.so",
};

/**
 * The ESP32's makefile ignores a failure of idf.py, and goes on with what an earlier build left. This
 * takes the place of its command, and leaves it nothing to go on with.
 */
const STRICT_IDF_BUILD: string =
  "BUILD_CMD=KCONFIG_REPORT_VERBOSITY=quiet idf.py -n build || rm -f build/xs_esp32.elf build/xs_esp32.bin";

export function boardFamily(target: string): Family {
  const family = /^(pico|esp32)(\/\w[\w-]*)?$/.exec(target)?.[1];
  if (family) return family as Family;
  const fault = `unknown target "${target}"; use pico, esp32, or a board of theirs such as pico/pico_w`;
  const suggestion = suggestTarget(target);
  throw new UsageError(suggestion ? `${fault}. ${suggestion}` : fault);
}

function familyOf({ target }: Build): Family {
  return target === "sim" ? "sim" : boardFamily(target);
}

function nameOf(build: Build): string {
  return build.program?.name ?? "mastermind";
}

/** Where the SDK puts the built program ("bin") or what leads up to it ("tmp"). */
export function productDir(build: Build, kind: "bin" | "tmp"): string {
  return join(
    build.outDir,
    kind,
    build.target === "sim" ? `${HOST}/mc` : build.target,
    build.isDebug ? "debug" : "release",
    nameOf(build),
  );
}

/** Writes a manifest that includes the project's, and adds what differs from build to build. */
function writeManifest(build: Build): string {
  const path = join(build.outDir, "manifests", build.target, nameOf(build), "manifest.json");
  try {
    const project = projectForSdk(build.outDir);
    const include = [
      join(project, "manifest.json"),
      build.program?.source && join(project, "mcu-app/boards/user-program.json"),
      build.program?.manifest && resolve(project, build.program.manifest),
    ];
    const text = JSON.stringify({ include: include.filter(Boolean), config: build.config });
    mkdirSync(dirname(path), { recursive: true });
    // A manifest that is newer than the build makes all of it start over.
    if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
  } catch (error) {
    throw new UsageError(`cannot write to ${build.outDir}: ${describeFileError(error)}`);
  }
  return path;
}

/** `flags` go to mcconfig. Returns what was held back of its output. */
export function runMcconfig(
  build: Build,
  flags: readonly string[],
  env: NodeJS.ProcessEnv,
  failure: string = `mcconfig failed for ${build.target}; its reason is above`,
): string {
  if (/\s/.test(build.outDir))
    throw new UsageError(
      `the SDK cannot build in "${build.outDir}": add --out with a folder that has no space in its path`,
    );
  const mcconfig = mcconfigPath(env.MODDABLE ?? "");
  const platform = build.target === "sim" ? HOST : build.target;
  const isBuild = flags.includes("build");
  const mode = build.isDebug ? ["-d"] : [];
  const { status, output, error } = spawn.sync(
    mcconfig,
    [writeManifest(build), ...mode, "-p", platform, "-o", build.outDir, ...flags],
    {
      env: { ...env, MASTERMIND_PROGRAM: build.program?.source },
      // A build's warnings are read before they are shown. Flashing talks to the user as it goes.
      stdio: build.isQuiet ? "pipe" : ["inherit", "inherit", isBuild ? "pipe" : "inherit"],
      encoding: "utf8",
      maxBuffer: Number.POSITIVE_INFINITY,
    },
  );
  const log = output?.join("") ?? "";
  if (error) throw new ToolError(`cannot run ${mcconfig}: ${describeFileError(error)}`);
  if (status !== 0) throw new ToolError(log + failure);
  return log;
}

export function environmentOf(build: Build): NodeJS.ProcessEnv {
  return environmentFor([...sdkRequirements(), ...targetRequirements(build.target)]);
}

function withStrictIdf(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const override = STRICT_IDF_BUILD.replaceAll(" ", "\\ ");
  return { ...env, MAKEFLAGS: `${env.MAKEFLAGS ?? ""} ${override}` };
}

/**
 * The linker warns of whatever it has to leave in RAM, and names the module that reaches it. All our
 * sources are joined into "main"; the SDK's own modules are not ours to mend.
 */
export function findLinkerWarnings(log: string): string[] {
  return log.match(/^### warning: (main|mc\/config)\b.*/gm) ?? [];
}

/** Builds, and gives the file that was built. Unlike the default goal, "build" ends no process. */
export function buildImage(
  build: Build,
  env: NodeJS.ProcessEnv = environmentOf(build),
): { image: string; log: string } {
  const family = familyOf(build);
  const image = join(productDir(build, "bin"), IMAGE_NAMES[family]);
  // Whatever goes wrong from here on, the last build's image cannot pass for this one's.
  if (existsSync(image)) rmSync(image);
  const strictEnv = family === "esp32" && !IS_WINDOWS ? withStrictIdf(env) : env;
  const log = runMcconfig(build, ["-m", "-t", "build"], strictEnv);
  if (!existsSync(image)) throw new ToolError(`${log}the SDK did not produce ${image}`);
  const warnings = findLinkerWarnings(log);
  if (warnings.length > 0) {
    // Without its last result, the linker has its say at the next build too.
    for (const path of [image, join(productDir(build, "tmp"), "mc.xs.c")]) rmSync(path);
    throw new ToolError(
      `${warnings.join("\n")}\nXS cannot keep these in flash; docs/xs.md says how to write them`,
    );
  }
  if (!build.isQuiet) process.stderr.write(log);
  return { image, log };
}
