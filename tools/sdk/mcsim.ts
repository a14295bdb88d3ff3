import { type ChildProcess, spawn } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { build as bundle } from "esbuild";
import type { BoardSetup } from "../../sim/board-setup.js";
import { PROJECT_DIR } from "../files.js";
import { type Build, buildImage } from "./mcconfig.js";
import { appPath, findSdk } from "./moddable.js";
import { HOST } from "./search.js";

interface Simulation {
  readonly setup: BoardSetup;
  readonly outDir: string;
  /** Where the SDK's preferences go on Linux. macOS and Windows have their own place for them. */
  readonly stateDir: string;
  readonly program?: Build["program"];
  readonly isDebug?: boolean;
  readonly isQuiet?: boolean;
}

/** Builds the program and its mockup, and gives the arguments that open them in mcsim. */
export async function buildSimulation({
  setup,
  outDir,
  stateDir,
  program,
  isDebug,
  isQuiet,
}: Simulation): Promise<string[]> {
  // The SDK merges a manifest's config key by key, and text goes through that unharmed.
  const config = { setup: JSON.stringify(setup), file: { root: `${stateDir}/` } };
  const { image } = buildImage({ target: "sim", outDir, config, program, isDebug, isQuiet });
  const mockupDir = join(outDir, "mockup");
  await bundle({
    entryPoints: { mastermind: join(PROJECT_DIR, "tools/hosts/mcsim/mockup.ts") },
    outdir: mockupDir,
    bundle: true,
    format: "esm",
    target: "es2022",
    define: { IS_EXERCISE: String(program?.name === "exercise") },
    external: ["ControlsPane", "DevicePane"],
  });
  return [mockupDir, image];
}

export function openMcsim(
  paths: readonly string[],
  env: NodeJS.ProcessEnv = process.env,
): ChildProcess {
  const mcsim = appPath(findSdk().path ?? "", "mcsim");
  if (HOST === "mac")
    return spawn("open", ["-W", "-a", mcsim, ...paths], { env, stdio: "inherit" });
  // mcsim keeps a copy of the program there, and does not make the folder.
  if (HOST === "lin" && env.HOME) mkdirSync(join(env.HOME, ".config"), { recursive: true });
  return spawn(mcsim, paths, { env, stdio: "inherit" });
}
