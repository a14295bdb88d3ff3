/** The seam between the console and a game. docs/games.md explains it by example. */
import type { Random } from "../lib/random.js";
import type { SavedForm } from "../storage/saver.js";
import type { Screen, Screens } from "./screen.js";
import type { Entry } from "./screens/list.js";
import type { Language, Text } from "./text.js";

/** Lower numbers are kept for the games that come with the console. */
export const FIRST_USER_NUMBER = 100;
/** Those from here to that one are lent to games from users' own folders, which have none. */
export const FIRST_LENT_NUMBER = 50;
export const UNNUMBERED = -1;

/** How often to save a clock that is running. More often would wear the flash. */
export const SAVE_CLOCK_EVERY_MS = 2000;
/** The most that a power cut takes off such a clock: that, and a save that was under way. */
export const LOST_AT_A_CUT_MS: number = SAVE_CLOCK_EVERY_MS + 100;

/** All that a game may use. */
export interface Shell<State> extends Screens {
  /** The game's state. A new one that is only assigned is gone at a power cut: see `save`. */
  state: State;
  readonly random: Random;
  /** All the games, for a story that sets their `challenge`. Their states are out of its reach. */
  readonly games: readonly Game[];

  /** Makes this the state, and saves it in the background. There is room for 226 bytes at least. */
  save(state: State): void;
  /** Closes every screen, menus too, and shows this one. */
  show(screen: Screen): void;
  /** For an option that changes the game behind the menu: it is opened afresh when that closes. */
  reopen(): void;
}

/** The entries of a game's menu that the console provides. */
export interface UsualEntries {
  readonly goOn: Entry;
  readonly newGame: Entry;
  readonly howToPlay: Entry;
  readonly best: Entry;
  /** The board's own. */
  readonly settings: readonly Entry[];
}

/**
 * A game is its saved form and its screens. Its `number`, from 1 to 255, names its saved record,
 * and is never changed or used again. A state is a value: a move makes a new one.
 */
export interface Game<State = unknown> extends SavedForm<State> {
  /** As in `--game`. */
  readonly name: string;
  /** Up to 15 columns. */
  readonly title: Text;
  /** How to play. */
  readonly help: Text;
  /** In the place of "Welcome to" and its title, on a board that starts with it. */
  readonly welcome?: { readonly greeting: Text; readonly goal: Text };

  /** Whether a new game would throw some of the player's work away. */
  isUnderWay(state: State): boolean;
  /** The best result, in up to 15 columns. */
  best(state: State): Text;

  /** Its first screen: where the state left off, or else the start of a game. */
  open(shell: Shell<State>): Screen;
  /** The first screen of a new game. */
  restart(shell: Shell<State>): Screen;
  /** Entries for its menu, after "New game". */
  options?(shell: Shell<State>): Entry[];
  /** Its whole menu, in an order of its own. The console adds "More games" at the end. */
  menu?(shell: Shell<State>, usual: UsualEntries): Entry[];
  /** The state to start from, with a host's `Launch.setup`. */
  setUp?(state: State, setup: unknown): State;
  /** The state to start from with a host's `Launch.seed`, if its chance is not all `shell.random`'s. */
  withSeed?(state: State, seed: number): State;
  /**
   * One round for another game, which pushes this screen. It saves nothing. `onDecided` is told as
   * the round ends, which is the time to save. When the player has read the result, the screen
   * closes and `onOver` is told.
   */
  challenge?(
    screens: Screens,
    level: LevelName,
    onOver: (outcome: Outcome) => void,
    onDecided?: (outcome: Outcome) => void,
  ): Screen;
}

/** What a user's game.ts exports. The console numbers it, and fills in what it leaves out. */
export type OwnGame<State = undefined> = Pick<Game<State>, "name" | "title" | "help" | "open"> &
  Partial<Omit<Game<State>, "number">>;

export const LEVEL_NUMBERS = 0x10000;

/** These two give the same level on every host. */
export interface LevelName {
  /** From 1 to 10. */
  readonly difficulty: number;
  /** From 0, and below `LEVEL_NUMBERS`. */
  readonly number: number;
}

export interface Outcome {
  readonly isWon: boolean;
  readonly score: number;
}

/** What a host may fix for one run. A board fixes nothing. */
export interface Launch {
  /** Makes all chance in the run follow from this number alone. */
  readonly seed?: number;
  readonly language?: Language;
  /** A game's name, in the place of the last one played. */
  readonly game?: string;
  /** For that game's `setUp`. */
  readonly setup?: unknown;
  readonly skipsWelcome?: boolean;
}
