/** A user's program in the terminal. */
import { Worker } from "node:worker_threads";
import type { Launch } from "../../mcu-app/console/game.js";
import type { Host, Program, Running } from "../../mcu-app/console/program.js";
import type { LiveBoard } from "../../sim/live/live-board.js";
import { Log } from "../../sim/live/log.js";
import type { Notes } from "../../sim/terminal/notes.js";
import { type Compilation, joinFiles } from "../compiler/compile.js";
import { evaluate } from "../course/evaluate.js";
import { sibling } from "../course/sibling.js";
import { UsageError } from "../errors.js";
import { compileLeniently, compileProgram, type ProgramFolder } from "./folder.js";
import { programOf } from "./program.js";
import { watchSaves } from "./saves.js";

function load(
  { sort }: ProgramFolder,
  compiled: Compilation,
  log: (line: string) => void,
): Program {
  return programOf(sort, { files: evaluate(joinFiles(compiled)), log });
}

/** For a script. Its `console.log` goes to standard error, since standard output may be JSON. */
export function loadProgram(folder: ProgramFolder): Program {
  return load(folder, compileProgram(folder), console.error);
}

/** For a person: it is always the folder's latest, and has notes on how that is doing. */
export class FollowedProgram implements Program, Notes {
  readonly games: Program["games"];
  readonly hasFreeWording?: boolean;
  problems: readonly string[] | undefined;
  exception: string | undefined;
  log = new Log();
  readonly #folder: ProgramFolder;
  #latest: Program;
  #launch: Launch | undefined;

  constructor(folder: ProgramFolder) {
    this.#folder = folder;
    this.#latest = load(folder, compileProgram(folder), this.#print);
    this.games = this.#latest.games;
    this.hasFreeWording = this.#latest.hasFreeWording;
    // The board fills the terminal, and the log would go when that is given back.
    process.once("exit", () => this.log.count > 0 && console.error(this.log.lines.join("\n")));
  }

  /** A board hands in --secret and the like at its first power-on only. Here they hold for each. */
  start(host: Host): Running {
    this.#launch ??= host.launch;
    this.exception = undefined;
    this.log = new Log();
    const onError = (error: unknown): void => {
      this.exception = (error as Error).message;
    };
    return this.#latest.start({ ...host, launch: this.#launch, onError });
  }

  /** From now on, each save restarts the board. */
  follow(live: LiveBoard): void {
    const folder = this.#folder;
    const { execArgv } = process;
    const checker = new Worker(sibling("checker", import.meta.url), {
      workerData: folder,
      execArgv,
    });
    const check = (): void => {
      this.problems = undefined;
      checker.postMessage("check");
    };
    checker.on("message", (problems: string[]) => {
      this.problems = problems;
    });
    checker.on("error", ({ message }) => {
      this.problems = [`the types cannot be checked: ${message}`];
    });
    check();
    const onSave = (): void => {
      check();
      this.#restart(live);
    };
    watchSaves(folder.dir, onSave, (message) => live.tell(message, Number.POSITIVE_INFINITY));
  }

  #restart(live: LiveBoard): void {
    try {
      this.#latest = load(this.#folder, compileLeniently(this.#folder), this.#print);
    } catch (error) {
      // The folder has gone, as it may for a moment. The checker says so.
      if (error instanceof UsageError) return;
      throw error;
    }
    live.leave();
    live.setPower(false);
    live.setPower(true);
    live.tell("The board has restarted with what you saved.");
  }

  readonly #print = (line: string): void => this.log.add(line);
}
