/** The functions that draw: the wrapper's, those for the LEDs, and renderHistory. */
import { BOARD_MODULE, GAME_FILE, LCD_FILE } from "../../../../mcu-app/exercise/modules.js";
import type { Score } from "../../../../mcu-app/games/mastermind/rules/score.js";
import { DEFAULT_WEIGHTS } from "../../course.js";
import { attempt, type Exam, fail, type Part, show, showCall, switchOn } from "../exam.js";
import {
  describeEntry,
  describeLeds,
  describeScoreLeds,
  showsCode,
  showsEntry,
} from "../reading.js";
import { acceptedScores } from "./get-score.js";

const PRINTS = "lcdPrint prints";
const PRINTS_AT = "lcdPrintAt prints at its place";
const LIGHTS = "renderLeds lights the score";
export const TURNS_OFF = "turnOffLeds turns all off";
const LEAVES_NONE = "renderLeds turns the rest off";
export const SHOWS_GUESS = "renderHistory shows the guess";
export const SHOWS_NUMBERS = "renderHistory shows the try and the score";
const SHOWS_LEDS = "renderHistory lights the score";
export const FILLS_ROW = "renderHistory replaces the whole top row";
export const SPARES_BOTTOM = "renderHistory leaves the bottom row alone";
export const LED_PARTS: readonly string[] = [
  LIGHTS,
  TURNS_OFF,
  LEAVES_NONE,
  SHOWS_LEDS,
  SHOWS_GUESS,
];

/** A student may light the LEDs one by one. */
const PATIENCE_MS = 1000;
const FULL_ROW: string = "_".repeat(16);
const SECRET = "9347";
/** No digit repeats, as that is getScore's test. In most, the hits are not the leftmost digits. */
const GUESSES: readonly string[] = "1234 5678 9012 0647 9436 7439 1256 4397 9348 1347".split(" ");
const SCORES: readonly Score[] = [0, 1, 2, 3, 4].flatMap((count) =>
  Array.from({ length: count + 1 }, (_, b) => ({ a: count - b, b })),
);

type Call = readonly [name: string, ...values: unknown[]];

/** Makes the calls, and gives the words for them. */
function make({ board }: Exam, ...calls: Call[]): string {
  const input = calls.map(([name, ...values]) => showCall(name, values)).join(", then ");
  for (const [name, ...values] of calls) {
    const file = name.startsWith("lcd") ? LCD_FILE : GAME_FILE;
    attempt(
      () => {
        board.call(file, name, [values]);
        board.play([PATIENCE_MS]);
      },
      () => input,
    );
  }
  return input;
}

function makeFirst(exam: Exam, ...calls: Call[]): string {
  switchOn(exam);
  return make(exam, ...calls);
}

function expectText(exam: Exam, input: string, column: number, row: "top" | "bottom"): void {
  const text = exam.board.screen[row];
  if (text.indexOf("Hi") !== column)
    fail(input, `"Hi" at column ${column} of the ${row} row`, show(text));
}

export const WRAPPER: readonly Part[] = [
  {
    title: PRINTS,
    cost: 1,
    run(exam): void {
      const input = makeFirst(exam, ["lcdPrint", "Hi"]);
      const { top, bottom } = exam.board.screen;
      if (!(top + bottom).includes("Hi")) fail(input, '"Hi" on the display', show(top));
    },
  },
  {
    title: "lcdSetCursor moves the cursor",
    cost: 1,
    after: [PRINTS],
    run: (exam) =>
      expectText(exam, makeFirst(exam, ["lcdSetCursor", 3, 1], ["lcdPrint", "Hi"]), 3, "bottom"),
  },
  {
    title: PRINTS_AT,
    cost: 1,
    after: [PRINTS, "lcdSetCursor moves the cursor"],
    run(exam): void {
      expectText(exam, makeFirst(exam, ["lcdPrintAt", 3, 1, "Hi"]), 3, "bottom");
      expectText(exam, make(exam, ["lcdPrintAt", 5, 0, "Hi"]), 5, "top");
    },
  },
  {
    title: "lcdClear clears",
    cost: 1,
    after: [PRINTS_AT],
    run(exam): void {
      const input = makeFirst(
        exam,
        ["lcdPrintAt", 0, 0, FULL_ROW],
        ["lcdPrintAt", 0, 1, FULL_ROW],
        ["lcdClear"],
      );
      const { top, bottom } = exam.board.screen;
      if (top + bottom !== "") fail(input, "a blank display", show(top || bottom));
    },
  },
];

function expectLeds({ board }: Exam, input: string, ...scores: Score[]): void {
  const [wanted, got] = [scores.map(describeScoreLeds), describeLeds(board.leds)];
  if (!wanted.includes(got)) fail(input, wanted[0], got);
}

