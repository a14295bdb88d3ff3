const GOLDEN_RATIO_STEP = 0x9e3779b9 | 0;
const DRAW_RANGE = 1 << 30;

/** MurmurHash3's finaliser: each input bit flips about half of the output bits. */
function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b | 0);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35 | 0);
  return second ^ (second >>> 16);
}

/**
 * The project's own generator. `Math.random` repeats itself at every start of a Pico, and cannot
 * be seeded to give the same puzzle on every host.
 */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = scramble(seed | 0);
  }

  /** Mixes in something unpredictable, such as the time of a button's edge. */
  stir(noise: number): void {
    this.#state = scramble(this.#state ^ noise);
  }

  /** A seed for another generator. */
  seed(): number {
    return this.below(DRAW_RANGE);
  }

  /** A whole number from 0 to `limit - 1`, each equally likely. */
  below(limit: number): number {
    // No draw would ever do.
    if (!(limit >= 1 && limit <= DRAW_RANGE)) throw new RangeError(`cannot draw below ${limit}`);
    // Draws from the last, partial run of `limit` numbers would favour the low results.
    const fairRange = DRAW_RANGE - (DRAW_RANGE % limit);
    for (;;) {
      this.#state = (this.#state + GOLDEN_RATIO_STEP) | 0;
      const draw = scramble(this.#state) >>> 2;
      if (draw < fairRange) return draw % limit;
    }
  }
}
