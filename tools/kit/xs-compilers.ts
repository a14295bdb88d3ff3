/** What Node adds to XS's compiler: the SDK's own build of it, and an end to one that hangs. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { describeFileError, ToolError } from "../errors.js";
import { toolsDir } from "../sdk/moddable.js";
import { LONGEST_COMPILE_MS, type XsCompiler } from "./wasm-tools.js";

function hung(limitMs: number): ToolError {
  return new ToolError(
    `XS's compiler was stopped after ${limitMs / 1000} seconds: split up the program's longest function`,
  );
}

/** A script's time limit also ends whatever the script calls, WebAssembly included. */
export function withinTime(run: () => number, limitMs: number = LONGEST_COMPILE_MS): number {
  try {
    return runInNewContext("run()", { run }, { timeout: limitMs });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? hung(limitMs) : error;
  }
}

/** With the `xsc` and `xsl` of an installed SDK. */
export function sdkCompiler(sdk: string, limitMs: number = LONGEST_COMPILE_MS): XsCompiler {
  return async (source) => {
    const cwd = mkdtempSync(join(tmpdir(), "mastermind-"));
    try {
      writeFileSync(join(cwd, "program.js"), source);
      for (const command of ["xsc -e program.js", "xsl -a -r program program.xsb"]) {
        const [name, ...args] = command.split(" ");
        const tool = join(toolsDir(sdk), name);
        const options = { cwd, timeout: limitMs, killSignal: "SIGKILL", encoding: "utf8" } as const;
        const { status, stderr, error } = spawnSync(tool, args, options);
        if ((error as NodeJS.ErrnoException | undefined)?.code === "ETIMEDOUT") throw hung(limitMs);
        if (error) throw new ToolError(`cannot run ${tool}: ${describeFileError(error)}`);
        if (status !== 0) throw new ToolError(`XS cannot compile this program: ${stderr.trim()}`);
      }
      return readFileSync(join(cwd, "program.xsa"));
    } finally {
      rmSync(cwd, { recursive: true });
    }
  };
}
