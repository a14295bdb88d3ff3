import {
  type Frame,
  freeze,
  repaint,
  SPRITE_WIDTH,
  type Sprite,
  spriteOf,
} from "../../console/index.js";

/** By how many dots wide they are. */
const PIECES: readonly Sprite[] = freeze(
  Array.from({ length: SPRITE_WIDTH + 1 }, (_, dots) => {
    const line = 0b11111 << (SPRITE_WIDTH - dots);
    return spriteOf(dots < SPRITE_WIDTH ? "-" : "=", [0, 0, line, line, line, line]);
  }),
);

/** A bar that grows to the right, a dot at a time. It takes a glyph, and all bars share one more. */
export class Bar {
  readonly #tip = spriteOf("-");

  /** As long as `part` is of `whole`, at `width` cells for all of it. Any part shows a dot. */
  draw(
    frame: Frame,
    column: number,
    row: number,
    width: number,
    part: number,
    whole: number,
  ): void {
    const dots = ((Math.max(0, part) * width * SPRITE_WIDTH + whole - 1) / whole) | 0;
    const cells = (dots / SPRITE_WIDTH) | 0;
    frame.repeatSprite(column, row, cells, PIECES[SPRITE_WIDTH]);
    if (dots % SPRITE_WIDTH === 0) return;
    repaint(this.#tip, PIECES[dots % SPRITE_WIDTH]);
    frame.drawSprite(column + cells, row, this.#tip);
  }
}
