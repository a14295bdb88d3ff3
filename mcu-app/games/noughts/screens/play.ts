/** The screens of a match, in the order that a player meets them. */
import {
  type Arrows,
  type Frame,
  fill,
  freeze,
  type Key,
  lines,
  paragraphs,
  READING_MS,
  SAVE_CLOCK_EVERY_MS,
  type Screen,
  type Shell,
  type Task,
  thinking,
} from "../../../console/index.js";
import { Match } from "../rules/match.js";
import { type State, withMatch } from "../saved.js";
import { TEXTS } from "../texts.js";
import { leadsOn, ledsOf } from "./leds.js";
import { drawMatch } from "./panel.js";
import { isDirect, View } from "./view.js";

const CURSOR_ARROWS: Arrows = freeze({ left: 1, up: 2, down: 3, right: 4 });
const SCROLL_ARROWS: Arrows = freeze({ up: 2, down: 3 });

function startMatch(shell: Shell<State>): void {
  shell.replace(matchScreen(shell, new Match(shell.state.setup, shell.random.seed())));
}

/** Shows the buttons and the goal. Any button starts. */
export function introScreen(shell: Shell<State>): Screen {
  const { setup } = shell.state;
  const { width, height, count, opponent, opponentFirst } = setup;
  const keys = isDirect(setup) ? fill(TEXTS.rowAndColumnKeys, height, width) : TEXTS.cursorKeys;
  const goal = opponent
    ? fill(TEXTS.youAre, opponentFirst ? "X" : "O", count)
    : fill(TEXTS.lineWins, count);
  return {
    draw(frame: Frame): void {
      frame.whole = paragraphs(keys, lines(goal, TEXTS.enterStarts));
    },
    press: (): void => startMatch(shell),
  };
}

export function matchScreen(shell: Shell<State>, match: Match): Screen {
  return nextScreen(shell, new View(match));
}

function nextScreen(shell: Shell<State>, view: View): Screen {
  if (view.match.isOver) return endScreen(shell, view);
  const search = view.match.think();
  return search ? thinkingScreen(shell, view, search) : turnScreen(shell, view);
}

function arrowsOf({ isDirect }: View): Arrows | undefined {
  return isDirect ? undefined : CURSOR_ARROWS;
}

function draw(frame: Frame, view: View): void {
  drawMatch(frame, view);
  frame.leds = ledsOf(view);
}

/** A save that says the clock stands has to be replaced as soon as it runs again. */
function saveMatch(shell: Shell<State>, view: View, isRunning: boolean): void {
  view.saveInMs = isRunning ? SAVE_CLOCK_EVERY_MS : 0;
  shell.save(withMatch(shell.state, view.match, isRunning));
}

/** Makes the move if the rules allow it, for a person or for the board. */
function move(shell: Shell<State>, view: View, cell: number | undefined): void {
  const { match } = view;
  view.row = undefined;
  if (cell === undefined) view.refusal = "offBoard";
  else if (!match.board.play(cell)) view.refusal = "taken";
  else {
    // The cursor follows the moves, so a board that scrolls shows where the opponent went.
    view.cursor = cell;
    saveMatch(shell, view, true);
    shell.replace(nextScreen(shell, view));
  }
}

function turnScreen(shell: Shell<State>, view: View): Screen {
  const { board, setup } = view.match;

  function saveClock(isRunning: boolean): void {
    if (shell.state.game) saveMatch(shell, view, isRunning);
  }

  function pressDirect(key: Key): void {
    if (typeof key !== "number") view.row = undefined;
    else if (view.row !== undefined) move(shell, view, board.cellAt(view.row, key - 1));
    else if (leadsOn(view, key - 1)) view.row = key - 1;
    else view.refusal = key > board.size.height ? "offBoard" : "taken";
  }

  function pressCursor(key: Key): void {
    if (key === "enter") move(shell, view, view.cursor);
    else
      view.moveCursor(Number(key === 3) - Number(key === 2), Number(key === 4) - Number(key === 1));
  }

  return {
    arrows: arrowsOf(view),
    draw: (frame: Frame): void => draw(frame, view),
    advance(elapsedMs: number): boolean {
      const hasChanged = view.advance(elapsedMs);
      view.saveInMs = Math.max(0, view.saveInMs - elapsedMs);
      // Only between two people do the clocks decide anything.
      if (view.saveInMs === 0 && !setup.opponent) saveClock(true);
      return hasChanged;
    },
    press(key: Key): void {
      view.wake();
      if (view.isDirect) pressDirect(key);
      else pressCursor(key);
    },
    pause: (): void => saveClock(false),
  };
}

function thinkingScreen(shell: Shell<State>, view: View, search: Task<number>): Screen {
  function onDone(cell: number): void {
    view.wake();
    view.isNews = view.isDirect;
    move(shell, view, cell);
  }
  return {
    ...thinking(search, onDone),
    arrows: arrowsOf(view),
    draw(frame: Frame): void {
      frame.clear();
      draw(frame, view);
    },
    advance(elapsedMs: number): boolean {
      // Nothing is drawn meanwhile: it would only make the move take longer.
      view.match.advance(elapsedMs);
      return false;
    },
  };
}

/** Buttons 2 and 3 scroll a tall board, and ENTER starts the next game. */
function endScreen(shell: Shell<State>, view: View): Screen {
  let readMs = 0;
  return {
    arrows: SCROLL_ARROWS,
    draw: (frame: Frame): void => draw(frame, view),
    advance(elapsedMs: number): boolean {
      if (readMs < READING_MS) readMs += elapsedMs;
      return view.advance(elapsedMs);
    },
    press(key: Key): void {
      view.wake();
      if (key === 2 || key === 3) view.scroll(key === 2 ? -1 : 1);
      else if (key === "enter" && readMs >= READING_MS) startMatch(shell);
    },
  };
}
