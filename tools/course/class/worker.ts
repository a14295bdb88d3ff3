/** A thread that marks the work that it is sent, one submission at a time. */
import { parentPort, workerData } from "node:worker_threads";
import type { Course } from "../course.js";
import { Marker, type MarkerParts } from "../marking/marker.js";
import type { Marking } from "../marking/marking.js";
import { takeFingerprints } from "./fingerprints.js";

export interface Brief {
  readonly parts: MarkerParts;
  readonly course: Course;
  readonly skeleton: ReadonlyMap<string, string>;
}

export interface Findings {
  readonly marking: Marking;
  readonly fingerprints: Uint32Array;
}

const { parts, course, skeleton } = workerData as Brief;
const marker = new Marker(parts);

parentPort?.on("message", async (files: ReadonlyMap<string, string>) => {
  const marking = await marker.mark(files, course);
  const findings: Findings = { marking, fingerprints: takeFingerprints(files, skeleton) };
  parentPort?.postMessage(findings);
});
