/** Takes the place of mcu-app/main.ts in a kit's host for a student's program. */
import type { Host, Program } from "../../console/program.js";
import { exerciseProgram } from "../../exercise/runtime.js";
import { importMod } from "./mod.js";

export const PROGRAM: Pick<Program, "start"> = Object.freeze({
  start: (host: Host) => exerciseProgram(importMod()).start(host),
});
