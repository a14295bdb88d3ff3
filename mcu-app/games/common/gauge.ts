import {
  type Frame,
  freeze,
  repaint,
  SPRITE_HEIGHT,
  type Sprite,
  spriteOf,
} from "../../console/index.js";

const EMPTY_LINE = 0b01010;
const FULL_LINE = 0b01110;
export const GAUGE_LINES: number = 2 * SPRITE_HEIGHT;

/** By how many of its lines are full. */
export const GAUGE_CELLS: readonly Sprite[] = freeze(
  Array.from({ length: SPRITE_HEIGHT + 1 }, (_, full) =>
    spriteOf("|", new Array(SPRITE_HEIGHT).fill(EMPTY_LINE).fill(FULL_LINE, SPRITE_HEIGHT - full)),
  ),
);

/** A tube in the top two rows, which fills from below. It takes two glyphs. */
export class Gauge {
  readonly #top = spriteOf("|");
  readonly #bottom = spriteOf("|");
  #paintedLines = -1;

  /** `lines` is from 0 to `GAUGE_LINES`. */
  draw(frame: Frame, column: number, lines: number): void {
    if (lines !== this.#paintedLines) {
      this.#paintedLines = lines;
      repaint(this.#top, GAUGE_CELLS[Math.max(0, lines - SPRITE_HEIGHT)]);
      repaint(this.#bottom, GAUGE_CELLS[Math.min(SPRITE_HEIGHT, lines)]);
    }
    frame.drawSprite(column, 0, this.#top);
    frame.drawSprite(column, 1, this.#bottom);
  }
}
