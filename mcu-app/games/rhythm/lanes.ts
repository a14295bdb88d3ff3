/** Draws four upright lanes, in the order of the buttons, and the stars that fall down them. */
import { type Frame, repaint, SPRITE_HEIGHT, type Sprite, spriteOf } from "../../console/index.js";
import { BEAT_SLOTS, type Chart, LANE_COUNT, SLOT_STEPS } from "./chart.js";
import {
  HEADS,
  LANDED_TOP,
  LANDINGS,
  PAD,
  PAIRS,
  STAR_HEIGHT,
  STAR_LETTER,
  TAILS,
} from "./sprites.js";
import { CROSS } from "./texts.js";

/** A button's digit, its pad, and a gap. */
const LANE_COLUMNS = 3;
const DIGITS = "1  2  3  4";
export const LANES_COLUMNS: number = LANE_COUNT * LANE_COLUMNS;
/** A star that has not been hit stays on its pad for this many steps more. */
const LINGER_STEPS = 1;

export function padColumn(lane: number): number {
  return lane * LANE_COLUMNS + 1;
}

/**
 * Stars that are whole beats apart stand alike in their cells, and share these. So those on the
 * beat and those off it never need more than six of the LCD's glyphs between them.
 */
class StarGlyphs {
  readonly head = spriteOf(STAR_LETTER);
  readonly tail = spriteOf(STAR_LETTER);
  readonly pair = spriteOf(STAR_LETTER);
  readonly landing = spriteOf(STAR_LETTER);
}

/** A repainted glyph stays in its cells, where another sprite would flash an old picture first. */
function place(frame: Frame, column: number, row: number, glyph: Sprite, picture: Sprite): void {
  repaint(glyph, picture);
  frame.drawSprite(column, row, glyph);
}

export class Lanes {
  readonly #chart: Chart;
  readonly #glyphs: readonly StarGlyphs[] = [new StarGlyphs(), new StarGlyphs()];
  /** By lane: the row of the last star that was drawn in it. */
  readonly #headRows: number[] = new Array(LANE_COUNT).fill(0);

  constructor(chart: Chart) {
    this.#chart = chart;
  }

  /** A lane that has just been missed has a cross for its pad. */
  draw(frame: Frame, step: number, firstStar: number, missedLane: number | undefined): void {
    const { landings, lanes } = this.#chart;
    const padRow = frame.rows - 1;
    frame.drawText(0, padRow, DIGITS);
    this.#headRows.fill(padRow);
    for (let lane = 0; lane < LANE_COUNT; lane++) {
      if (lane === missedLane) frame.drawText(padColumn(lane), padRow, CROSS);
      else frame.drawSprite(padColumn(lane), padRow, PAD);
    }
    const sightSteps = padRow * SPRITE_HEIGHT + LANDINGS.length;
    for (let star = firstStar; star < landings.length; star++) {
      const stepsLeft = landings[star] - step;
      if (stepsLeft >= sightSteps) return;
      if (stepsLeft < -LINGER_STEPS) continue;
      const glyphs = this.#glyphs[((landings[star] / SLOT_STEPS) | 0) % BEAT_SLOTS];
      this.#drawStar(frame, glyphs, lanes[star], Math.max(0, stepsLeft));
    }
  }

  #drawStar(frame: Frame, glyphs: StarGlyphs, lane: number, dotsLeft: number): void {
    const column = padColumn(lane);
    const padRow = frame.rows - 1;
    const top = LANDED_TOP - dotsLeft;
    const row = padRow + (top >> 3);
    const line = top & (SPRITE_HEIGHT - 1);
    if (dotsLeft < LANDINGS.length)
      place(frame, column, padRow, glyphs.landing, LANDINGS[dotsLeft]);
    else if (line + STAR_HEIGHT > SPRITE_HEIGHT) {
      if (this.#headRows[lane] === row + 1) place(frame, column, row + 1, glyphs.pair, PAIRS[line]);
      else place(frame, column, row + 1, glyphs.tail, TAILS[line]);
    }
    if (row < padRow) place(frame, column, row, glyphs.head, HEADS[line]);
    this.#headRows[lane] = row;
  }
}
