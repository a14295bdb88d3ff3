/** Games, played on the buttons and read off the display and the LEDs. Their costs add up to 36. */
import { TASK } from "../../task.js";
import { type Part, show } from "../exam.js";
import {
  describeEntry,
  describeLeds,
  describeScoreLeds,
  hasRepeats,
  numbersIn,
  showsCode,
  showsEntry,
} from "../reading.js";
import { BRISK, Sitting } from "../sitting.js";
import { MISSES, passWelcome, SECRET, type Table } from "../table.js";
import { FAIR_CODES } from "./generate-code.js";
import { acceptedScores } from "./get-score.js";
import { expectUnlikeLoss, hasLeft, READABLE_MS, recordEnd, takesGuess } from "./playable.js";
import { FILLS_ROW, LED_PARTS, SHOWS_GUESS, SHOWS_NUMBERS, SPARES_BOTTOM } from "./rendering.js";

const STARTS = "a game starts at 0000, with the LEDs off";
const RAISES = "each button raises its digit";
const WRAPS = "9 wraps to 0";
const HELD = "a held button acts once";
const TIMING = "button 1 acts when let go, the others when pressed";
const SCORED = "guesses are scored";
const BROWSES = "the history can be browsed";
const WINS = "a win shows the number of guesses";
const LOSES = "the last miss loses";
const LAST_WINS = "the last try can win";
const RETURNS = "ENTER leaves the end screen";

/** Time for the longest text to scroll round. */
const RETURN_MS = 30_000;
/** Time to be sure that nothing more is going to happen. */
const SETTLE_MS = 300;
const WELCOME_MS = 10_000;
/** Half of all codes repeat a digit, so a main() that allows it seldom gets through so many. */
const LATER_GAMES = 5;

function hasFailed({ failed }: Table, ...titles: string[]): boolean {
  return titles.some((title) => failed.has(title));
}

function expectLeds(table: Table, game: Sitting, ...wanted: string[]): void {
  if (hasFailed(table, ...LED_PARTS)) return;
  const got = (): string => describeLeds(table.board.leds);
  if (!game.waitFor(() => wanted.includes(got()))) game.fail(wanted[0], got());
}

/** It asks for no more than renderHistory has been found to do. */
function expectEntry(table: Table, game: Sitting, tryNumber: number, guess: string): void {
  if (hasFailed(table, SHOWS_GUESS)) return;
  const scores = acceptedScores(table, game.secret, guess);
  const entries = scores.map((score) => ({ ...score, tryNumber, guess }));
  const isShown = (): boolean =>
    hasFailed(table, SHOWS_NUMBERS, FILLS_ROW)
      ? showsCode(game.screen.top, guess)
      : entries.some((entry) => showsEntry(game.screen.top, entry, table.course.tries));
  if (!game.waitFor(isShown)) game.fail(describeEntry(entries[0]), show(game.screen.top));
  // A win may have a light show.
  if (!table.board.screens.some(({ top }) => showsCode(top, game.secret)))
    expectLeds(table, game, ...scores.map(describeScoreLeds));
}

function expectGuessToStay(game: Sitting, guess: string): void {
  game.wait(SETTLE_MS);
  game.expectGuess(guess);
}

/** Plays each key, and expects the try of that number on the top row. */
function browse(table: Table, game: Sitting, keys: string, ...tryNumbers: number[]): void {
  tryNumbers.forEach((tryNumber, at) => {
    game.tap(keys[at]);
    game.wait(100);
    expectEntry(table, game, tryNumber, MISSES[tryNumber - 1]);
  });
}

function expectEnd(
  table: Table,
  game: Sitting,
  rows: string[],
  what: string,
  shows: (row: string) => boolean,
): void {
  const got = (): string => show(game.screen.bottom);
  if (!rows.some(shows))
    game.fail(`${what} on the bottom row within ${TASK.readableSeconds} seconds`, got());
  if (!game.waitFor(() => shows(game.screen.bottom), RETURN_MS))
    game.fail(`${what} to stay, or to come back`, got());
  if (!hasLeft(table) && takesGuess(table, game)) game.fail("the game to be over", got());
}

function expectWin(table: Table, game: Sitting, tries: number): string[] {
  game.dial(game.secret);
  const { secret } = game;
  const rows = recordEnd(game);
  if (!hasLeft(table) && !hasFailed(table, SCORED)) expectEntry(table, game, tries, secret);
  expectEnd(table, game, rows, `a win, with the number ${tries},`, (row) =>
    numbersIn(row).includes(tries),
  );
  return rows;
}

function won(table: Table): Sitting {
  const game = table.afterMisses(2);
  game.submit(SECRET);
  return game;
}

function lost(table: Table): Sitting {
  const game = table.atLastTry();
  game.dial(MISSES[table.course.tries - 1]);
  game.tap("e");
  return game;
}

function expectToStay(table: Table, game: Sitting): void {
  game.wait(SETTLE_MS);
  if (hasLeft(table)) game.fail("the end screen to stay", "playGame to return");
}

