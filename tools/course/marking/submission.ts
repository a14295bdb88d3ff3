import { mkdtempSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { GAME_FILE, LCD_FILE } from "../../../mcu-app/exercise/modules.js";
import { type Compilation, joinFiles } from "../../compiler/compile.js";
import { describeProblem } from "../../compiler/sources.js";
import { compileLeniently } from "../compile.js";
import { isFile, readSource, type Source } from "../source.js";
import {
  allOrNothing,
  type CheckName,
  PASS_PERCENT,
  RUN_CHECKS,
  type Verdict,
  WEIGHTS,
} from "./checks.js";
import { show } from "./exam.js";
import { findGlobals } from "./globals.js";
import type { Limits } from "./limits.js";
import { readGroup } from "./readme.js";
import { examine } from "./sandbox.js";
import { findRemarks, findStructureFaults } from "./structure.js";
import { findTypeErrors } from "./types.js";

interface Findings {
  readonly group: string | undefined;
  readonly verdicts: readonly Verdict[];
  readonly remarks: readonly string[];
}

export interface Mark extends Findings {
  readonly folder: string;
  readonly percent: number;
  readonly passed: boolean;
}

/** What the marking of a whole class shares. */
interface Office {
  readonly scratchDir: string;
  /** From `prepareExaminer`. */
  readonly examiner: string;
  readonly limits: Limits;
}

function refuseAll(names: readonly CheckName[], reason: string): Verdict[] {
  return names.map((name) => allOrNothing(name, [reason]));
}

/** All but the structure. */
async function checkCode(
  compilation: Compilation,
  sources: readonly Source[],
  workDir: string,
  office: Office,
): Promise<Verdict[]> {
  const judged = sources.filter(({ name }) => name !== LCD_FILE);
  if (!judged.some(({ name }) => name === GAME_FILE))
    return refuseAll(["globals", ...RUN_CHECKS], `there is no ${GAME_FILE} that compiles`);
  const ran = await examine(office.examiner, joinFiles(compilation), workDir, office.limits);
  return [allOrNothing("globals", findGlobals(judged)), ...ran];
}

/** An archive often unpacks into a folder of its own. */
function findMisplacedWork(dir: string): string[] {
  if (isFile(join(dir, GAME_FILE))) return [];
  const inner = readdirSync(dir).filter((name) => isFile(join(dir, name, GAME_FILE)));
  return inner.sort().map((name) => `the work seems to be in the folder ${show(name)}: mark that`);
}

async function judge(dir: string, office: Office): Promise<Findings> {
  const workDir = mkdtempSync(join(office.scratchDir, "work-"));
  const { group, fault } = readGroup(dir);
  const compilation = compileLeniently(dir);
  const faults = compilation.faults.map(describeProblem);
  const sources = [...compilation.files].flatMap(([name, { map }]) =>
    map ? [readSource(dir, name)] : [],
  );
  const structure = allOrNothing("structure", [
    ...(fault ? [fault] : []),
    ...(faults.length > 0 ? faults : await findTypeErrors(dir, workDir, office.limits)),
    ...sources.flatMap(findStructureFaults),
  ]);
  const verdicts = [structure, ...(await checkCode(compilation, sources, workDir, office))];
  return { group, verdicts, remarks: [...findMisplacedWork(dir), ...sources.flatMap(findRemarks)] };
}

/** Whatever is in the folder, it gives a mark: one submission must never stop the rest. */
export async function markSubmission(folder: string, dir: string, office: Office): Promise<Mark> {
  const refuse = (reason: string): Findings => ({
    group: undefined,
    verdicts: refuseAll(Object.keys(WEIGHTS) as CheckName[], reason),
    remarks: [],
  });
  const judged = isFile(dir)
    ? refuse("this is a file, not a folder")
    : await judge(dir, office).catch((error) => refuse(`it could not be marked: ${error.message}`));
  const percent = judged.verdicts.reduce((sum, { points }) => sum + points, 0);
  return { folder, ...judged, percent, passed: percent >= PASS_PERCENT };
}
