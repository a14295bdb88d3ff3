/** All that passes between the marker and the engine that runs a student's code, as JSON. */

export type Request =
  /** With a secret, main() is called. With none, only the display is started. */
  | { kind: "start"; seed: number; secret?: string; watchesBuiltIns: boolean }
  /** A step is a number of milliseconds, or a button from 1 to 5 and whether it goes down. */
  | { kind: "play"; steps: readonly Step[] }
  /** One call for each list of values. */
  | { kind: "call"; file: string; name: string; calls: readonly (readonly unknown[])[] }
  /** Asks for `globals`. */
  | { kind: "inspect" };

export type Step = number | readonly [number, boolean];

export interface Screen {
  readonly top: string;
  readonly bottom: string;
  /** A pattern from console/lights.ts. */
  readonly leds: number;
}

export interface Variable {
  readonly file: string;
  readonly name: string;
}

export interface Crash {
  /** Such as "ps6/main.ts:7". */
  readonly place?: string;
  readonly reason: string;
  /** Whether it came from the top level of a file. */
  readonly isAtLoad: boolean;
}

export interface Reply {
  /** Each new state of the display and the LEDs. */
  screens: Screen[];
  /** What the calls gave, written as in a program. */
  results: string[];
  /** Of the games that have begun since the last reply, written the same way. */
  secrets: string[];
  /** Whether the last playGame has yet to return. */
  isPlaying: boolean;
  /** The variables that have changed since their files were loaded. */
  globals: Variable[];
  crash?: Crash;
}
