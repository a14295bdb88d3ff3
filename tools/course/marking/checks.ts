/** What is marked, and for how much. TASK.md in the skeleton and docs/exercise.md give the same. */
export const WEIGHTS = {
  structure: 10,
  globals: 10,
  generateCode: 10,
  getScore: 15,
  renderLeds: 9,
  renderHistory: 10,
  playGame: 36,
} as const;

export const PASS_PERCENT = 51;

export type CheckName = keyof typeof WEIGHTS;

/** The checks that run the student's code, each after those that it builds on. */
export const RUN_CHECKS = [
  "generateCode",
  "getScore",
  "renderLeds",
  "renderHistory",
  "playGame",
] as const;

export type RunCheckName = (typeof RUN_CHECKS)[number];

export interface Verdict {
  readonly name: CheckName;
  readonly points: number;
  /** None if it passed. */
  readonly reasons: readonly string[];
}

export function allOrNothing(name: CheckName, reasons: readonly string[]): Verdict {
  return { name, points: reasons.length === 0 ? WEIGHTS[name] : 0, reasons };
}
