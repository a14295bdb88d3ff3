import type { BusyScreen } from "../screen.js";
import type { Gesture } from "./input.js";

/** After this long, a player who presses a button would rather not wait any more. */
const PATIENCE_MS = 1000;

/** Keys that were pressed while a screen was busy. They act as soon as it is done. */
export class TypeAhead {
  #keys: Gesture[] = [];
  #waitedMs = 0;

  /** Gives the keys that are waiting, as patience runs out: one of them may break the work off. */
  advance(elapsedMs: number): readonly Gesture[] | undefined {
    if (this.#waitedMs >= PATIENCE_MS) return undefined;
    this.#waitedMs += elapsedMs;
    return this.#waitedMs < PATIENCE_MS ? undefined : this.#keys.splice(0);
  }

  /** False for a key that opens a menu over the work: it may be work that never ends. */
  takes(key: Gesture, screen: BusyScreen): boolean {
    const isSlow = this.#waitedMs >= PATIENCE_MS;
    if (key === "games" || (key === "menu" && isSlow)) {
      this.end();
      return false;
    }
    // A key does not overtake those that are waiting.
    if (this.#keys.length === 0 && screen.breakOff?.(key, isSlow)) {
      this.end();
      return key !== "menu";
    }
    this.#keys.push(key);
    return true;
  }

  /** Ends the wait, and gives its keys. */
  end(): Gesture[] {
    const keys = this.#keys;
    this.#keys = [];
    this.#waitedMs = 0;
    return keys;
  }
}
