/** What a board and its view send each other. It is plain JSON, so the two may run apart. */
import type { Language } from "../../mcu-app/console/text.js";
import type { Picture } from "../snapshot.js";

/** A finger is any name for what holds a button: a key, a pointer. Buttons count from 0. */
export type Gesture =
  | {
      readonly kind: "press";
      readonly finger: string;
      readonly button: number;
      readonly agoMs?: number;
    }
  | { readonly kind: "lift"; readonly finger: string }
  | { readonly kind: "liftAll" }
  /** A key of the keyboard: a character, or a browser's name for it. */
  | { readonly kind: "key" | "repeat"; readonly key: string; readonly finger?: string }
  /** A key of a script. */
  | { readonly kind: "play"; readonly key: string }
  | { readonly kind: "toggleLatch" }
  | { readonly kind: "power"; readonly isOn: boolean }
  /** The player can no longer see the board, and may never come back. */
  | { readonly kind: "leave" };

export interface Scene extends Picture {
  /** The display, as a player reads it. */
  readonly rows: string[];
  /** By button. */
  readonly pressed: boolean[];
  readonly isLatched: boolean;
  readonly hasPower: boolean;
  /** The buzzer's pitch, or 0. */
  readonly hertz: number;
  readonly isInAction: boolean;
  /** Whether holding a digit button means more than tapping it. */
  readonly takesLongPresses: boolean;
  readonly language: Language;
  /** To be shown beside the board, unless it is empty. */
  readonly message: string;
  /** That of the game that is open. */
  readonly title: string;
  /** The chords that get a button of their own, by their keys in a script. */
  readonly shortcuts: readonly { readonly label: string; readonly key: string }[];
}
