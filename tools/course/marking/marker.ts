/** Marks one submission after another. It needs nothing of Node, so it runs in a browser too. */

import { NO_FUNCTION } from "../../../mcu-app/exercise/loader.js";
import { GAME_FILE } from "../../../mcu-app/exercise/modules.js";
import { type Compilation, compile } from "../../compiler/compile.js";
import { describeProblem, type Problem } from "../../compiler/sources.js";
import { parse } from "../../compiler/syntax.js";
import { type Declarations, TypeChecker } from "../../compiler/type-checker.js";
import type ts from "../../compiler/typescript.cjs";
import { type Course, DEFAULT_WEIGHTS } from "../course.js";
import { EXERCISE, SOURCE_FOLDER } from "../exercise.js";
import { GENERATE_CODE } from "./checks/generate-code.js";
import { GET_SCORE } from "./checks/get-score.js";
import { checkPlayGame, GAME_STEPS } from "./checks/play-game.js";
import { readGroup } from "./checks/readme.js";
import { RENDER_HISTORY, RENDER_LEDS, WRAPPER } from "./checks/rendering.js";
import {
  chargeDisplayUse,
  chargeTypeErrors,
  chargeUnexported,
  describeGlobal,
  findRemarks,
  findUnexported,
  README_COST,
  selectChecked,
} from "./checks/structure.js";
import { Engine } from "./engine.js";
import { type Exam, findLosses, type Loss, toVerdict } from "./exam.js";
import { ExamBoard, Stopped } from "./exam-board.js";
import { type Marking, setApart } from "./marking.js";
import { SECRET } from "./table.js";
import { watchFiles } from "./watch.js";

/** More faults of one kind would tell the reader nothing new. */
const MOST_OF_A_KIND = 5;

const FUNCTION_CHECKS = [
  ["generateCode", GENERATE_CODE],
  ["getScore", GET_SCORE],
  ["renderLeds", RENDER_LEDS],
  ["renderHistory", RENDER_HISTORY],
] as const;

/** What the marker is made of, as plain data. `readMarkerParts` reads it under Node. */
export interface MarkerParts {
  readonly declarations: Declarations;
  /** inside/examiner.ts, as one script. */
  readonly examiner: string;
}

export interface Progress {
  readonly done: number;
  readonly total: number;
  /** Whether the step that has just been done found a fault. */
  readonly hasFailed: boolean;
}

type Files = ReadonlyMap<string, string>;

/** What is known of a submission before it runs. */
interface Reading {
  readonly compilation: Compilation;
  readonly program: readonly ts.SourceFile[];
  readonly group?: string;
  readonly losses: readonly Loss[];
  readonly remarks: readonly string[];
}

/** What stops the program before main() can be called, if anything does. */
function findLoadFault(board: ExamBoard, { losses }: Reading): string | undefined {
  try {
    board.switchOn(SECRET);
    return undefined;
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    const { isAtLoad, place, reason } = error.crash;
    const lacksExport = place === undefined && reason.includes(NO_FUNCTION);
    if (!isAtLoad && !lacksExport) return undefined;
    // The engine says only "not a function", where a type error on that line names it.
    const typeError = losses.find((loss) => loss.reason.startsWith(`${place}: `))?.reason;
    return error.message + (typeError?.replace(`${place}:`, ";") ?? "");
  }
}

