/** A look-alike of the Pico's pin log, as small and as coarse as the real one. */
import type { PinLog } from "../../mcu-app/drivers/io.js";
import type { Breadboard } from "./breadboard.js";

/** The words of an entry, in the order in which pico-pin-log.c writes them. */
const [LOG_TICKS, LOG_LEVELS, LOG_MOVED, LOG_IS_EXACT] = [0, 1, 2, 3];
const CAPACITY = 128;
const BURST_GAP_US = 2000;
const SHARED_ENTRY_US = 4000;
const PINS_PER_BANK = 32;

interface Change {
  readonly beganUs: number;
  atUs: number;
  isExact: boolean;
  levels: number;
  moved: number;
}

export class VirtualPinLog implements PinLog {
  readonly #board: Breadboard;
  readonly #ticksAt: (atUs: number) => number;
  readonly #changes: Change[] = [];
  readonly #stopListening: (() => void)[] = [];
  #levels = 0;
  #lastEdgeUs = Number.NEGATIVE_INFINITY;

  constructor(board: Breadboard, ticksAt: (atUs: number) => number) {
    this.#board = board;
    this.#ticksAt = ticksAt;
  }

  watch(pins: number): void {
    this.#board.pins.slice(0, PINS_PER_BANK).forEach((pin, number) => {
      const bit = 1 << number;
      if (!(pins & bit)) return;
      if (pin.level) this.#levels |= bit;
      this.#stopListening.push(pin.listen(() => this.#note(bit)));
    });
  }

  take(entry: Int32Array): boolean {
    const change = this.#changes.shift();
    entry[LOG_TICKS] = this.#ticksAt(change?.atUs ?? this.#board.clock.nowUs);
    entry[LOG_LEVELS] = change?.levels ?? this.#levels;
    entry[LOG_MOVED] = change?.moved ?? 0;
    entry[LOG_IS_EXACT] = Number(change?.isExact ?? true);
    return change !== undefined;
  }

  close(): void {
    for (const stop of this.#stopListening) stop();
  }

  #note(bit: number): void {
    const { nowUs } = this.#board.clock;
    const isInBurst = nowUs - this.#lastEdgeUs < BURST_GAP_US;
    this.#lastEdgeUs = nowUs;
    this.#levels ^= bit;
    const edge = { atUs: nowUs, levels: this.#levels };
    const last = this.#changes[this.#changes.length - 1];
    const isShareable = last && !last.isExact && nowUs - last.beganUs < SHARED_ENTRY_US;
    if ((isInBurst && isShareable) || this.#changes.length === CAPACITY) {
      Object.assign(last, edge, { isExact: false, moved: last.moved | bit });
    } else {
      this.#changes.push({ ...edge, beganUs: nowUs, isExact: !isInBurst, moved: bit });
    }
  }
}
