/** The seam between the HD44780's commands and the chips that carry them over I2C. */
import type { Candidate } from "./candidate.js";

/** Commands and characters in one write: a row of 20 and its address, 11 ms on the slowest bus. */
export const MOST_TRANSFERS = 21;

/** Carries bytes to one display. Whatever touches the bus throws if the display does not answer. */
export interface Transport {
  /** How often the whole display is written over itself, to undo harm that no check can see. */
  readonly refreshEveryMs: number;
  /** Half of a command, for the start sequence. Only a display on four data wires has it. */
  queueNibble?(nibble: number): void;
  queueCommand(command: number): void;
  queueData(source: readonly number[], from: number, to: number): void;
  send(): void;
  /** Sends what ends in "return home", and learns from that how quick the LCD is, if it can. */
  sendAndTime?(): void;
  setBacklight(isOn: boolean): void;
  hasLostPower(): boolean;
  close(): void;
}

// The odds that a device is a display of some kind.
export const NO = 0;
/** Nothing speaks for it but its address. */
export const LAST_RESORT = 1;
export const FAINT = 2;
export const FAIR = 3;
/** It is tried at once; anything less waits until every address has been looked at. */
export const LIKELY = 4;

/** One kind of display, as the search sees it. A new kind is one of these, listed in search.ts. */
export interface DisplayKind {
  readonly addresses: readonly number[];
  /** Gives the odds, by reading alone if that can be done. It may throw if nothing answers. */
  judge(device: Candidate): number;
  /** Makes sure, with as few writes as will do, and takes the device over if it is a display. */
  claim(device: Candidate): Transport | undefined;
}

/** I2C sends a whole array, and a view of each length made as it is needed would be garbage. */
export function viewsOf(bytes: Uint8Array, step: number): Uint8Array[] {
  const views: Uint8Array[] = [];
  for (let length = step; length <= bytes.length; length += step) {
    views[length] = new Uint8Array(bytes.buffer, 0, length);
  }
  return views;
}
