/** All that an arcade game has to say about itself. */

import type { Random } from "../../lib/random.js";
import type { Task } from "../../lib/task.js";
import type { Action } from "../action.js";
import type { Game, Outcome } from "../game.js";
import type { DisplaySize } from "../screen.js";
import type { Sprite } from "../sprite.js";
import type { Text } from "../text.js";

/** Level 1 has difficulty 1, and so on. Later levels stay at this one. */
export const HARDEST = 10;

/** One level being played. It is drawn before its first step and after its last, too. */
export interface Play extends Action, Outcome {
  /** Why it was lost, or how well it was won, in up to 16 columns. Read when it is over. */
  readonly verdict?: Text;
}

/** A game that draws a thing smaller on a 16x2 gives that shape too. */
type LegendLine = readonly [shape: Sprite, meaning: Text, smallShape?: Sprite];

export interface Arcade<Level> extends Pick<Game, "name" | "title" | "help"> {
  /** Only a game under mcu-app/games/ needs one. */
  readonly number?: number;
  /** What the buttons do, in a line or two of 16 columns, shown before the start. */
  readonly buttons: Text;
  /** What the shapes are, in up to 14 columns each, shown after the buttons. */
  readonly legend?: readonly LegendLine[];

  /** Draws a level, quickly, with no chance but `random`'s. A play that needs more takes a seed. */
  generate(random: Random, difficulty: number, display: DisplaySize): Level;
  /** Whether a person can win the level. If not, another is drawn. */
  prove?(level: Level, display: DisplaySize): Task<boolean>;
  /** Allocates all that the round needs. */
  play(level: Level, display: DisplaySize): Play;
}
