/** Games, played on the buttons and read off the display and the LEDs. Their costs add up to 36. */
import { TASK } from "../../task.js";
import { type Part, show } from "../exam.js";
import { describeScoreLeds, showsCode } from "../reading.js";
import { BRISK, Sitting } from "../sitting.js";
import { MISSES, passWelcome, SECRET, type Table } from "../table.js";
import { expectUnlikeLoss, hasLeft, READABLE_MS, recordEnd } from "./playable.js";
import { SPARES_BOTTOM } from "./rendering.js";

import {
  browse,
  expectEnd,
  expectEntry,
  expectGuessToStay,
  expectLeds,
  expectToLeave,
  expectToStay,
  expectWin,
  hasFailed,
  lost,
  playLaterGames,
  SCORED,
  SETTLE_MS,
  won,
} from "./steps.js";

const STARTS = "a game starts at 0000, with the LEDs off";
const RAISES = "each button raises its digit";
const WRAPS = "9 wraps to 0";
const HELD = "a held button acts once";
const TIMING = "button 1 acts when let go, the others when pressed";
const BROWSES = "the history can be browsed";
const WINS = "a win shows the number of guesses";
const LOSES = "the last miss loses";
const LAST_WINS = "the last try can win";
const RETURNS = "ENTER leaves the end screen";

const WELCOME_MS = 10_000;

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
      const game = won(table);
      // A win may have a light show.
      game.wait(READABLE_MS);
      browse(table, game, "<<>", 2, 1, 2);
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
