import type { Frame } from "../console/frame.js";
import { BLUE, GREEN, LED_COUNT, lit, RED } from "../console/lights.js";
import { freeze } from "../lib/freeze.js";
import type { Random } from "../lib/random.js";
import type * as Board from "./board.js";
import type { Scheduler } from "./scheduler.js";

const BUTTONS: readonly Board.Button[] = freeze([1, 2, 3, 4, "enter"]);
const COLOURS: Readonly<Record<string, number>> = freeze({
  off: 0,
  red: RED,
  green: GREEN,
  blue: BLUE,
});
const LARGEST_LIMIT: number = 2 ** 30;

/** As much of a frame as a student's program draws on. */
export type Canvas = Pick<Frame, "columns" | "rows" | "leds" | "clear"> & {
  drawText(column: number, row: number, text: string): number;
};

/** What the board's functions read and write. The runtime carries it to and from the drivers. */
export interface BoardState {
  readonly frame: Canvas;
  /** Buttons 1 to 4, then ENTER. */
  readonly isDown: readonly boolean[];
  isLcdStarted: boolean;
  hasDrawn: boolean;
}

function refuse(what: string, wanted: string, value: unknown): never {
  const shown = typeof value === "string" ? `"${value}"` : String(value);
  throw new RangeError(`${what} is ${wanted}, not ${shown}`);
}

function demandWhole(what: string, value: number, lowest: number, highest: number): void {
  if (Number.isInteger(value) && value >= lowest && value <= highest) return;
  refuse(what, `a whole number from ${lowest} to ${highest}`, value);
}

function createLcd(state: BoardState): typeof Board.lcd {
  const { frame } = state;
  let cursorColumn = 0;
  let cursorRow = 0;

  function setCursor(column: number, row: number): void {
    if (!state.isLcdStarted) throw new Error("lcd.start() has not been called");
    // Text may begin off either end of a row, which is one way to scroll it.
    if (!Number.isInteger(column)) refuse("a column", "a whole number", column);
    demandWhole("a row", row, 0, frame.rows - 1);
    cursorColumn = column;
    cursorRow = row;
  }

  function clear(): void {
    const { leds } = frame;
    setCursor(0, 0);
    frame.clear();
    frame.leds = leds;
    state.hasDrawn = true;
  }

  return {
    columns: frame.columns,
    rows: frame.rows,
    start(): void {
      state.isLcdStarted = true;
      clear();
    },
    clear,
    setCursor,
    print(text: string | number): void {
      setCursor(frame.drawText(cursorColumn, cursorRow, String(text)), cursorRow);
      state.hasDrawn = true;
    },
  };
}

/** The module that a student imports as "board". It checks its arguments, as nothing else will. */
export function createBoard(state: BoardState, scheduler: Scheduler, random: Random): typeof Board {
  const { frame } = state;
  return {
    lcd: createLcd(state),
    setLed(led: number, colour: Board.Colour): void {
      demandWhole("an LED", led, 0, LED_COUNT - 1);
      if (!Object.hasOwn(COLOURS, colour)) refuse("a colour", "off, red, green or blue", colour);
      frame.leds = (frame.leds & ~lit(led, RED | GREEN | BLUE)) | lit(led, COLOURS[colour]);
    },
    isPressed(button: Board.Button): boolean {
      const index = BUTTONS.indexOf(button);
      if (index < 0) refuse("a button", '1, 2, 3, 4 or "enter"', button);
      return state.isDown[index];
    },
    wait(milliseconds: number): Promise<void> {
      if (typeof milliseconds !== "number" || Number.isNaN(milliseconds))
        refuse("a wait", "a number", milliseconds);
      return scheduler.wait(milliseconds);
    },
    random(limit: number): number {
      demandWhole("random's limit", limit, 1, LARGEST_LIMIT);
      return random.below(limit);
    },
  };
}
