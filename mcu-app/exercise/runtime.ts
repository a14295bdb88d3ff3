import { Frame } from "../console/frame.js";
import { Output } from "../console/output.js";
import type { Host, Program } from "../console/program.js";
import type { Status } from "../console/status.js";
import { type Button, Buttons } from "../drivers/buttons/buttons.js";
import { Lcd } from "../drivers/lcd/lcd.js";
import { Leds } from "../drivers/leds.js";
import { Random } from "../lib/random.js";
import { type BoardState, createBoard } from "./board-api.js";
import { ButtonLevels } from "./button-levels.js";
import { GAME_FILE, LCD_FILE, MAIN_FILE, type Module, Modules } from "./modules.js";
import { Scheduler } from "./scheduler.js";

const IDLE_TURN_MS = 20;

export interface Exercise {
  /** By their paths in the student's folder. */
  readonly files: Readonly<Record<string, Module>>;
  /** Takes the lines of `console.log`. */
  readonly log?: (line: string) => void;
}

/** Runs a student's program on the real drivers, in the place of `Firmware`. */
export class Runtime {
  readonly status: Status;
  readonly #host: Host;
  readonly #state: BoardState;
  readonly #scheduler: Scheduler;
  readonly #modules: Modules;
  readonly #levels = new ButtonLevels();
  readonly #lcd: Lcd;
  readonly #output: Output;
  readonly #buttons: Buttons;
  readonly #wakeIn: (delayMs: number) => void;
  #turnTicks: number;
  #hasCrashed = false;

  constructor(host: Host, { files, log }: Exercise) {
    const { io, clock, wiring, launch } = host;
    const frame = new Frame();
    const levels = this.#levels;
    const random = new Random(launch?.seed ?? clock.noise());
    [frame.columns, frame.rows] = wiring.lcd.split("x").map(Number);
    this.status = {
      language: "en",
      lcdSize: wiring.lcd,
      ledPolarity: wiring.leds,
      isMenuOpen: false,
      isInAction: false,
    };
    this.#host = host;
    this.#state = { frame, isDown: levels.isDown, isLcdStarted: false, hasDrawn: true };
    this.#scheduler = new Scheduler(clock);
    const board = createBoard(this.#state, this.#scheduler, random);
    this.#modules = new Modules(files, board, this.#scheduler, log);
    this.#lcd = new Lcd(io, clock, wiring);
    this.#output = new Output(this.#lcd, new Leds(io.Digital, wiring), undefined);
    this.#buttons = new Buttons(io, clock, wiring, {
      onEdge: (): void => {
        if (launch?.seed === undefined) random.stir(clock.noise());
        this.#turn();
      },
      onStart(): void {},
      onButton: (button: Button, isDown: boolean): void => levels.report(button, isDown),
      onStuck: (button: Button): void => levels.report(button, false),
    });
    this.#turnTicks = clock.ticks();
    this.#wakeIn = clock.alarm(() => this.#turn());
    this.#wakeIn(0);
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
    this.#wakeIn(0);
    return this.#run(() => this.#modules.findFunction(GAME_FILE, name)(...values));
  }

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

  /** Time passes, the buttons are read, the program runs to its next wait, and the difference goes out. */
  #turn(): void {
    const { clock, wiring } = this.#host;
    const state = this.#state;
    const scheduler = this.#scheduler;
    const elapsedMs = (clock.ticks() - this.#turnTicks) | 0;
    this.#turnTicks = (this.#turnTicks + elapsedMs) | 0;
    scheduler.nowMs += elapsedMs;

    this.#buttons.scan();
    this.#levels.catchUp(scheduler.isPolling && !this.#hasCrashed);
    if (!this.#hasCrashed && scheduler.dueInMs <= 0) {
      this.#run(() => scheduler.wakeThoseDue());
      this.#levels.markSeen();
    }
    this.#output.show(state.frame, state.hasDrawn, wiring.leds, elapsedMs);
    state.hasDrawn = false;

    const lcdInMs = this.#lcd.service();
    const programInMs = this.#hasCrashed ? IDLE_TURN_MS : scheduler.dueInMs;
    const turnMs = (clock.ticks() - this.#turnTicks) | 0;
    const dueInMs = Math.min(IDLE_TURN_MS, programInMs, this.#buttons.dueInMs) - turnMs;
    this.#wakeIn(Math.max(0, Math.min(lcdInMs, dueInMs)));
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
