import { Frame } from "../console/frame.js";
import type { Host, Program, Running } from "../console/program.js";
import { WAITING } from "../console/scheduler.js";
import { displaySizeOf } from "../console/settings.js";
import type { Status } from "../console/status.js";
import { type Text, translate } from "../console/text.js";
import { type App, Turns } from "../console/turn.js";
import type { Button } from "../drivers/buttons/buttons.js";
import type { LedPolarity } from "../drivers/wiring.js";
import { type BoardState, createBoard } from "./board-api.js";
import { ButtonLevels } from "./button-levels.js";
import { GAME_FILE, LCD_FILE, MAIN_FILE, type Module, Modules } from "./modules.js";
import { Scheduler } from "./scheduler.js";

export interface Exercise {
  /** By their paths in the student's folder. */
  readonly files: Readonly<Record<string, Module>>;
  /** Takes the lines of `console.log`. */
  readonly log?: (line: string) => void;
}

/** Runs a student's program on the real drivers, in the place of the console. */
export class Runtime implements App, Running {
  readonly status: Status;
  readonly frame = new Frame();
  readonly ledPolarity: LedPolarity;
  readonly activity = WAITING;
  readonly isAsleep = false;
  readonly #host: Host;
  readonly #state: BoardState;
  readonly #scheduler: Scheduler;
  readonly #modules: Modules;
  readonly #levels = new ButtonLevels();
  readonly #turns: Turns;
  #hasCrashed = false;

  constructor(host: Host, { files, log }: Exercise) {
    const { clock, wiring } = host;
    const { frame } = this;
    Object.assign(frame, displaySizeOf(wiring.lcd));
    this.ledPolarity = wiring.leds;
    this.#turns = new Turns(host);
    this.status = {
      language: "en",
      lcdSize: wiring.lcd,
      ledPolarity: wiring.leds,
      isMenuOpen: false,
      isInAction: false,
    };
    this.#host = host;
    this.#state = { frame, isDown: this.#levels.isDown, isLcdStarted: false, hasDrawn: true };
    this.#scheduler = new Scheduler(clock);
    const board = createBoard(this.#state, this.#scheduler, this.#turns.random);
    this.#modules = new Modules(files, board, this.#scheduler, log);
    this.#turns.start(this);
  }

  /** Calls main(). If the launch has a secret, `onGame` is told that of every game. */
  startMain(onGame?: (secret: unknown) => void): void {
    const modules = this.#modules;
    const secret = (this.#host.launch?.setup as { secret?: string } | undefined)?.secret;
    this.#run(() => {
      if (secret !== undefined) this.#fixFirstSecret(secret, onGame);
      modules.load(MAIN_FILE);
      // The file may have called main() itself, and two games would share the buttons.
      if (this.#state.isLcdStarted && Number.isFinite(this.#scheduler.dueInMs)) return;
      this.#scheduler.Promise.resolve(modules.findFunction(MAIN_FILE, "main")()).then(() => {
        if (!this.#state.isLcdStarted) throw new Error("main() has not started the display");
      });
    });
  }

  /** For tests of single functions, in the place of `startMain`. */
  startDisplay(): void {
    this.#state.isLcdStarted = true;
    try {
      this.#scheduler.run(() => this.#modules.findFunction(LCD_FILE, "lcdStart")());
    } catch {
      // Functions that do not draw can be tested before the wrapper is written.
    }
  }

  /** Calls an export of ps6/mastermind.ts. An `async` one goes on as time passes. */
  call(name: string, values: readonly unknown[]): unknown {
    this.#turns.wake();
    return this.#run(() => this.#modules.findFunction(GAME_FILE, name)(...values));
  }

  get dueInMs(): number {
    return this.#hasCrashed ? Number.POSITIVE_INFINITY : this.#scheduler.dueInMs;
  }

  advance(elapsedMs: number): void {
    this.#scheduler.nowMs += elapsedMs;
  }

  onButton(button: Button, isDown: boolean): void {
    this.#levels.report(button, isDown);
  }

  onStuck(button: Button): void {
    this.#levels.report(button, false);
  }

  onBadPin(complaint: Text, error: unknown): void {
    this.#crash(new Error(`${translate(complaint, "en")} ${(error as Error).message}`));
  }

  /** The program runs to its next wait. */
  draw(): boolean {
    const scheduler = this.#scheduler;
    this.#levels.catchUp(scheduler.isPolling && !this.#hasCrashed);
    if (this.dueInMs <= 0) {
      this.#run(() => scheduler.wakeThoseDue());
      this.#levels.markSeen();
    }
    const { hasDrawn } = this.#state;
    this.#state.hasDrawn = false;
    return hasDrawn;
  }

  /** It has nothing to save, and nothing that a player could lose. */
  pause(): void {}

  /** Both functions are told, since main() may print its secret, or get it through a helper. */
  #fixFirstSecret(secret: string, onGame: ((secret: unknown) => void) | undefined): void {
    const modules = this.#modules;
    const generateCode = modules.findFunction(GAME_FILE, "generateCode");
    const playGame = modules.findFunction(GAME_FILE, "playGame");
    const unused = [secret];
    let isFirstGame = true;
    modules.replace(GAME_FILE, {
      generateCode: (...values: unknown[]): unknown => unused.pop() ?? generateCode(...values),
      playGame(given: unknown, ...others: unknown[]): unknown {
        const played = isFirstGame ? secret : given;
        isFirstGame = false;
        unused.pop();
        onGame?.(played);
        return playGame(played, ...others);
      },
    });
  }

  #run<Result>(code: () => Result): Result | undefined {
    try {
      return this.#scheduler.run(code);
    } catch (error) {
      this.#crash(error);
      return undefined;
    }
  }

  /** The program stops for good, and the display says where and why. */
  #crash(thrown: unknown): void {
    const error = this.#modules.explain(thrown);
    const { frame } = this.#state;
    const place = error.place?.slice(error.place.lastIndexOf("/") + 1) ?? "Error";
    this.#hasCrashed = true;
    frame.clear();
    frame.top = place.length > frame.columns ? place.replace(".ts:", ":") : place;
    frame.bottom = error.reason;
    this.#state.hasDrawn = true;
    this.#host.onError?.(error);
  }
}

export function exerciseProgram(given: Exercise): Program {
  const exercise = given;
  return Object.freeze({
    games: Object.freeze([]),
    hasFreeWording: true,
    start(host: Host): Runtime {
      const runtime = new Runtime(host, exercise);
      runtime.startMain();
      return runtime;
    },
  });
}
