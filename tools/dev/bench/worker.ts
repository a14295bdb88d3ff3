/** A process that measures the cases it is sent, one after another. */
import type { PlayOptions } from "./action.js";
import { CASES } from "./cases.js";
import type { Figures } from "./figures.js";
import { PROFILER } from "./profile.js";

export interface Job extends PlayOptions {
  readonly name: string;
  readonly image: string;
  readonly profile: boolean;
}

export interface Result {
  readonly figures: Figures;
  readonly profile: string;
  readonly cpuSeconds: number;
}

export interface Failure {
  readonly error: string;
}

function measure(job: Job): Result {
  const before = process.cpuUsage();
  PROFILER.isOn = job.profile;
  const figures = CASES.find(({ name }) => name === job.name)?.measure(job.image, job) ?? {};
  const { user, system } = process.cpuUsage(before);
  return { figures, profile: PROFILER.report(figures), cpuSeconds: (user + system) / 1e6 };
}

// A case that fails must not cost the minutes that the others take.
process.on("message", (job: Job) => {
  try {
    process.send?.(measure(job));
  } catch (error) {
    process.send?.({ error: (error as Error).stack ?? String(error) } satisfies Failure);
  }
});
process.send?.("ready");
