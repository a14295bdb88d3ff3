import { GAME_FILE } from "../../../mcu-app/exercise/modules.js";
import { findCode } from "../../../sim/script/free-wording.js";
import { Bench } from "../bench.js";
import { attempt, type Exam, fail, idleBench, show } from "./exam.js";
import { expectedScore } from "./get-score.js";
import {
  describeEntry,
  describeLeds,
  describeScoreLeds,
  showsCode,
  showsEntry,
} from "./reading.js";

/**
 * An easy player: slow enough for a program that misses quick taps, and quick enough for one that
 * repeats a held button. Each of those faults then fails its own trial, and no other.
 */
const HOLD_MS = 120;
const PAUSE_MS = 380;
const AFTER_ENTER_MS = 1200;
const WELCOME_MS = 3000;
const INTRODUCTION_MS = 15_000;
const LOOK_MS = 50;

const CHORDS: Readonly<Record<string, string>> = { "<": "2", ">": "3" };

/** One player at one board. A failure quotes the keys so far, as a script that `--keys` takes. */
export class Sitting {
  /** Of each game so far. */
  readonly secrets: unknown[] = [];
  readonly #exam: Exam;
  readonly #bench: Bench;
  readonly #start: string;
  readonly #keys: string[] = [];

  constructor(exam: Exam, secret: string, start: "main" | "playGame") {
    const onGame = (each: unknown): void => void this.secrets.push(each);
    this.#exam = exam;
    this.#start = start === "main" ? `main() with the secret ${secret}` : `playGame("${secret}")`;
    const launch = { seed: 0, setup: { secret } };
    this.#bench = this.#attempt(() =>
      start === "main"
        ? new Bench({ exercise: exam.exercise, runsMain: true, launch, onGame })
        : idleBench(exam),
    );
    if (start === "main") return;
    onGame(secret);
    this.#attempt(() => this.#bench.call("playGame", secret));
  }

  get secret(): string {
    return String(this.secrets.at(-1));
  }

  get top(): string {
    return this.#bench.rows[0];
  }

  get bottom(): string {
    return this.#bench.rows[1];
  }

  fail(expected: string, got: string): never {
    return fail(this.#input, expected, got);
  }

  /** Plays a script with its own timing. */
  play(script: string): void {
    this.#keys.push(script);
    this.#run(script);
  }

  /** Plays taps and chords at an easy pace. */
  tap(keys: string): void {
    for (const key of keys) {
      this.#keys.push(key);
      const button = CHORDS[key] ?? key;
      const tap = `+${button}(${HOLD_MS}) -${button}`;
      this.#run(key in CHORDS ? `+1(${HOLD_MS}) ${tap} (${PAUSE_MS}) -1` : tap);
      this.#run(`(${key === "e" ? AFTER_ENTER_MS : PAUSE_MS})`);
    }
  }

  dial(guess: string): void {
    const from = findCode(this.bottom) ?? this.fail("a guess on the bottom row", show(this.bottom));
    const keyCount = this.#keys.length;
    for (let place = 0; place < guess.length; place++)
      this.tap(`${place + 1}`.repeat((Number(guess[place]) + 10 - Number(from[place])) % 10));
    this.expectGuess(guess);
    this.#keys.splice(keyCount, this.#keys.length, `=${guess}`);
  }

  submit(...guesses: string[]): void {
    for (const guess of guesses) {
      this.dial(guess);
      this.tap("e");
    }
  }

  /** What the bottom row shows while time passes, until `isEnough` says so of it. */
  watch(durationMs: number, isEnough: (row: string) => boolean = () => false): string[] {
    const rows = [this.bottom];
    while (!isEnough(rows[rows.length - 1]) && rows.length * LOOK_MS <= durationMs) {
      this.#run(`(${LOOK_MS})`);
      rows.push(this.bottom);
    }
    return rows;
  }

  /** Gets past a welcome screen, if there is one, to a game that has not been touched. */
  reachGame(welcomeKey = "2"): this {
    // A welcome may have four digits of its own, such as a year.
    const isPrompt = (row: string): boolean => findCode(row) === "0000";
    if (!this.watch(WELCOME_MS, isPrompt).some(isPrompt)) {
      this.tap(welcomeKey);
      this.watch(INTRODUCTION_MS, isPrompt);
    }
    this.expectGuess("0000");
    if (this.secrets.length === 0) this.fail(`a call of playGame from ${GAME_FILE}`, "none");
    this.#expectLeds(0, 0);
    return this;
  }

  expectGuess(guess: string): void {
    if (findCode(this.bottom) !== guess)
      this.fail(`the guess ${guess} on the bottom row`, show(this.bottom));
  }

  expectEntry(tryNumber: number, guess: string): void {
    const exam = this.#exam;
    const entry = { tryNumber, guess, ...expectedScore(exam, this.secret, guess) };
    const isShown = exam.failed.has("renderHistory")
      ? showsCode(this.top, guess)
      : showsEntry(this.top, entry);
    if (!isShown) this.fail(describeEntry(entry), show(this.top));
    // A win may have a light show.
    if (guess !== this.secret) this.#expectLeds(entry.a, entry.b);
  }

  #expectLeds(a: number, b: number): void {
    const { failed } = this.#exam;
    if (failed.has("renderLeds") || failed.has("renderHistory")) return;
    const [wanted, got] = [describeScoreLeds({ a, b }), describeLeds(this.#bench.leds)];
    if (got !== wanted) this.fail(wanted, got);
  }

  get #input(): string {
    return this.#start + (this.#keys.length > 0 ? `, keys "${this.#keys.join(" ")}"` : "");
  }

  #run(script: string): void {
    this.#attempt(() => this.#bench.play(script));
  }

  #attempt<Result>(action: () => Result): Result {
    return attempt(action, () => [this.#input, "the game to go on"]);
  }
}
