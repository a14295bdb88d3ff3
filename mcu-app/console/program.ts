/** The seam between a host, such as a chip or a web page, and the program that it runs. */
import type { Clock, IoClasses, Store } from "../drivers/io.js";
import type { Wiring } from "../drivers/wiring.js";
import type { Game, Launch } from "./game.js";
import type { Status } from "./status.js";

export interface Host {
  readonly io: IoClasses;
  readonly clock: Clock;
  readonly store: Store;
  readonly wiring: Wiring;
  readonly launch?: Launch;
  /** Called at a quiet moment, so that no collection falls between a press and its answer. */
  readonly collectGarbage?: () => void;
  /** Told of an exception that the program has caught, and shows to the player. */
  readonly onError?: (error: unknown) => void;
}

/** A program on a board that is switched on. */
export interface Running {
  readonly status: Status;
  /** For a player who looks away: a round pauses, and all that is unsaved is written at once. */
  pause(): void;
}

export interface Program {
  /** Called at each power-on. */
  start(host: Host): Running;
  /** The games in its list. A student's program has none. */
  readonly games: readonly Game[];
  /** Whether the words on its display are somebody else's choice. */
  readonly hasFreeWording?: boolean;
}
