/** Puts the firmware on a board, with the SDK's own deploy goal. */

import { accessSync, constants, existsSync, mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { describeFileError, ToolError, UsageError } from "../errors.js";
import { type Build, boardFamily, buildImage, environmentOf, runMcconfig } from "./mcconfig.js";
import { appRequirements, describeMissing } from "./requirements.js";
import { HOST, IS_WINDOWS } from "./search.js";

const JOIN_GROUP = 'join its group ("sudo usermod -aG dialout $USER") and log in again';

/** The SDK passes over a port that is not there, and would flash whatever other board it finds. */
function checkPort(port: string): void {
  if (!statSync(port, { throwIfNoEntry: false })?.isCharacterDevice())
    throw new UsageError(
      `UPLOAD_PORT names ${port}, which is no serial port; is the board plugged in?`,
    );
  try {
    accessSync(port, constants.R_OK | constants.W_OK);
  } catch {
    throw new ToolError(`you may not use the serial port ${port}: ${JOIN_GROUP}`);
  }
}

/** The SDK's search for the port writes into a folder that only a build inside the SDK makes. */
function prepareSearch(sdk: string): void {
  const folder = join(sdk, "build", "tmp", "esp32");
  try {
    if (!existsSync(folder)) mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new ToolError(
      `the SDK's search for the board cannot write to ${folder} (${describeFileError(error)}): set UPLOAD_PORT to the board's serial port`,
    );
  }
}

function flashEsp32(build: Build, env: NodeJS.ProcessEnv): void {
  if (!IS_WINDOWS) {
    if (env.UPLOAD_PORT) checkPort(env.UPLOAD_PORT);
    else prepareSearch(env.MODDABLE ?? "");
  }
  buildImage(build, env);
  const advice = `Check the cable, or set UPLOAD_PORT to the board's serial port${HOST === "lin" ? `; if permission is denied, ${JOIN_GROUP}` : ""}`;
  deploy(build, env, advice);
}

function flashPico(build: Build, env: NodeJS.ProcessEnv): void {
  const { image } = buildImage(build, env);
  console.log(
    `\nHold BOOTSEL while you plug the Pico in. If the SDK does not find its drive, copy this file there:\n${image}\n`,
  );
  deploy(build, env, `Copy ${image} to the Pico's drive yourself`);
}

function deploy(build: Build, env: NodeJS.ProcessEnv, advice: string): void {
  runMcconfig(build, ["-m", "-t", "deploy"], env, `the board was not flashed. ${advice}`);
}

/** Builds first, so that an old image is never sent. A debug build is then joined to xsbug. */
export function flashBoard(build: Build): void {
  const env = environmentOf(build);
  const missing = build.isDebug && describeMissing(appRequirements("xsbug"));
  if (missing) throw new ToolError(missing);
  if (boardFamily(build.target) === "pico") flashPico(build, env);
  else flashEsp32(build, env);
  if (build.isDebug)
    runMcconfig(
      build,
      ["-m", "-t", "xsbug"],
      env,
      "the board was flashed, but lost or missed xsbug",
    );
}
