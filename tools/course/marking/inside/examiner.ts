/**
 * The marker's hands and eyes inside the engine. It presses buttons and reports what it sees. It
 * knows no right answer and gives no points, so there is nothing here for a program to forge.
 */
import { describe, type Module } from "../../../../mcu-app/exercise/loader.js";
import { Session } from "../../../../mcu-app/exercise/session.js";
import { Random } from "../../../../mcu-app/lib/random.js";
import type { Reply, Request, Screen, Step } from "./messages.js";
import { isObject, listBuiltIns, type Sealed } from "./realms.js";
import { TextFrame } from "./text-frame.js";
import { Watcher } from "./watcher.js";
import { WorkClock } from "./work-clock.js";

const LONGEST_TEXT = 200;

type Files = Record<string, Module>;

function show(value: unknown, depth = 0): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, LONGEST_TEXT));
  if (!isObject(value) || depth > 0) return describe(value).slice(0, LONGEST_TEXT);
  if ("then" in value) return "a promise";
  if (!("a" in value && "b" in value)) return show(value, 1);
  return `{ a: ${show(value.a, 1)}, b: ${show(value.b, 1)} }`;
}

function emptyReply(): Reply {
  return { screens: [], results: [], secrets: [], isPlaying: false, globals: [] };
}

/** It serves one power-on: for the next, the marker puts the engine's memory back. */
class Examiner {
  readonly #watcher: Watcher;
  readonly #clock: WorkClock;
  readonly #frame = new TextFrame();
  #files: Files = {};
  #session!: Session;
  #reply = emptyReply();
  #screen: Screen | undefined;
  #game: unknown;

  constructor(students: Sealed, askWork: () => number) {
    const random = new Random(1);
    students.realm.Math.random = (): number =>
      (random.below(2 ** 26) * 2 ** 27 + random.below(2 ** 27)) / 2 ** 53;
    this.#watcher = new Watcher(students);
    this.#clock = new WorkClock(askWork);
  }

  load(makeFiles: (hooks: object) => Files): void {
    const files = Object.entries(makeFiles(this.#watcher.hooks));
    this.#files = Object.fromEntries(
      files.map(([path, file]) => [path, this.#watcher.watch(file)]),
    );
  }

  answer(request: Request): Reply {
    const reply = emptyReply();
    this.#reply = reply;
    this.#clock.catchUp();
    if (request.kind === "start") this.#start(request);
    else if (request.kind === "play") for (const step of request.steps) this.#play(step);
    else if (request.kind === "call") this.#call(request);
    else this.#watcher.inspect();
    this.#look();
    reply.isPlaying = this.#session.scheduler.isPending(this.#game);
    reply.globals = [...this.#watcher.changed.values()];
    return reply;
  }

  #start({ seed, secret, watchesBuiltIns }: Request & { kind: "start" }): void {
    const watcher = this.#watcher;
    watcher.watchesBuiltIns = watchesBuiltIns;
    // The guard reads the clock at each turn, and now and then within loops.
    const ticks = (): number => {
      watcher.glance();
      return this.#clock.ticks();
    };
    this.#session = new Session(
      { files: this.#files },
      {
        frame: this.#frame,
        clock: { ticks },
        random: new Random(seed),
        onCrash: ({ place, reason }): void => {
          const isAtLoad = watcher.hasLoadFailed;
          this.#reply.crash ??= { place, reason: reason.slice(0, LONGEST_TEXT), isAtLoad };
        },
      },
    );
    if (secret === undefined) this.#session.startDisplay();
    else this.#session.startMain(secret, (each, game) => this.#begin(each, game));
  }

  #begin(secret: unknown, game: unknown): void {
    this.#reply.secrets.push(show(secret));
    this.#game = game;
  }

  #call({ file, name, calls }: Request & { kind: "call" }): void {
    for (const values of calls) {
      const result = this.#session.call(file, name, values);
      if (this.#reply.crash) return;
      this.#reply.results.push(show(result));
      if (name === "playGame") this.#begin(values[0], result);
    }
  }

  #play(step: Step): void {
    const session = this.#session;
    if (typeof step !== "number") {
      session.levels.report(step[0] as 1, step[1]);
      session.runDue();
      return;
    }
    for (let leftMs = step; leftMs > 0; ) {
      const elapsedMs = Math.min(leftMs, session.dueInMs);
      leftMs -= elapsedMs;
      session.scheduler.nowMs += elapsedMs;
      session.runDue();
      this.#look();
    }
  }

  #look(): void {
    const { texts, leds } = this.#frame;
    const last = this.#screen;
    if (last?.top === texts[0] && last.bottom === texts[1] && last.leds === leds) return;
    this.#screen = { top: texts[0], bottom: texts[1], leds };
    this.#reply.screens.push(this.#screen);
  }
}

/** Both sets of built-ins come from `SEAL`. */
export function createExaminer(own: Sealed, students: Sealed, askWork: () => number): object {
  const examiner = new Examiner(students, askWork);
  for (const builtIn of listBuiltIns(own)) Object.freeze(builtIn);
  return {
    load: (makeFiles: (hooks: object) => Files): void => examiner.load(makeFiles),
    answer: (request: string): string => JSON.stringify(examiner.answer(JSON.parse(request))),
  };
}
