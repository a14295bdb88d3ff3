/** The result of marking one submission. It is plain data. */
import { CHECK_NAMES, type CheckName } from "../course.js";

/** `mastermind --exercise . --secret S --seed N --keys K` shows the failure. */
export interface Replay {
  readonly secret: string;
  readonly seed: number;
  /** A key script, from power-on. */
  readonly keys: string;
}

export interface Failure {
  /** The title of the trial, if it was a game that failed. */
  readonly trial?: string;
  readonly reason: string;
  readonly replay?: Replay;
}

export interface Verdict {
  readonly name: CheckName;
  readonly points: number;
  readonly failures: readonly Failure[];
}

export interface Marking {
  /** Any but "marked" is for the teacher to look at, and `reason` says why. */
  readonly status: "marked" | "not found" | "does not run";
  readonly reason?: string;
  readonly group?: string;
  /** The sum of the points, but below the pass mark if the game is `unplayable`. */
  readonly percent: number;
  readonly passed: boolean;
  /** Why the game cannot be played from power-on to a win and to a loss. */
  readonly unplayable?: Failure;
  readonly verdicts: readonly Verdict[];
  /** They cost nothing. */
  readonly remarks: readonly string[];
}

export function describeFailure({ trial, reason }: Failure): string {
  return trial ? `[${trial}] ${reason}` : reason;
}

/** For a submission of which nothing could be judged. */
export function setApart(status: Marking["status"], reason: string): Marking {
  const verdicts = CHECK_NAMES.map((name) => ({ name, points: 0, failures: [{ reason }] }));
  return { status, reason, percent: 0, passed: false, verdicts, remarks: [] };
}
