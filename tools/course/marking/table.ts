import { type Exam, Failed, failureOf, show } from "./exam.js";
import { type Bookmark, BRISK, EASY, type Pace, Sitting, SLOW } from "./sitting.js";

/** It has no 0, so the zeros that a quickly dialled guess repeats never test getScore again. */
export const SECRET = "2134";
/** Each takes few taps. */
export const MISSES: readonly string[] =
  "0100 0001 1100 2000 0010 0200 0101 0020 1000 0002 0011 0110 1001 1010 0030 0003 0300 3000 0012 0021".split(
    " ",
  );
/** Enough for a welcome of several screens, or one that only a timer ends. */
const WELCOME_TAPS = 8;
const WELCOME_TAP_MS = 3000;

/** Taps a button, if need be again and again, until a game shows its guess. */
export function passWelcome(game: Sitting, { board }: Exam, gameCount = 1): void {
  const hasBegun = (): boolean => board.secrets.length >= gameCount;
  // A welcome may have four digits of its own, such as a year.
  const isPrompt = (): boolean => hasBegun() && /^0[01]00$/.test(game.guess ?? "");
  const { pace } = game;
  game.waitFor(isPrompt, 300);
  for (let taps = 0; taps < WELCOME_TAPS && !isPrompt(); taps++) {
    game.pace = [BRISK, EASY, SLOW][taps % 3];
    // Not every welcome takes every button.
    game.tap(taps < 3 ? "2" : "e");
    game.waitFor(
      () => isPrompt() || (taps > 0 && hasBegun() && game.guess !== undefined),
      WELCOME_TAP_MS,
    );
    if (taps > 0 && hasBegun() && game.guess !== undefined) break;
  }
  game.pace = pace;
  if (!hasBegun()) game.fail("main() to call playGame", "no call");
  if (game.guess === undefined) game.fail("a guess on the bottom row", show(game.screen.bottom));
}

/**
 * Sets games up for the trials, so that a fault on the way there fails no trial but its own: it
 * starts by playGame if main() is of no use, and taps as slowly as the program needs.
 */
export class Table implements Exam {
  readonly board: Exam["board"];
  readonly course: Exam["course"];
  readonly failed: Exam["failed"];
  readonly pace: Pace = EASY;
  readonly #by: "main" | "playGame" = "main";
  readonly #bookmarks = new Map<string, Bookmark | Failed>();

  constructor({ board, course, failed }: Exam) {
    this.board = board;
    this.course = course;
    this.failed = failed;
    if (failureOf(() => this.newGame())) this.#by = "playGame";
    const isKeptUpWith = (pace: Pace): boolean =>
      !failureOf(() => {
        const game = this.newGame();
        game.pace = pace;
        game.tap("2213344e3");
        if (!game.waitFor(() => /^(0010|1232)$/.test(game.guess ?? ""))) game.fail("", "");
      });
    this.pace = [BRISK, EASY, SLOW].find(isKeptUpWith) ?? EASY;
  }

  /** At power-on. */
  switchOn(watchesBuiltIns = false): Sitting {
    return Sitting.switchOn(this, { secret: SECRET, by: "main", watchesBuiltIns }, this.pace);
  }

  /** At the first guess, which reads 0000. */
  newGame(secret: string = SECRET): Sitting {
    return this.#resume(`${this.#by} ${secret}`, () => {
      const game = Sitting.switchOn(this, { secret, by: this.#by }, this.pace);
      passWelcome(game, this);
      game.dial("0000");
      return game;
    });
  }

  afterMisses(count: number): Sitting {
    const game = this.newGame();
    game.submit(...MISSES.slice(0, count));
    return game;
  }

  atLastTry(): Sitting {
    return this.#resume("last try", () => this.afterMisses(this.course.tries - 1));
  }

  /** Many trials begin alike, so each beginning is played once. */
  #resume(name: string, play: () => Sitting): Sitting {
    if (!this.#bookmarks.has(name)) {
      const failure = failureOf(() => this.#bookmarks.set(name, play().bookmark()));
      if (failure) this.#bookmarks.set(name, failure);
    }
    const bookmark = this.#bookmarks.get(name) as Bookmark | Failed;
    if (bookmark instanceof Failed) throw bookmark;
    return Sitting.resume(this, bookmark, this.pace);
  }
}
