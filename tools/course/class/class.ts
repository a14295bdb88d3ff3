/** Marks many submissions, one on each core. */
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { UsageError } from "../../errors.js";
import type { Course } from "../course.js";
import { readMarkerParts } from "../marker-parts.js";
import { type Marking, setApart } from "../marking/marking.js";
import { sibling } from "../sibling.js";
import { readSkeleton } from "../skeleton.js";
import { findWork } from "../work/find-work.js";
import type { Owner, Submission } from "./submissions.js";
import type { Brief, Findings } from "./worker.js";

const MOST_THREADS = 8;
const HEAP_MB = 512;
/**
 * The engine counts a program's work, but nothing counts the type checker's. This limit gives no
 * mark: it hands the submission to the teacher, and is some thirty times what a slow one needs.
 */
const PATIENCE_MS = 300_000;

export interface Mark extends Owner, Marking {
  readonly fingerprints: Uint32Array;
}

function refuse(status: Marking["status"], reason: string): Findings {
  return { marking: setApart(status, reason), fingerprints: new Uint32Array() };
}

/** A thread, and a new one whenever a submission has been too much for it. */
class Desk {
  #worker: Worker | undefined;

  constructor(
    readonly brief: Brief,
    readonly patienceMs: number,
  ) {}

  async mark({ owner, items, fault }: Submission): Promise<Mark> {
    let findings: Findings;
    const remarks: string[] = [];
    try {
      if (fault) throw new UsageError(fault);
      const work = await findWork(items);
      remarks.push(...work.remarks);
      findings = await this.#examine(work.files);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      findings = refuse("not found", error.message);
    }
    const { marking, fingerprints } = findings;
    return { ...owner, ...marking, remarks: [...remarks, ...marking.remarks], fingerprints };
  }

  async close(): Promise<void> {
    await this.#worker?.terminate();
    this.#worker = undefined;
  }

  async #examine(files: ReadonlyMap<string, string>): Promise<Findings> {
    this.#worker ??= new Worker(sibling("worker", import.meta.url), {
      workerData: this.brief,
      execArgv: process.execArgv,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    });
    const signal = AbortSignal.timeout(this.patienceMs);
    this.#worker.postMessage(files);
    try {
      return (await once(this.#worker, "message", { signal }))[0];
    } catch (error) {
      await this.close();
      const why = signal.aborted ? "it took too long" : (error as Error).message;
      return refuse("does not run", `the marker had to give up: ${why}`);
    }
  }
}

/** `onMark` is told of each mark as it is ready. The result is in the order of the submissions. */
export async function markAll(
  submissions: readonly Submission[],
  course: Course,
  onMark: (mark: Mark, count: number) => void = () => {},
  patienceMs: number = PATIENCE_MS,
): Promise<Mark[]> {
  const brief = { parts: readMarkerParts(), course, skeleton: readSkeleton(course) };
  const marks: Mark[] = [];
  const waiting = submissions.entries();
  let count = 0;

  async function work(): Promise<void> {
    const desk = new Desk(brief, patienceMs);
    try {
      for (const [index, submission] of waiting) {
        marks[index] = await desk.mark(submission);
        onMark(marks[index], ++count);
      }
    } finally {
      await desk.close();
    }
  }

  await Promise.all(Array.from({ length: Math.min(availableParallelism(), MOST_THREADS) }, work));
  return marks;
}
