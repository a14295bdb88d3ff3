import { BLUE, GREEN, lit, RED } from "../../../mcu-app/console/lights.js";
import { type Engine, Exhausted, type Snapshot } from "./engine.js";
import type { Crash, Reply, Request, Screen, Step, Variable } from "./inside/messages.js";

export const SEED = 0;
/** As long as a key script waits after power-on. */
const BOOT_MS = 700;
/** In the engine's units. It is enough for the board's own guard to name an endless loop first. */
const WORK_PER_POWER_ON = 4000;
const WORK_PER_MS = 0.1;
const MOST_WORK = 40_000;
const COLOURS: Readonly<Record<number, string>> = {
  0: "off",
  [RED]: "red",
  [GREEN]: "green",
  [BLUE]: "blue",
};

/** The student's program has stopped. */
export class Stopped extends Error {
  constructor(readonly crash: Crash) {
    super(crash.place ? `${crash.place}: ${crash.reason}` : crash.reason);
  }
}

interface Sight {
  readonly screens: readonly Screen[];
  readonly secrets: readonly string[];
  readonly isPlaying: boolean;
}

export interface Moment extends Sight {
  readonly snapshot: Snapshot;
}

/** The one board on which a submission is examined, switched on anew for each question. */
export class ExamBoard implements Sight {
  /** All that it has shown since power-on. */
  screens: Screen[] = [];
  /** Of each game so far, in quotes if it is a string. */
  secrets: string[] = [];
  isPlaying = false;
  readonly #globals = new Map<string, Variable>();
  readonly #engine: Engine;
  readonly #off: Snapshot;
  #isRunning = false;

  /** `files` is from `watchFiles`. */
  constructor(engine: Engine, files: string) {
    engine.load(files);
    this.#engine = engine;
    this.#off = engine.save();
  }

  get work(): number {
    return this.#engine.work;
  }

  get screen(): Screen {
    return this.screens[this.screens.length - 1];
  }

  get leds(): string[] {
    const colourOf = (led: number): number => Math.floor(this.screen.leds / lit(led, 1)) % 8;
    return [0, 1, 2, 3].map((led) => COLOURS[colourOf(led)]);
  }

  /** With a secret, main() runs. Looking for changes to the built-ins takes a while. */
  switchOn(secret?: string, watchesBuiltIns = false): void {
    this.restore({ snapshot: this.#off, screens: [], secrets: [], isPlaying: false });
    this.#ask({ kind: "start", seed: SEED, secret, watchesBuiltIns });
    this.play([BOOT_MS]);
  }

  play(steps: readonly Step[]): void {
    for (const step of steps) if (typeof step === "number") this.#allow(step * WORK_PER_MS);
    this.#ask({ kind: "play", steps });
  }

  /** Gives the results as texts. If one call stops the program, `results` has those before it. */
  call(
    file: string,
    name: string,
    calls: readonly (readonly unknown[])[],
    results: string[] = [],
  ): string[] {
    this.#ask({ kind: "call", file, name, calls }, results);
    return results;
  }

  save(): Moment {
    const { screens, secrets, isPlaying } = this;
    return {
      snapshot: this.#engine.save(),
      screens: [...screens],
      secrets: [...secrets],
      isPlaying,
    };
  }

  restore({ snapshot, screens, secrets, isPlaying }: Moment): void {
    this.#inspect();
    this.#engine.restore(snapshot);
    this.#engine.mostWork = this.work;
    this.#allow(WORK_PER_POWER_ON);
    this.screens = [...screens];
    this.secrets = [...secrets];
    this.isPlaying = isPlaying;
  }

  /** The variables that were seen to change, in any run so far. */
  findGlobals(): Variable[] {
    this.#inspect();
    return [...this.#globals.values()];
  }

  #inspect(): void {
    try {
      if (this.#isRunning) this.#ask({ kind: "inspect" });
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
    }
    this.#isRunning = false;
  }

  #allow(work: number): void {
    this.#engine.mostWork = Math.min(MOST_WORK, this.#engine.mostWork + work);
  }

  #ask(request: Request, results: string[] = []): void {
    let reply: Reply;
    try {
      reply = this.#engine.ask(request);
      this.#isRunning = true;
    } catch (error) {
      this.#isRunning = false;
      if (!(error instanceof Exhausted)) throw error;
      throw new Stopped({ reason: error.message, isAtLoad: false });
    }
    for (const { top, bottom, leds } of reply.screens)
      this.screens.push({ top: top.trimEnd(), bottom: bottom.trimEnd(), leds });
    for (const variable of reply.globals) this.#globals.set(JSON.stringify(variable), variable);
    results.push(...reply.results);
    this.secrets.push(...reply.secrets);
    this.isPlaying = reply.isPlaying;
    if (reply.crash) throw new Stopped(reply.crash);
  }
}