function examine(reading: Reading, exam: Exam, onProgress: (progress: Progress) => void): Marking {
  const { board, course } = exam;
  const total = 1 + FUNCTION_CHECKS.length + GAME_STEPS;
  let done = 0;
  const onStep = (hasFailed: boolean): void => onProgress({ done: ++done, total, hasFailed });

  const [fault] = reading.compilation.faults;
  const reason = fault ? describeProblem(fault) : findLoadFault(board, reading);
  const slips = [...reading.losses, ...findLosses("structure", WRAPPER, exam)];
  onStep(slips.length > 0);
  const functions = FUNCTION_CHECKS.map(([name, parts]) => {
    const losses = findLosses(name, parts, exam);
    onStep(losses.length > 0);
    return toVerdict(name, losses, course);
  });
  const { losses, unplayable } = checkPlayGame(exam, onStep);
  const globals = board.findGlobals().flatMap((each) => describeGlobal(each, reading.program));
  // Code that never ran has changed nothing, and has earned nothing by that.
  const charges = (reason ? [reason] : globals.slice(0, MOST_OF_A_KIND)).map((each) => ({
    reason: each,
    cost: DEFAULT_WEIGHTS.globals,
  }));
  const verdicts = [
    toVerdict("structure", slips, course),
    toVerdict("globals", charges, course),
    ...functions,
    toVerdict("playGame", losses, course),
  ];
  const sum = Math.round(10 * verdicts.reduce((all, { points }) => all + points, 0)) / 10;
  const percent = unplayable || reason ? Math.min(sum, course.passMark - 1) : sum;
  const { group, remarks } = reading;
  const status = reason ? "does not run" : "marked";
  return {
    status,
    reason,
    group,
    percent,
    passed: percent >= course.passMark,
    unplayable,
    verdicts,
    remarks,
  };
}

export class Marker {
  readonly #examiner: string;
  readonly #checker: TypeChecker;
  #engine: Engine | undefined;

  constructor({ declarations, examiner }: MarkerParts) {
    this.#examiner = examiner;
    this.#checker = new TypeChecker(declarations);
  }

  /**
   * `files` has the README and the sources, by paths such as "ps6/main.ts". Whatever they hold, it
   * gives a marking, and always the same. Wait for one before asking for the next.
   */
  async mark(
    files: Files,
    course: Course,
    onProgress: (progress: Progress) => void = () => {},
  ): Promise<Marking> {
    if (!files.has(GAME_FILE)) return setApart("not found", `there is no ${GAME_FILE}`);
    this.#engine ??= await Engine.create(this.#examiner);
    try {
      const reading = this.#read(files);
      const board = new ExamBoard(this.#engine, watchFiles(reading.compilation));
      return examine(reading, { board, course, failed: new Set() }, onProgress);
    } catch (error) {
      // Data that is nested thousands deep can use up the stack that the engine itself runs on.
      if (!isStackOverflow(error)) throw error;
      this.#engine = undefined;
      return setApart("does not run", "it uses up all of the stack");
    }
  }

  #read(files: Files): Reading {
    const sources = new Map([...files].filter(([path]) => path.startsWith(SOURCE_FOLDER)));
    let compilation = compile(sources, EXERCISE);
    const program = [...compilation.files].flatMap(([path, { map }]) =>
      map ? parse(path, sources.get(path) ?? "") : [],
    );
    const { group, fault } = readGroup(files);
    const toLoss = (problem: Problem): Loss => ({
      reason: describeProblem(problem),
      cost: DEFAULT_WEIGHTS.structure,
    });
    const losses = compilation.faults.map(toLoss);
    const remarks = program.flatMap((file) => findRemarks(file, [...sources.keys()]));
    if (losses.length === 0) {
      this.#checker.update(selectChecked(sources, compilation));
      losses.push(...chargeTypeErrors(this.#checker.findErrors()));
      remarks.push(
        ...this.#checker.findMissingAwaits().slice(0, MOST_OF_A_KIND).map(describeProblem),
      );
    }
    if (fault) losses.push({ reason: fault, cost: README_COST });
    losses.push(...chargeDisplayUse(program));
    for (const file of program) {
      const names = findUnexported(file, program);
      if (names.length === 0) continue;
      losses.push(...chargeUnexported(file.fileName, names));
      sources.set(file.fileName, `${file.text}\nexport { ${names} };`);
      compilation = compile(sources, EXERCISE);
    }
    return { compilation, program, group, losses, remarks };
  }
}

/** Firefox has a name of its own for it. */
function isStackOverflow(error: unknown): boolean {
  return error instanceof RangeError || (error as Error).name === "InternalError";
}
