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

process.on("message", (job: Job) => {
  const before = process.cpuUsage();
  PROFILER.isOn = job.profile;
  const figures = CASES.find(({ name }) => name === job.name)?.measure(job.image, job) ?? {};
  const { user, system } = process.cpuUsage(before);
  const cpuSeconds = (user + system) / 1e6;
  process.send?.({ figures, profile: PROFILER.report(figures), cpuSeconds } satisfies Result);
});
process.send?.("ready");
