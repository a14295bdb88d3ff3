import type { Button } from "../drivers/buttons/buttons.js";
import type { Frame } from "./frame.js";

export type { Button };
export const ENTER = 5 satisfies Button;

/**
 * A finished gesture: a digit button, ENTER, or a chord with button 1. A digit button is negative
 * when it was held, for a screen that `takesLongPresses`.
 */
export type Key = 1 | 2 | 3 | 4 | -1 | -2 | -3 | -4 | "enter" | "older" | "newer" | "hint" | "menu";

/** The buttons that a keyboard's arrows press in an action. With none given, 1 to 4 in this order. */
export type Arrows = Readonly<Partial<Record<"left" | "up" | "down" | "right", Button>>>;

/** Where a screen must not be left unread, ENTER is ignored for this long. */
export const READING_MS = 800;

/** One thing on the display, and what the buttons do while it is there. */
export interface Screen {
  /** Fills in a blank frame. The console calls it whenever the screen may have changed. */
  draw(frame: Frame): void;
  press?(key: Key): void;
  /** Time passes, up to fifty times a second: allocate nothing. True if it has to be drawn again. */
  advance?(elapsedMs: number): boolean;
  /** A menu has covered it, or the board has slept. Its time stands still meanwhile. */
  pause?(): void;
  /** A slice of work that may be needed later; false if there is none. */
  prepare?(): boolean;

  /** Whether `press` gets the menu chord too. Otherwise that chord opens or closes the menu. */
  readonly takesMenuKey?: boolean;
  /** For how much longer ENTER does nothing at all here. A script need not wait to press it again. */
  readonly ignoresEnterMs?: number;
  /** Whether a digit button waits to see if it is held. Otherwise all but button 1 act at once. */
  readonly takesLongPresses?: boolean;

  /** For screens/thinking.ts: a slice of work that the player waits for, and keys with it. */
  think?(): void;
  /** Whether `draw` gets the frame as the last screen left it, and not a blank one. */
  readonly keepsFrame?: boolean;
  /** True if a key has ended the thinking, and so need not wait. */
  breakOff?(key: Key): boolean;

  /** For action.ts: presses and releases come in the place of keys, and the flash is left alone. */
  button?(button: Button, isDown: boolean, agoMs: number): void;
  readonly arrows?: Arrows;
  /** Nothing moves for a while yet, so the flash may be written after all. */
  readonly isStill?: boolean;
  /** How soon `advance` is needed. */
  readonly dueInMs?: number;
}

/** The screens that are open, as a stack: the top one is shown, and gets the keys. */
export interface Screens {
  /** Opens a screen over the top one. */
  push(screen: Screen): void;
  /** Closes the top screen. */
  pop(): void;
  /** Opens a screen in the place of the top one. */
  replace(screen: Screen): void;
}
