/** Runs Node with limits on its time, memory and output. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { MEGABYTE } from "../../read-file.js";
import { IS_WINDOWS } from "../../sdk/search.js";

export interface Limits {
  /** Processor time, which a busy computer does not use up. Windows does not hold it. */
  readonly cpuSeconds: number;
  /** Real time with nothing printed. */
  readonly silentSeconds: number;
  readonly heapMegabytes: number;
  /** With buffers, which are outside the heap. Only Linux holds it. */
  readonly memoryMegabytes: number;
}

export const LIMITS: Limits = {
  cpuSeconds: 15,
  silentSeconds: 60,
  heapMegabytes: 256,
  memoryMegabytes: 1024,
};

const MOST_OUTPUT_LENGTH: number = MEGABYTE;

export interface Outcome {
  readonly output: string;
  readonly errors: string;
  /** What ended it early, if anything did. */
  readonly fault?: string;
  readonly status: number | null;
}

function underShellLimits(command: string[], limits: Limits): string[] {
  if (IS_WINDOWS) return command;
  // The soft limit on time has a signal of its own. A system may refuse any of these.
  const settings = ["-c 0", `-S -t ${limits.cpuSeconds}`, `-d ${limits.memoryMegabytes * 1024}`];
  const script = settings.map((setting) => `ulimit ${setting} 2>/dev/null;`).join(" ");
  return ["/bin/sh", "-c", `${script} exec "$@"`, "sh", ...command];
}

export async function runLimited(args: string[], cwd: string, limits: Limits): Promise<Outcome> {
  const node = [process.execPath, `--max-old-space-size=${limits.heapMegabytes}`, ...args];
  const [program, ...rest] = underShellLimits(node, limits);
  // The teacher's environment may hold secrets, and NODE_OPTIONS could lift the limits.
  const child = spawn(program, rest, { cwd, env: {}, stdio: ["ignore", "pipe", "pipe"] });
  const printed = { stdout: "", stderr: "" };
  let fault: string | undefined;

  function stop(why: string): void {
    fault ??= why;
    child.kill("SIGKILL");
    child.stdout.destroy();
    child.stderr.destroy();
  }

  const timer = setTimeout(() => stop("ran out of time"), limits.silentSeconds * 1000);
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text: string) => {
      timer.refresh();
      if (printed[name].length > MOST_OUTPUT_LENGTH) stop("printed too much");
      else printed[name] += text;
    });
  }
  const [status, signal] = await once(child, "close").finally(() => clearTimeout(timer));
  if (signal === "SIGXCPU") fault ??= "ran out of time";
  if (
    status !== 0 &&
    /out of memory|\bOOM\b|alloc|invalid (size|array length)/i.test(printed.stderr)
  )
    fault ??= "ran out of memory";
  if (signal) fault ??= `was ended by ${signal}`;
  return { output: printed.stdout, errors: printed.stderr, fault, status };
}
