/** Makes a kit, on a computer that has the SDKs. */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import spawn from "cross-spawn";
import type { Wiring } from "../../mcu-app/drivers/wiring.js";
import { readUf2 } from "../../sim/emulator/uf2.js";
import { type Course, DEFAULT_COURSE } from "../course/course.js";
import { describeFileError, ToolError, UsageError } from "../errors.js";
import { IS_CHECKOUT, PROJECT_DIR, VERSION } from "../files.js";
import { type Build, buildImage, environmentOf } from "../sdk/mcconfig.js";
import { findWasmTools, sdkVersion } from "../sdk/moddable.js";
import { makeStudio, writeStudio } from "../studio/site.js";
import { drawWiring } from "../wiring/diagram.js";
import { xsVersionOf } from "./archive.js";
import { describeHost, describeImage } from "./describe-image.js";
import { openKit } from "./disk.js";
import { pictureOf, writeInstructions } from "./instructions.js";
import { chipOf, rewrite } from "./join.js";
import {
  CONTENTS_FILE,
  checksum,
  type HostImage,
  type HostName,
  type KitTarget,
  packageFile,
  writeContents,
  XS_TOOLS,
} from "./kit.js";
import { wasmCompiler } from "./wasm-tools.js";
import { withinTime } from "./xs-compilers.js";

type Files = Map<string, Uint8Array>;

export interface KitPlan {
  readonly dir: string;
  /** Where the SDK builds. */
  readonly outDir: string;
  /** By target. */
  readonly wirings: ReadonlyMap<string, Wiring>;
  /** For the kit's studio. */
  readonly course?: Course;
  readonly onProgress?: (file: string) => void;
}

function buildTarget(target: string, wiring: Wiring, plan: KitPlan, files: Files): KitTarget {
  const board = target.replace("pico/", "");

  function buildFile(file: string, program?: Build["program"]): [Build, Uint8Array] {
    plan.onProgress?.(file);
    const build = { target, outDir: plan.outDir, program, isQuiet: true };
    return [build, readFileSync(buildImage(build).image)];
  }

  function buildHost(name: HostName): HostImage {
    const file = `hosts/${name}-${board}.uf2`;
    const [build, uf2] = buildFile(file, {
      name: `${name}-host`,
      source: join(PROJECT_DIR, `mcu-app/boards/kit/${name}-host.ts`),
      manifest: "mcu-app/boards/kit/manifest.json",
    });
    files.set(file, uf2);
    return describeHost(build, file, readUf2(uf2, file, chipOf(target)));
  }

  const file = `mastermind-${board}.uf2`;
  const [build, uf2] = buildFile(file);
  const games = describeImage(build, file);
  files.set(file, rewrite(uf2, games, { target, wiring }));
  files.set(pictureOf(file), Buffer.from(drawWiring(target, wiring).breadboard));
  return { wiring, games, exercise: buildHost("exercise"), game: buildHost("game") };
}

async function addXsTools(files: Files, host: HostImage): Promise<void> {
  const { path } = findWasmTools();
  if (!path) return;
  const [script, wasm] = ["tools.js", "tools.wasm"].map((name) =>
    readFileSync(join(dirname(path), name)),
  );
  const version = xsVersionOf(await wasmCompiler(script, wasm, withinTime)("export default 0;"));
  if (version !== host.xsVersion)
    throw new ToolError(
      `the WebAssembly tools in ${dirname(path)} are of XS ${version}, and the SDK of ${host.xsVersion}: build them again`,
    );
  files.set(XS_TOOLS.script, script).set(XS_TOOLS.wasm, wasm);
}

function readLicences({ MODDABLE = "", PICO_SDK_DIR = "" }: NodeJS.ProcessEnv): Files {
  const sources = Object.entries({
    "mastermind.txt": join(PROJECT_DIR, "LICENSE"),
    "xs-lgpl-3.0.txt": join(MODDABLE, "licenses/lgpl-3.0.txt"),
    "xs-gpl-3.0.txt": join(MODDABLE, "licenses/gpl-3.0.txt"),
    "xs-notice.txt": join(MODDABLE, "licenses/NOTICE"),
    "pico-sdk.txt": join(PICO_SDK_DIR, "LICENSE.TXT"),
    "tinyusb.txt": join(PICO_SDK_DIR, "lib/tinyusb/LICENSE"),
  });
  // Only a board with Wi-Fi needs these two, so a pico-sdk may lack them.
  const forWifi = Object.entries({
    "cyw43-driver.txt": join(PICO_SDK_DIR, "lib/cyw43-driver/LICENSE.RP"),
    "lwip.txt": join(PICO_SDK_DIR, "lib/lwip/COPYING"),
  }).filter(([, path]) => existsSync(path));
  return new Map(
    [...sources, ...forWifi].map(([name, path]) => [`licences/${name}`, readFileSync(path)]),
  );
}

function packPackage(outDir: string): Uint8Array {
  // An installed package is compiled already. npm would run its script, --ignore-scripts or not.
  const scripts = IS_CHECKOUT ? [] : ["--script-shell=true"];
  const args = ["pack", "--silent", "--pack-destination", outDir, ...scripts];
  const { status, stderr, error } = spawn.sync("npm", args, { cwd: PROJECT_DIR });
  if (status !== 0) throw new ToolError(`npm cannot pack this package: ${error ?? stderr}`);
  return readFileSync(join(outDir, packageFile(VERSION)));
}

/** The files of a kit that is there already. Any other folder has to be empty. */
function listOldFiles(dir: string): string[] {
  if (!existsSync(dir)) return [];
  try {
    if (readdirSync(dir).length === 0) return [];
    const paths = Object.keys(JSON.parse(readFileSync(join(dir, CONTENTS_FILE), "utf8")).files);
    const present = readdirSync(dir, { recursive: true, encoding: "utf8" });
    return paths.filter((path) => present.includes(join(path)));
  } catch {
    throw new UsageError(`${dir} is neither an empty folder nor a kit: name another with --out`);
  }
}

function writeFiles(dir: string, files: Iterable<[string, Uint8Array | string]>): void {
  for (const [path, bytes] of files) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), bytes);
  }
}

/** An old kit in the folder is replaced only once everything has been built. */
export async function makeKit(plan: KitPlan): Promise<{ hasXsTools: boolean }> {
  const { dir, outDir, wirings } = plan;
  const oldFiles = listOldFiles(dir);
  const [env] = [...wirings.keys()].map((target) => environmentOf({ target, outDir }));
  const files = readLicences(env);
  const targets: Record<string, KitTarget> = {};
  for (const [target, wiring] of wirings)
    targets[target] = buildTarget(target, wiring, plan, files);
  await addXsTools(files, Object.values(targets)[0].exercise);
  files.set(packageFile(VERSION), packPackage(outDir));

  const contents = {
    version: VERSION,
    sdkVersion: sdkVersion(env.MODDABLE ?? ""),
    targets,
    files: Object.fromEntries([...files].map(([path, bytes]) => [path, checksum(bytes)])),
  };
  try {
    for (const path of oldFiles) rmSync(join(dir, path));
    writeFiles(dir, [
      [CONTENTS_FILE, writeContents(contents)],
      ["instructions.html", writeInstructions(contents)],
      ...files,
    ]);
  } catch (error) {
    throw new UsageError(`cannot write to ${dir}: ${describeFileError(error)}`);
  }
  const studio = await makeStudio(plan.course ?? DEFAULT_COURSE, await openKit(dir));
  writeStudio(join(dir, "studio"), studio);
  return { hasXsTools: files.has(XS_TOOLS.wasm) };
}
