/** Whole games, played on the buttons' pins and read off the display and the LEDs. */
import { type Verdict, WEIGHTS } from "./checks.js";
import { type Exam, reasonsOf, show } from "./exam.js";
import { hasRepeats } from "./generate-code.js";
import { numbersIn, showsCode } from "./reading.js";
import { Sitting } from "./sitting.js";

/** It has no 0, so the zeros that a quickly dialled guess repeats never test getScore again. */
const SECRET = "2134";
const MISSES: readonly string[] = "0100 0001 1200 2000 0010 0200 2100 0020 1000 0002".split(" ");
const READABLE_MS = 3000;
/** Time for the longest text to scroll round. */
const RETURN_MS = 60_000;
/** Half of all codes repeat a digit, so a main() that allows it seldom gets through so many. */
const LATER_GAMES = 5;

const newGame = (exam: Exam): Sitting => new Sitting(exam, SECRET, "playGame").reachGame();

function afterMisses(exam: Exam, count: number): Sitting {
  const game = newGame(exam);
  game.submit(...MISSES.slice(0, count));
  return game;
}

/** Plays each key, and expects the try of that number on the top row. */
function browse(game: Sitting, keys: string, ...tryNumbers: number[]): void {
  tryNumbers.forEach((tryNumber, at) => {
    game.tap(keys[at]);
    game.expectEntry(tryNumber, MISSES[tryNumber - 1]);
  });
}

/** Submits the last guess, and gives all that the bottom row shows in the time that it has. */
function endGame(game: Sitting, guess: string): string[] {
  game.dial(guess);
  game.play("+e(120)-e");
  return game.watch(READABLE_MS);
}

function expectEnd(
  game: Sitting,
  rows: string[],
  what: string,
  shows: (row: string) => boolean,
): void {
  if (!rows.some(shows)) game.fail(`${what} on the bottom row within 3 seconds`, show(game.bottom));
  if (!game.watch(RETURN_MS, shows).some(shows))
    game.fail(`${what} to stay, or to come back`, show(game.bottom));
}

function expectWin(game: Sitting, rows: string[], tries: number): void {
  game.expectEntry(tries, SECRET);
  expectEnd(game, rows, `a win, with the number ${tries},`, (row) =>
    numbersIn(row).includes(tries),
  );
}

/** From an end screen, each is won at the first try. */
function playLaterGames(game: Sitting, isGeneratorRight: boolean): void {
  for (let count = 0; count < LATER_GAMES; count++) {
    game.tap("e");
    game.watch(READABLE_MS, (row) => showsCode(row, "0000"));
    const { secret } = game.reachGame();
    if (!isGeneratorRight) return;
    if (!/^\d{4}$/.test(secret) || hasRepeats(secret))
      game.fail("a secret of four different digits", show(game.secrets.at(-1)));
    game.submit(secret);
    game.expectEntry(1, secret);
  }
  if (new Set(game.secrets.slice(1)).size < 2)
    game.fail("a new secret for each game", `${game.secret} in ${LATER_GAMES} games running`);
}

