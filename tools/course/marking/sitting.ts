import { GAME_FILE } from "../../../mcu-app/exercise/modules.js";
import { findCode } from "../../../sim/script/free-wording.js";
import { KeyScript, waitOf } from "../../../sim/script/keys.js";
import { TASK } from "../task.js";
import { attempt, type Exam, Failed, show } from "./exam.js";
import { type Moment, SEED } from "./exam-board.js";
import type { Screen, Step } from "./inside/messages.js";
import type { Replay } from "./marking.js";

export interface Pace {
  readonly holdMs: number;
  readonly pauseMs: number;
}

/** The taps of a key script. */
export const BRISK: Pace = { holdMs: TASK.tapMs, pauseMs: 55 };
/** Slow enough for a program that misses quick taps, and quick enough for one that repeats. */
export const EASY: Pace = { holdMs: 120, pauseMs: 380 };
export const SLOW: Pace = { holdMs: 450, pauseMs: 650 };

/** So that the next ENTER is no slip. */
export const AFTER_ENTER_MS: number = TASK.slipMs + 100;
const PATIENCE_MS = 1500;
const LOOK_MS = 100;
/** A replay runs on the real drivers, which need a moment to show the last screen. */
const DRAWING_MS = 100;
const MOST_TAPS_PER_DIGIT = 12;
const BUTTONS = "1234e";
const CHORDS: Readonly<Record<string, string>> = { "<": "2", ">": "3" };

/** All that it takes to come back to a moment of a game. */
export interface Bookmark {
  readonly moment: Moment;
  readonly start: Start;
  readonly said: readonly string[];
  readonly script: readonly string[];
}

interface Start {
  readonly secret: string;
  readonly by: "main" | "playGame";
  readonly watchesBuiltIns?: boolean;
}

function toSteps(script: string): Step[] {
  return [...KeyScript.of(script)].map((key) =>
    key[0] === "(" ? waitOf(key) : [BUTTONS.indexOf(key[1]) + 1, key[0] === "+"],
  );
}

/** One player at the board. A failure quotes the keys so far, and has a script that replays them. */
export class Sitting {
  readonly #exam: Exam;
  readonly #start: Start;
  /** The keys, without the waits between them. */
  #said: string[] = [];
  #script: string[] = [];

  private constructor(
    exam: Exam,
    start: Start,
    public pace: Pace,
  ) {
    this.#exam = exam;
    this.#start = start;
  }

  /** `prepare` is for a start by playGame, and comes just before its call. */
  static switchOn(exam: Exam, start: Start, pace: Pace, prepare?: () => void): Sitting {
    const { board } = exam;
    const game = new Sitting(exam, start, pace);
    game.#attempt(() => {
      if (start.by === "main") return board.switchOn(start.secret, start.watchesBuiltIns);
      board.switchOn();
      prepare?.();
      board.call(GAME_FILE, "playGame", [[start.secret]]);
    });
    return game;
  }

  static resume(exam: Exam, { moment, start, said, script }: Bookmark, pace: Pace): Sitting {
    const game = new Sitting(exam, start, pace);
    exam.board.restore(moment);
    game.#said = [...said];
    game.#script = [...script];
    return game;
  }

  bookmark(): Bookmark {
    const [said, script] = [[...this.#said], [...this.#script]];
    return { moment: this.#exam.board.save(), start: this.#start, said, script };
  }

  /** Of the game that began last. */
  get secret(): string {
    return (this.#exam.board.secrets.at(-1) ?? "").replaceAll('"', "");
  }

  get screen(): Screen {
    return this.#exam.board.screen;
  }

  /** The code on the bottom row. A program that prints its secret there still shows a guess. */
  get guess(): string | undefined {
    const { bottom } = this.screen;
    return findCode(bottom.replace(this.#start.secret, "")) ?? findCode(bottom);
  }

  fail(expected: string, got: string): never {
    throw new Failed(`${this.#input}: expected ${expected}, got ${got}`, this.#replay());
  }

  /** Plays presses, releases and waits, as in "+2 (500) -2". */
  play(script: string): void {
    this.#said.push(script);
    this.#run(script, script);
  }

  wait(durationMs: number): void {
    const before = /^\((\d+)\)$/.exec(this.#script.at(-1) ?? "");
    if (before) this.#script.pop();
    this.#run(`(${durationMs})`, `(${durationMs + Number(before?.[1] ?? 0)})`);
  }

  /** Plays taps and chords at the sitting's pace. */
  tap(keys: string): void {
    const { holdMs, pauseMs } = this.pace;
    for (const key of keys) {
      const button = CHORDS[key] ?? key;
      const tap = `+${button}(${holdMs})-${button}(${pauseMs})`;
      const script = key in CHORDS ? `+1(${holdMs})${tap}-1(${pauseMs})` : tap;
      this.#said.push(key);
      this.#run(script, this.pace === BRISK ? key : script);
      if (key === "e") this.wait(AFTER_ENTER_MS);
    }
  }

  /** Lets time pass until something is so, and says whether it is. */
  waitFor(isSo: () => boolean, mostMs: number = PATIENCE_MS): boolean {
    for (let waitedMs = 0; waitedMs < mostMs && !isSo(); waitedMs += LOOK_MS) this.wait(LOOK_MS);
    return isSo();
  }

  /** All that the board shows from now on, until `action` is over. */
  record(action: () => void): Screen[] {
    const { board } = this.#exam;
    const count = board.screens.length;
    action();
    return board.screens.slice(count - 1);
  }

  expectGuess(guess: string): void {
    if (!this.waitFor(() => this.guess === guess))
      this.fail(`the guess ${guess} on the bottom row`, show(this.screen.bottom));
  }

  /** Taps until the guess is right, as a player would if a tap were missed. */
  dial(guess: string): void {
    const saidCount = this.#said.length;
    const read = (): string => {
      this.waitFor(() => this.guess !== undefined);
      return this.guess ?? this.fail("a guess on the bottom row", show(this.screen.bottom));
    };
    for (let place = 0; place < guess.length; place++) {
      for (let taps = 0; taps < MOST_TAPS_PER_DIGIT && read()[place] !== guess[place]; taps++) {
        const before = this.guess;
        this.tap(`${place + 1}`);
        this.waitFor(() => this.guess !== before, 3 * LOOK_MS);
      }
      if (read()[place] !== guess[place]) break;
    }
    if (this.#said.splice(saidCount).length > 0) this.#said.push(`=${guess}`);
    this.expectGuess(guess);
  }

  submit(...guesses: string[]): void {
    for (const guess of guesses) {
      this.dial(guess);
      this.tap("e");
      // The guess of a moment ago may stay for as long as the LEDs take.
      this.waitFor(() => this.guess !== guess || guess === "0000" || guess === this.secret);
    }
  }

  get #input(): string {
    const { secret, by } = this.#start;
    const start = by === "main" ? `with the secret ${secret}` : `playGame("${secret}")`;
    return start + (this.#said.length > 0 ? `, keys "${this.#said.join(" ")}"` : "");
  }

  /** Only main() can be started from a command line. */
  #replay(): Replay | undefined {
    const { secret, by } = this.#start;
    const keys = [...this.#script, `(${DRAWING_MS})`].join(" ");
    return by === "main" ? { secret, seed: SEED, keys } : undefined;
  }

  #run(script: string, written: string): void {
    this.#script.push(written);
    this.#attempt(() => this.#exam.board.play(toSteps(script)));
  }

  #attempt(action: () => void): void {
    attempt(
      action,
      () => this.#input,
      () => this.#replay(),
    );
  }
}