function expectToLeave(table: Table, game: Sitting): void {
  game.tap("e");
  if (!game.waitFor(() => hasLeft(table)))
    game.fail("playGame to return", show(game.screen.bottom));
}

/** Each is won at the first try. */
function playLaterGames(table: Table, game: Sitting): void {
  const { secrets } = table.board;
  for (let count = 2; count <= 1 + LATER_GAMES; count++) {
    const { secret: last } = game;
    game.submit(last);
    game.wait(count === 2 ? READABLE_MS : 600);
    for (let taps = 0; taps < 4 && secrets.length < count; taps++) game.tap("e");
    passWelcome(game, table, count);
    if (!game.waitFor(() => !showsCode(game.screen.top, last) || game.secret === last))
      game.fail("a top row without the last game's guess", show(game.screen.top));
    if (hasFailed(table, FAIR_CODES)) return;
    if (!/^"\d{4}"$/.test(secrets[count - 1]) || hasRepeats(game.secret))
      game.fail("a secret of four different digits", secrets[count - 1]);
  }
  if (new Set(secrets.slice(1)).size < 2)
    game.fail("a new secret for each game", `${game.secret} in ${LATER_GAMES} games running`);
}

export const TRIALS: readonly Part<Table>[] = [
  {
    title: STARTS,
    cost: 1,
    run(table): void {
      const lightAll = (): unknown =>
        table.board.call(
          "board",
          "setLed",
          [0, 1, 2, 3].map((led) => [led, "red"]),
        );
      const game = Sitting.switchOn(
        table,
        { secret: SECRET, by: "playGame" },
        table.pace,
        lightAll,
      );
      // A welcome inside playGame has a trial of its own.
      if (game.waitFor(() => game.guess !== undefined, READABLE_MS)) game.expectGuess("0000");
      else passWelcome(game, table);
      expectLeds(table, game, describeScoreLeds({ a: 0, b: 0 }));
    },
  },
  {
    title: RAISES,
    cost: 3,
    run(table): void {
      const game = table.newGame();
      ["1000", "1100", "1110", "1111", "2111", "2211", "2221", "2222"].forEach((guess, at) => {
        game.tap(`${1 + (at % 4)}`);
        game.expectGuess(guess);
      });
    },
  },
  {
    title: WRAPS,
    cost: 2,
    after: [RAISES],
    run(table): void {
      const game = table.newGame();
      game.dial("9999");
      ["0999", "0099", "0009", "0000"].forEach((guess, place) => {
        game.tap(`${place + 1}`);
        game.expectGuess(guess);
      });
    },
  },
  {
    title: HELD,
    cost: 2,
    after: [RAISES],
    run(table): void {
      const game = table.newGame();
      ["1000", "1100", "1110", "1111"].forEach((guess, place) => {
        game.play(`+${place + 1} (${place === 1 ? 2500 : 1200}) -${place + 1}`);
        expectGuessToStay(game, guess);
      });
      game.play("+e (1500) -e");
      game.wait(SETTLE_MS);
      if (showsCode(game.screen.top, "0000")) game.fail("one guess", show(game.screen.top));
    },
  },
  {
    title: TIMING,
    cost: 1,
    after: [RAISES, HELD],
    run(table): void {
      const game = table.newGame();
      const steps = [
        "+1 0000",
        "-1 1000",
        "+2 1100",
        "-2 1100",
        "+3 1110",
        "-3 1110",
        "+4 1111",
        "-4 1111",
      ];
      for (const [key, guess] of steps.map((step) => step.split(" "))) {
        game.play(key);
        game.wait(table.pace.holdMs);
        expectGuessToStay(game, guess);
      }
      const before = game.screen;
      game.play("+e");
      if (!game.waitFor(() => game.screen.top !== before.top || game.guess !== "1111"))
        game.fail("the guess to be scored", show(before.top));
    },
  },
  {
    title: "quick taps count",
    cost: 2,
    after: [RAISES],
    run(table): void {
      const game = table.newGame();
      game.pace = BRISK;
      game.tap("22");
      game.expectGuess("0200");
      game.tap("13334444");
      game.expectGuess("1234");
      game.play(`+e (${BRISK.holdMs}) -e (${BRISK.pauseMs})`);
      game.tap("443");
      // Whether a new guess starts at 0000 is asked later.
      if (!game.waitFor(() => /^(0012|1246)$/.test(game.guess ?? ""))) game.expectGuess("0012");
    },
  },
  {
    title: SCORED,
    cost: 3,
    run(table): void {
      const game = table.newGame();
      ["0100", "0000", "1234", "3421"].forEach((guess, at) => {
        game.submit(guess);
        expectEntry(table, game, at + 1, guess);
        game.expectGuess("0000");
      });
      game.tap("2");
      game.wait(READABLE_MS);
      expectEntry(table, game, 4, "3421");
    },
  },
  {
    title: BROWSES,
    cost: 4,
    after: [SCORED],
    run(table): void {
      const game = table.afterMisses(3);
      const { holdMs, pauseMs } = table.pace;
      const older = `+2 (${holdMs}) -2 (${pauseMs})`;
      browse(table, game, "<<>>", 2, 1, 2, 3);
      game.play(`+1 (${pauseMs}) ${older} ${older} -1 (${pauseMs})`);
      expectEntry(table, game, 1, MISSES[0]);
      game.submit(MISSES[3]);
      expectEntry(table, game, 4, MISSES[3]);
      browse(table, game, "<", 3);
    },
  },
  {
    title: "browsing stops at both ends",
    cost: 2,
    after: [SCORED, BROWSES],
    run(table): void {
      const game = table.afterMisses(1);
      browse(table, game, "<>", 1, 1);
      game.submit(MISSES[1]);
      browse(table, game, ">><<<>", 2, 2, 1, 1, 1, 2);
      const empty = table.newGame();
      empty.tap("<>");
      empty.submit(MISSES[0]);
      expectEntry(table, empty, 1, MISSES[0]);
    },
  },
  {
    title: "a chord leaves the guess alone",
    cost: 2,
    after: [RAISES, TIMING, BROWSES, SPARES_BOTTOM],
    run(table): void {
      const game = table.afterMisses(2);
      const { holdMs } = table.pace;
      game.dial("0001");
      for (const key of "<>") {
        game.tap(key);
        expectGuessToStay(game, "0001");
      }
      for (const button of "23") {
        game.play(`+1 (${holdMs}) +${button} (${holdMs}) -1 (${holdMs}) -${button}`);
        expectGuessToStay(game, "0001");
      }
      game.tap("1");
      game.expectGuess("1001");
    },
  },
  {
    title: WINS,
    cost: 2,
    run(table): void {
      expectWin(table, table.newGame("0312"), 1);
      expectWin(table, table.afterMisses(3), 4);
    },
  },
  {
    title: LOSES,
    cost: 2,
    run(table): void {
      const { tries } = table.course;
      const game = table.atLastTry();
      game.dial(MISSES[tries - 1]);
      const rows = recordEnd(game);
      if (!hasLeft(table) && !hasFailed(table, SCORED))
        expectEntry(table, game, tries, MISSES[tries - 1]);
      expectEnd(table, game, rows, `the secret ${SECRET}`, (row) => showsCode(row, SECRET));
    },
  },
  {
    title: LAST_WINS,
    cost: 2,
    after: [WINS, LOSES],
    run(table): void {
      // The words are free, and a loss may speak of the tries too: but the two have to differ.
      const loss = table.atLastTry();
      loss.dial(MISSES[table.course.tries - 1]);
      const lossRows = recordEnd(loss);
      const game = table.atLastTry();
      expectUnlikeLoss(game, expectWin(table, game, table.course.tries), lossRows);
    },
  },
  {
    title: RETURNS,
    cost: 2,
    after: [WINS, LOSES],
    run(table): void {
      for (const end of [won, lost]) {
        const game = end(table);
        game.tap("1234");
        game.wait(READABLE_MS);
        expectToStay(table, game);
        expectToLeave(table, game);
      }
    },
  },
  {
    title: "the end screen can be browsed",
    cost: 1,
    after: [BROWSES, SCORED, WINS, LOSES, RETURNS],
    run(table): void {
      const { tries } = table.course;
      browse(table, won(table), "<<>", 2, 1, 2);
      browse(table, lost(table), "<<>>", tries - 1, tries - 2, tries - 1, tries);
    },
  },
  {
    title: "a slip of ENTER keeps the end screen",
    cost: 1,
    after: [HELD, WINS, LOSES, RETURNS],
    run(table): void {
      const { holdMs } = table.pace;
      const slip = `+e (${holdMs}) -e (${Math.max(0, TASK.slipMs - 50 - holdMs)}) +e (${holdMs}) -e`;
      for (const guess of [SECRET, MISSES[table.course.tries - 1]]) {
        const game = guess === SECRET ? table.newGame() : table.atLastTry();
        game.dial(guess);
        game.play(slip);
        game.wait(700);
        expectToStay(table, game);
        // A win's light show may take longer.
        if (guess !== SECRET) expectToLeave(table, game);
      }
    },
  },
  {
    title: "the welcome screen waits for any button",
    cost: 2,
    after: [STARTS],
    run(table): void {
      const idle = table.switchOn();
      const isPrompt = (game: Sitting): boolean =>
        table.board.secrets.length > 0 && game.guess === "0000";
      if (idle.waitFor(() => isPrompt(idle), WELCOME_MS))
        idle.fail("a welcome screen until a button is pressed", show(idle.screen.bottom));
      if (table.board.screens.every(({ top, bottom }) => top + bottom === ""))
        idle.fail("a welcome screen", "a blank display");
      for (const key of "1234e") {
        const game = table.switchOn();
        game.tap(key);
        game.waitFor(() => isPrompt(game), WELCOME_MS / 2);
        expectGuessToStay(game, "0000");
        if (showsCode(game.screen.top, "0000")) game.fail("no guess yet", show(game.screen.top));
      }
    },
  },
  {
    title: "main plays one game after another",
    cost: 2,
    after: [WRAPS, WINS, RETURNS],
    run(table): void {
      const game = table.switchOn();
      passWelcome(game, table);
      playLaterGames(table, game);
    },
  },
];
