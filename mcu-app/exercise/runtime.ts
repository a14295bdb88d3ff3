import { Frame } from "../console/frame.js";
import type { Host, Program, Running } from "../console/program.js";
import { WAITING } from "../console/scheduler.js";
import { displaySizeOf } from "../console/settings.js";
import type { Status } from "../console/status.js";
import { type Text, translate } from "../console/text.js";
import { type App, Turns } from "../console/turn.js";
import type { Button } from "../drivers/buttons/buttons.js";
import type { LedPolarity } from "../drivers/wiring.js";
import { ProgramError } from "./loader.js";
import { GAME_FILE } from "./modules.js";
import { type Exercise, Session } from "./session.js";

export type { Exercise };

/** Runs a student's program on the real drivers, in the place of the console. */
export class Runtime implements App, Running {
  readonly status: Status;
  readonly frame = new Frame();
  readonly ledPolarity: LedPolarity;
  readonly activity = WAITING;
  readonly isAsleep = false;
  readonly #host: Host;
  readonly #turns: Turns;
  readonly #session: Session;

  constructor(host: Host, exercise: Exercise) {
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
    const onCrash = (error: ProgramError): void => this.#showCrash(error);
    this.#session = new Session(exercise, { frame, clock, random: this.#turns.random, onCrash });
    this.#turns.start(this);
  }

  startMain(): void {
    this.#session.startMain((this.#host.launch?.setup as { secret?: string } | undefined)?.secret);
  }

  /** For tests of single functions, in the place of `startMain`. */
  startDisplay(): void {
    this.#session.startDisplay();
  }

  /** Calls an export of ps6/mastermind.ts. An `async` one goes on as time passes. */
  call(name: string, values: readonly unknown[]): unknown {
    this.#turns.wake();
    return this.#session.call(GAME_FILE, name, values);
  }

  get dueInMs(): number {
    return this.#session.dueInMs;
  }

  advance(elapsedMs: number): void {
    this.#session.scheduler.nowMs += elapsedMs;
  }

  onButton(button: Button, isDown: boolean): void {
    this.#session.levels.report(button, isDown);
  }

  onStuck(button: Button): void {
    this.#session.levels.report(button, false);
  }

  onBadPin(complaint: Text, error: unknown): void {
    const reason = `${translate(complaint, "en")} ${(error as Error).message}`;
    this.#session.crash(new ProgramError(undefined, reason));
  }

  draw(): boolean {
    const { state } = this.#session;
    this.#session.runDue();
    const { hasDrawn } = state;
    state.hasDrawn = false;
    return hasDrawn;
  }

  /** It has nothing to save, and nothing that a player could lose. */
  pause(): void {}

  #showCrash(error: ProgramError): void {
    const { frame } = this;
    const place = error.place?.slice(error.place.lastIndexOf("/") + 1) ?? "Error";
    frame.clear();
    frame.top = place.length > frame.columns ? place.replace(".ts:", ":") : place;
    frame.bottom = error.reason;
    this.#session.state.hasDrawn = true;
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