const TRIALS: Readonly<Record<string, (exam: Exam) => void>> = {
  "each button raises its digit"(exam: Exam): void {
    const game = newGame(exam);
    ["1000", "1100", "1110", "1111"].forEach((guess, place) => {
      game.tap(`${place + 1}`);
      game.expectGuess(guess);
    });
  },
  "9 wraps to 0"(exam: Exam): void {
    const game = newGame(exam);
    for (const guess of ["9000", "0000", "0009", "0000"]) game.dial(guess);
  },
  "a held button acts once"(exam: Exam): void {
    const game = newGame(exam);
    const steps = [
      ["+2 .", "0100"],
      [". . -2 .", "0100"],
      ["+1 .", "0100"],
      [". . -1 .", "1100"],
      ["+3 . -3 . +4 . -4 .", "1111"],
    ];
    for (const [script, guess] of steps) {
      game.play(script);
      game.expectGuess(guess);
    }
    game.dial("1200");
    game.play("+e . . . -e .");
    game.expectEntry(1, "1200");
  },
  "quick taps count"(exam: Exam): void {
    const game = newGame(exam);
    for (const [script, guess] of [
      ["2 2", "0200"],
      ["1 3 3 3 4 4 4 4", "1234"],
      ["e 4 4 3", "0012"],
    ]) {
      game.play(`${script} .`);
      game.expectGuess(guess);
    }
  },
  "guesses are scored"(exam: Exam): void {
    const game = newGame(exam);
    ["0100", "0001", "0000", "1234", "3421"].forEach((guess, index) => {
      game.submit(guess);
      game.expectEntry(index + 1, guess);
      game.expectGuess("0000");
    });
    game.tap("2");
    game.play(". . . . .");
    game.expectEntry(5, "3421");
  },
  "the history can be browsed"(exam: Exam): void {
    const game = afterMisses(exam, 3);
    browse(game, "<<>>", 2, 1, 2, 3);
    game.play("+1 (400) +2(120)-2 (400) +2(120)-2 (400) -1 (400)");
    game.expectEntry(1, MISSES[0]);
    game.submit(MISSES[3]);
    game.expectEntry(4, MISSES[3]);
    browse(game, "<", 3);
  },
  "browsing stops at both ends"(exam: Exam): void {
    browse(afterMisses(exam, 1), "<", 1);
    browse(afterMisses(exam, 1), ">", 1);
    browse(afterMisses(exam, 2), "<<>><", 1, 1, 2, 2, 1);
    browse(afterMisses(exam, 2), ">><", 2, 2, 1);
    const game = newGame(exam);
    game.tap("<>");
    game.submit(MISSES[0]);
    game.expectEntry(1, MISSES[0]);
  },
  "a chord leaves the guess alone"(exam: Exam): void {
    const game = afterMisses(exam, 2);
    game.dial("0001");
    game.tap("<");
    game.expectGuess("0001");
    for (const script of ["+1(400) +3(120) -1(120) -3", "+1(400) +2(120) -1(120) -2"]) {
      game.play(`${script} (400)`);
      game.expectGuess("0001");
    }
    game.tap("1");
    game.expectGuess("1001");
  },
  "a win shows the number of guesses"(exam: Exam): void {
    for (const tries of [1, 5]) {
      const game = afterMisses(exam, tries - 1);
      expectWin(game, endGame(game, SECRET), tries);
    }
  },
  "ten misses lose"(exam: Exam): void {
    const game = afterMisses(exam, 9);
    const rows = endGame(game, MISSES[9]);
    game.expectEntry(10, MISSES[9]);
    expectEnd(game, rows, `the secret ${SECRET}`, (row) => showsCode(row, SECRET));
  },
  "the tenth try can win"(exam: Exam): void {
    const game = afterMisses(exam, 9);
    const rows = endGame(game, SECRET);
    // The words are free, and a loss may speak of ten tries too: but the two have to differ.
    const lost = afterMisses(exam, 9);
    const lossRows = [...endGame(lost, MISSES[9]), ...lost.watch(READABLE_MS)];
    const settled = rows.slice(2).filter((row, at) => row === rows[at + 1]);
    if (settled.length > 0 && settled.every((row) => lossRows.includes(row)))
      game.fail("a win", `${show(game.bottom)}, as after a loss`);
    expectWin(game, rows, 10);
  },
  "main plays one game after another"(exam: Exam): void {
    for (const welcomeKey of "1e") {
      const game = new Sitting(exam, SECRET, "main").reachGame(welcomeKey);
      game.submit(MISSES[0]);
      game.expectEntry(1, MISSES[0]);
    }
    const game = new Sitting(exam, SECRET, "main").reachGame();
    game.submit(MISSES[0]);
    game.dial(SECRET);
    game.play("+e(120)-e(60)+e(120)-e . .");
    game.expectEntry(2, SECRET);
    browse(game, "<", 1);
    playLaterGames(game, !exam.failed.has("generateCode"));
  },
};

/** Every trial is worth the same. */
export function checkPlayGame(exam: Exam): Verdict {
  const trials = Object.entries(TRIALS);
  const failures = trials.flatMap(([title, trial]) =>
    reasonsOf(() => trial(exam)).map((reason) => ({ title, reason })),
  );
  const points = (WEIGHTS.playGame * (trials.length - failures.length)) / trials.length;
  // A game that does not start fails every trial in the same way.
  const reasons = failures
    .filter(({ reason }, at) => failures.findIndex((other) => other.reason === reason) === at)
    .map(({ title, reason }) => `[${title}] ${reason}`);
  return { name: "playGame", points, reasons };
}
