import type { Button } from "../drivers/buttons/buttons.js";
import type { Frame } from "./frame.js";

export type { Button };
export const ENTER = 5 satisfies Button;

/**
 * A finished gesture: a digit button, ENTER, or a chord with button 1. A digit button is negative
 * when it was held, for a screen that `takesLongPresses`.
 */
export type Key = 1 | 2 | 3 | 4 | -1 | -2 | -3 | -4 | "enter" | "older" | "newer" | "hint" | "menu";

/** The buttons that a keyboard's arrows press. */
export type Arrows = Readonly<Partial<Record<"left" | "up" | "down" | "right", Button>>>;

/** In characters: 16 by 2, or 20 by 4. */
export interface DisplaySize {
  readonly columns: number;
  readonly rows: number;
}

/** Where a screen must not be left unread, ENTER is ignored for this long. */
export const READING_MS = 800;

// The kinds have names because XS copies a string literal to RAM each time that it meets one.
export const BUSY = "busy";
export const ACTION = "action";

/** One thing on the display, and what the buttons do while it is there. Its `kind` says which. */
export type Screen = KeysScreen | BusyScreen | RealTimeScreen;

export function isForKeys(screen: Screen | undefined): screen is KeysScreen {
  return screen !== undefined && screen.kind !== BUSY && screen.kind !== ACTION;
}

/** Waits for keys. A screen that names no kind is one of these. */
export interface KeysScreen {
  readonly kind?: "keys";
  /** Fills in a blank frame. The console calls it whenever the screen may have changed. */
  draw(frame: Frame): void;
  press?(key: Key): void;
  /** Time passes, up to fifty times a second. True if the screen has to be drawn again. */
  advance?(elapsedMs: number): boolean;
  /** A menu has covered it, or the player has gone away. */
  pause?(): void;
  /** The menu that covered it has closed. */
  resume?(): void;
  /** A slice of work that may be needed later; false if there is none. */
  prepare?(): boolean;
  readonly arrows?: Arrows;
  /** Whether `press` gets the menu chord too. Otherwise that chord opens or closes the menu. */
  readonly takesMenuKey?: boolean;
  /** Whether a digit button waits to see if it is held. Otherwise all but button 1 act at once. */
  readonly takesLongPresses?: boolean;
  /** Whether an ENTER too many would cost something, so that a run of quick ones counts as one. */
  readonly guardsEnter?: boolean;
}

/** Works while the player waits, and keys wait too. `thinking` makes one. */
export interface BusyScreen {
  readonly kind: typeof BUSY;
  /** Gets the frame as the last screen left it, and not a blank one. */
  draw(frame: Frame): void;
  advance(elapsedMs: number): boolean;
  /** A slice of the work. The last one has to take this screen away. */
  think(): void;
  /** True if this key has ended the work, and so need not wait. `isSlow` after the first second. */
  breakOff?(key: Key, isSlow: boolean): boolean;
  readonly arrows?: Arrows;
  readonly takesLongPresses?: boolean;
}

/** Gets presses and releases in the place of keys, and is never held up. `Stage` is one. */
export interface RealTimeScreen {
  readonly kind: typeof ACTION;
  draw(frame: Frame): void;
  advance(elapsedMs: number): boolean;
  button(button: Button, isDown: boolean, agoMs: number): void;
  pause(): void;
  readonly arrows: Arrows | undefined;
  /** Nothing moves for a while yet, so the flash may be written after all. */
  readonly isStill: boolean;
  /** How soon `advance` is needed. */
  readonly dueInMs: number;
}

/** The screens that are open, as a stack: the top one is shown, and gets the keys. */
export interface Screens {
  readonly display: DisplaySize;
  /** Opens a screen over the top one. */
  push(screen: Screen): void;
  /** Closes the top screen. */
  pop(): void;
  /** Opens a screen in the place of the top one. */
  replace(screen: Screen): void;
}
