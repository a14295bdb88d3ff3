/** `mastermind-mcu/sim`: a virtual board for tests. All that this file exports is a promise to keep. */
import { resolve } from "node:path";
import type { Launch } from "../../mcu-app/console/game.js";
import { LCD_SIZES } from "../../mcu-app/drivers/wiring.js";
import type { Exercise } from "../../mcu-app/exercise/runtime.js";
import { GAMES } from "../../mcu-app/main.js";
import { ownGameProgram } from "../../mcu-app/own-game/program.js";
import { LONGEST_WAIT_MS } from "../../sim/script/keys.js";
import { readLaunch } from "../cli/board-options.js";
import { demand, demandBoolean, demandCode, demandObject } from "../cli/solving/arguments.js";
import { joinFiles } from "../compiler/compile.js";
import { compileProgram, type ProgramFolder } from "../user-program/folder.js";
import { Bench } from "./bench.js";
import { evaluate } from "./evaluate.js";

export interface BoardOptions {
  /** The folder that holds ps6/. Without it, the board runs the console. */
  readonly exercise?: string;
  /** The folder that holds the game.ts of a game of your own. The board opens it, with no welcome. */
  readonly game?: string;
  /** The display. The default is "16x2". */
  readonly lcd?: "16x2" | "20x4";
  /** `false` starts the exercise's display and not its main(), for tests of single functions. */
  readonly main?: boolean;
  /** The first game's secret. */
  readonly secret?: string;
  /** All of the board's chance follows from it. The default is 0. */
  readonly seed?: number;
}

/** A board on virtual time. An exception in its program is thrown by the method that met it. */
export interface TestBoard {
  /** The display, with no spaces at the ends of the rows. */
  readonly rows: string[];
  /** From the left: "off", "red", "blue" and so on. */
  readonly leds: string[];
  /** Plays a key script, such as "e =1234e <". */
  play(keys: string): void;
  wait(milliseconds: number): void;
  /**
   * Calls a function of ps6/mastermind.ts, lets the display catch up, and gives its result. An
   * `async` function gives nothing, and goes on as keys are played and time passes.
   */
  call(name: string, ...values: unknown[]): unknown;
}

function load(sort: ProgramFolder["sort"], dir: string): Exercise {
  demand(typeof dir === "string", sort, "the name of a folder", dir);
  const files = evaluate(joinFiles(compileProgram({ sort, dir: resolve(dir) })));
  return { files, log: console.log };
}

function launchOf({ secret, seed = 0, game }: BoardOptions): Launch {
  if (secret !== undefined) demandCode(secret, "the secret");
  demand(Number.isInteger(seed), "the seed", "a whole number", seed);
  return { ...readLaunch({ secret, seed }), skipsWelcome: game !== undefined };
}

/** Switches a board on, and gives it time to show its first screen. */
export function startBoard(options: BoardOptions = {}): TestBoard {
  demandObject(options, "the options", '{ exercise: ".", secret: "9347" }');
  const { exercise, game, lcd = "16x2", main = true } = options;
  demand(LCD_SIZES.includes(lcd), "lcd", '"16x2" or "20x4"', lcd);
  if (exercise !== undefined) demand(game === undefined, "game", "left out with an exercise", game);
  demandBoolean(main, "main");
  const bench = new Bench({
    exercise: exercise === undefined ? undefined : load("exercise", exercise),
    firmware: game === undefined ? undefined : ownGameProgram(load("game", game), GAMES),
    lcd,
    runsMain: main,
    launch: launchOf(options),
  });
  return {
    get rows(): string[] {
      return bench.rows;
    },
    get leds(): string[] {
      return bench.leds;
    },
    play(keys: string): void {
      demand(typeof keys === "string", "the keys", "a string", keys);
      bench.play(keys);
    },
    wait(milliseconds: number): void {
      const isFit = Number.isFinite(milliseconds) && milliseconds >= 0;
      const wanted = `0 to ${LONGEST_WAIT_MS} milliseconds`;
      demand(isFit && milliseconds <= LONGEST_WAIT_MS, "a wait", wanted, milliseconds);
      bench.wait(milliseconds);
    },
    call(name: string, ...values: unknown[]): unknown {
      const result = bench.call(name, ...values);
      // A copy has this side's prototypes, which assert.deepStrictEqual compares.
      return (result as PromiseLike<unknown> | undefined)?.then
        ? undefined
        : structuredClone(result);
    },
  };
}
