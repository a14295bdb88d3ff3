import type { Clock } from "../drivers/io.js";
import type { Random } from "../lib/random.js";
import { type BoardState, type Canvas, createBoard } from "./board-api.js";
import { ButtonLevels } from "./button-levels.js";
import { Loader, type Module, type ProgramError } from "./loader.js";
import { BOARD_MODULE, createGlobals, GAME_FILE, LCD_FILE, MAIN_FILE } from "./modules.js";
import { Scheduler } from "./scheduler.js";

export interface Exercise {
  /** By their paths in the student's folder. */
  readonly files: Readonly<Record<string, Module>>;
  /** Takes the lines of `console.log`. */
  readonly log?: (line: string) => void;
}

interface Surroundings {
  readonly frame: Canvas;
  readonly clock: Pick<Clock, "ticks">;
  readonly random: Random;
  /** The program has stopped for good. */
  readonly onCrash: (error: ProgramError) => void;
}

/** Is told the secret that main() hands to playGame, and the promise that it gets back. */
type OnGame = (secret: unknown, game: unknown) => void;

/** A student's program from power-on, with no driver. Both the board and the marker run it. */
export class Session {
  readonly levels = new ButtonLevels();
  readonly state: BoardState;
  readonly scheduler: Scheduler;
  readonly #loader: Loader;
  readonly #onCrash: (error: ProgramError) => void;
  #hasCrashed = false;

  constructor({ files, log }: Exercise, { frame, clock, random, onCrash }: Surroundings) {
    this.state = { frame, isDown: this.levels.isDown, isLcdStarted: false, hasDrawn: true };
    this.scheduler = new Scheduler(clock);
    const outside = { [BOARD_MODULE]: createBoard(this.state, this.scheduler, random) };
    this.#loader = new Loader(files, outside, createGlobals(this.scheduler, log));
    this.#onCrash = onCrash;
  }

  /** Infinite if nothing waits. */
  get dueInMs(): number {
    return this.#hasCrashed ? Number.POSITIVE_INFINITY : this.scheduler.dueInMs;
  }

  /** Calls main(). Given a secret, the first game is played with that. */
  startMain(secret?: string, onGame?: OnGame): void {
    const { state, scheduler } = this;
    this.#run(() => {
      if (secret !== undefined) this.#fixFirstSecret(secret, onGame);
      this.#loader.load(MAIN_FILE);
      // The file may have called main() itself, and two games would share the buttons.
      if (state.isLcdStarted && Number.isFinite(scheduler.dueInMs)) return;
      scheduler.Promise.resolve(this.#loader.findFunction(MAIN_FILE, "main")()).then(() => {
        if (!state.isLcdStarted) throw new Error("main() has not started the display");
      });
    });
  }

  /** For tests of single functions, in the place of `startMain`. */
  startDisplay(): void {
    this.state.isLcdStarted = true;
    try {
      this.scheduler.run(() => this.#loader.findFunction(LCD_FILE, "lcdStart")());
    } catch {
      // Functions that do not draw can be tested before the wrapper is written.
    }
  }

  /** Calls an exported function. An `async` one goes on as time passes. */
  call(file: string, name: string, values: readonly unknown[]): unknown {
    return this.#run(() => this.#loader.findFunction(file, name)(...values));
  }

  /** The program is shown the buttons, and runs to its next wait if its last one is over. */
  runDue(): void {
    const { scheduler, levels } = this;
    levels.catchUp(scheduler.isPolling && !this.#hasCrashed);
    if (this.dueInMs > 0) return;
    this.#run(() => scheduler.wakeThoseDue());
    levels.markSeen();
  }

  /** The program is given no further turn. */
  crash(error: ProgramError): void {
    this.#hasCrashed = true;
    this.#onCrash(error);
  }

  /** Both functions are told, since main() may print its secret, or get it through a helper. */
  #fixFirstSecret(secret: string, onGame: OnGame | undefined): void {
    const loader = this.#loader;
    const generateCode = loader.load(GAME_FILE).generateCode as (...values: unknown[]) => unknown;
    const playGame = loader.findFunction(GAME_FILE, "playGame");
    const unused = [secret];
    let isFirstGame = true;
    loader.replace(GAME_FILE, {
      generateCode:
        generateCode &&
        ((...values: unknown[]): unknown => unused.pop() ?? generateCode(...values)),
      playGame(given: unknown, ...others: unknown[]): unknown {
        const played = isFirstGame ? secret : given;
        isFirstGame = false;
        unused.pop();
        const game = playGame(played, ...others);
        onGame?.(played, game);
        return game;
      },
    });
  }

  #run<Result>(code: () => Result): Result | undefined {
    try {
      return this.scheduler.run(code);
    } catch (error) {
      this.crash(this.#loader.explain(error));
      return undefined;
    }
  }
}