/** By the board itself, so that it needs nothing of the student's. */
function setAllLeds({ board }: Exam, colour: string): void {
  board.call(
    BOARD_MODULE,
    "setLed",
    [0, 1, 2, 3].map((led) => [led, colour]),
  );
}

export const RENDER_LEDS: readonly Part[] = [
  {
    title: LIGHTS,
    cost: DEFAULT_WEIGHTS.renderLeds,
    run(exam): void {
      switchOn(exam);
      for (const score of SCORES) {
        setAllLeds(exam, "off");
        expectLeds(exam, make(exam, ["renderLeds", score.a, score.b]), score);
      }
    },
  },
  {
    title: TURNS_OFF,
    cost: 3,
    run: (exam) =>
      expectLeds(exam, makeFirst(exam, ["renderLeds", 2, 2], ["turnOffLeds"]), SCORES[0]),
  },
  {
    title: LEAVES_NONE,
    cost: 3,
    after: [TURNS_OFF],
    run(exam): void {
      switchOn(exam);
      for (const before of [
        [4, 0],
        [0, 4],
      ]) {
        for (const score of SCORES) {
          const input = make(exam, ["renderLeds", ...before], ["renderLeds", score.a, score.b]);
          expectLeds(exam, input, score);
        }
      }
    },
  },
];

/** Shows each entry of a whole game on a blank board, and hands it to `expect`. */
function showEntries(
  exam: Exam,
  expect: (input: string, guess: string, tryNumber: number) => void,
): void {
  const { tries } = exam.course;
  const history = Array.from({ length: tries }, (_, at) => GUESSES[at % GUESSES.length]);
  const entries: [string[], number][] = [
    ...[...GUESSES, SECRET].map((guess): [string[], number] => [[guess], 0]),
    ...history.map((_, at): [string[], number] => [history.slice(0, at + 1), at]),
  ];
  entries.push([history.slice(0, 2), 0], [history.slice(0, 3), 1]);
  switchOn(exam);
  for (const [guesses, entry] of entries) {
    setAllLeds(exam, "off");
    // What a row that is not replaced leaves behind is another part's fault.
    if (!exam.failed.has(PRINTS_AT)) make(exam, ["lcdPrintAt", 0, 0, " ".repeat(16)]);
    expect(make(exam, ["renderHistory", SECRET, guesses, entry]), guesses[entry], entry + 1);
  }
}

export const RENDER_HISTORY: readonly Part[] = [
  {
    title: SHOWS_GUESS,
    cost: DEFAULT_WEIGHTS.renderHistory,
    run: (exam) =>
      showEntries(exam, (input, guess) => {
        const { top } = exam.board.screen;
        if (!showsCode(top, guess)) fail(input, `the guess ${guess} on the top row`, show(top));
      }),
  },
  {
    title: SHOWS_NUMBERS,
    cost: 4,
    run: (exam) =>
      showEntries(exam, (input, guess, tryNumber) => {
        const { top } = exam.board.screen;
        const entries = acceptedScores(exam, SECRET, guess).map((score) => ({
          ...score,
          guess,
          tryNumber,
        }));
        if (!entries.some((entry) => showsEntry(top, entry, exam.course.tries)))
          fail(input, describeEntry(entries[0]), show(top));
      }),
  },
  {
    title: SHOWS_LEDS,
    cost: 4,
    after: [LIGHTS],
    run: (exam) =>
      showEntries(exam, (input, guess) => {
        // A win may have a light show.
        if (guess !== SECRET) expectLeds(exam, input, ...acceptedScores(exam, SECRET, guess));
      }),
  },
  {
    title: FILLS_ROW,
    cost: 1,
    after: [PRINTS_AT, "lcdClear clears"],
    run(exam): void {
      const entry: Call = ["renderHistory", SECRET, [GUESSES[0]], 0];
      makeFirst(exam, entry);
      const { top } = exam.board.screen;
      const input = makeFirst(exam, ["lcdPrintAt", 0, 0, FULL_ROW], entry);
      if (exam.board.screen.top !== top) fail(input, show(top), show(exam.board.screen.top));
    },
  },
  {
    title: SPARES_BOTTOM,
    cost: 1,
    after: [PRINTS_AT],
    run(exam): void {
      const input = makeFirst(
        exam,
        ["lcdPrintAt", 0, 1, FULL_ROW],
        ["renderHistory", SECRET, [GUESSES[0]], 0],
      );
      const { bottom } = exam.board.screen;
      if (bottom !== FULL_ROW) fail(input, `${show(FULL_ROW)} on the bottom row`, show(bottom));
    },
  },
];
