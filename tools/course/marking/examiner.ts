/** The process that runs one submission. It reads a job from a file, and prints a verdict a line. */
import { readFileSync, writeSync } from "node:fs";
import { Random } from "../../../mcu-app/lib/random.js";
import { evaluate } from "../evaluate.js";
import { allOrNothing, type CheckName, type RunCheckName, type Verdict } from "./checks.js";
import { type Exam, reasonsOf } from "./exam.js";
import { checkGenerateCode } from "./generate-code.js";
import { checkGetScore } from "./get-score.js";
import { checkPlayGame } from "./play-game.js";
import { checkRenderHistory, checkRenderLeds } from "./rendering.js";

export interface Job {
  /** From `joinFiles`. */
  readonly files: string;
  readonly checks: readonly RunCheckName[];
  readonly failed: readonly CheckName[];
}

const WHOLE_CHECKS = {
  generateCode: checkGenerateCode,
  getScore: checkGetScore,
  renderLeds: checkRenderLeds,
  renderHistory: checkRenderHistory,
};

/** In the place of `Math.random`, so that one folder always gets one mark. */
function seededFractions(): () => number {
  const random = new Random(1);
  return (): number => (random.below(2 ** 26) * 2 ** 27 + random.below(2 ** 27)) / 2 ** 53;
}

function runCheck(name: RunCheckName, exam: Exam): Verdict {
  if (name === "playGame") return checkPlayGame(exam);
  const reasons = reasonsOf(() => WHOLE_CHECKS[name](exam));
  return allOrNothing(name, reasons);
}

const job: Job = JSON.parse(readFileSync(process.argv[2], "utf8"));
const failed = new Set(job.failed);
for (const name of job.checks) {
  const exercise = { files: evaluate(job.files, seededFractions()) };
  const verdict = runCheck(name, { exercise, failed });
  if (verdict.reasons.length > 0) failed.add(name);
  writeSync(1, `${JSON.stringify(verdict)}\n`);
}
