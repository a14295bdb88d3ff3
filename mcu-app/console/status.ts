import type { LcdSize, LedPolarity } from "../drivers/wiring.js";
import type { Game } from "./game.js";
import type { Arrows } from "./screen.js";
import type { Language } from "./text.js";

/** What a host that draws the board may know of the console. */
export interface Status {
  readonly language: Language;
  /** The parts that it is driving, a setting on trial included. */
  readonly lcdSize: LcdSize;
  readonly ledPolarity: LedPolarity;
  readonly isMenuOpen: boolean;
  /** Whether an action game is timing the buttons. */
  readonly isInAction: boolean;
  /** The buttons that a keyboard's arrows press, where the screen has named them. */
  readonly arrows?: Arrows;
  /** Whether holding a digit button means more than tapping it. */
  readonly takesLongPresses?: boolean;
  /** The games in the board's list, a user's own among them. */
  readonly games?: readonly Game[];
  /** The game that is open. A student's program has none. */
  readonly game?: Game;
  /** That game's state, which only those who know the game can read. */
  readonly state?: unknown;
}
