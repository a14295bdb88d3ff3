/** The gauge lies across the display: the angler is at the surface, on the left. */

import { defineTexts, type Frame, repaint, SPRITE_WIDTH, spriteOf } from "../../console/index.js";
import { Bar } from "../common/bar.js";
import { GAUGE_LINES, Gauge } from "../common/gauge.js";
import { ANGLER, DIVING, FISH_WIDTH, NET_LEFT, NET_RIGHT, PULLING_ANGLER, RISING } from "./art.js";
import { DEEPEST, LANDED, type Pond } from "./pond.js";

const MARKS = defineTexts({ rope: "-", mesh: "x", scale: " 0m . . . 5m . . 10m", percent: "%" });

/** It repaints the LCD's eight glyphs, so that the fish and the net glide a dot at a time. */
export class Scene {
  readonly #fishCells = [spriteOf("<"), spriteOf("o"), spriteOf(">")];
  readonly #netLeft = spriteOf("[");
  readonly #netRight = spriteOf("]");
  readonly #angler = spriteOf("A");
  readonly #meter = new Gauge();
  readonly #bar = new Bar();
  #fish = RISING;
  /** As they are shown. */
  #fishDepth: number;
  #netDepth: number;
  #catch: number;

  constructor(pond: Pond) {
    this.#fishDepth = pond.fishDepth;
    this.#netDepth = pond.netDepth;
    this.#catch = pond.catch;
  }

  /** The fish and the rest move by turns: both at once would keep the bus too busy to answer a press in time. */
  follow(pond: Pond): void {
    if (pond.steps % 2 === 0 || pond.isOver) {
      this.#netDepth = pond.netDepth;
      this.#catch = pond.catch;
      return;
    }
    this.#fishDepth = pond.fishDepth;
    if (pond.fishSpeed !== 0) this.#fish = pond.fishSpeed > 0 ? DIVING : RISING;
  }

  draw(frame: Frame, pond: Pond): void {
    const { columns, rows } = frame;
    const isLarge = rows > 2;
    const fishRow = isLarge ? 1 : 0;
    const gaugeDots = (columns - (isLarge ? 1 : 2)) * SPRITE_WIDTH - 1;
    const { reach } = pond.level;
    this.#drawFish(frame, fishRow, dotOf(this.#fishDepth, gaugeDots) - (FISH_WIDTH >> 1));
    this.#drawNet(
      frame,
      fishRow + 1,
      dotOf(this.#netDepth - reach, gaugeDots),
      dotOf(this.#netDepth + reach, gaugeDots),
    );
    repaint(this.#angler, pond.isPulled ? PULLING_ANGLER : ANGLER);
    frame.drawSprite(0, fishRow + 1, this.#angler);
    if (isLarge) {
      frame.drawText(0, 0, MARKS.scale);
      this.#bar.draw(frame, 0, 3, columns - 5, this.#catch, LANDED);
      frame.drawNumber(columns - 4, 3, ((100 * this.#catch) / LANDED) | 0, 3);
      frame.drawText(columns - 1, 3, MARKS.percent);
    } else {
      const lines = ((GAUGE_LINES * this.#catch + (LANDED >> 1)) / LANDED) | 0;
      this.#meter.draw(frame, columns - 1, lines);
    }
  }

  #drawFish(frame: Frame, row: number, leftDot: number): void {
    const column = (leftDot / SPRITE_WIDTH) | 0;
    const cells = this.#fish[leftDot % SPRITE_WIDTH];
    for (let at = 0; at < cells.length; at++) {
      repaint(this.#fishCells[at], cells[at]);
      frame.drawSprite(column + at, row, this.#fishCells[at]);
    }
  }

  #drawNet(frame: Frame, row: number, leftDot: number, rightDot: number): void {
    const left = (leftDot / SPRITE_WIDTH) | 0;
    const right = (rightDot / SPRITE_WIDTH) | 0;
    repaint(this.#netLeft, NET_LEFT[leftDot % SPRITE_WIDTH]);
    repaint(this.#netRight, NET_RIGHT[rightDot % SPRITE_WIDTH]);
    frame.repeatCharacter(1, row, left - 1, MARKS.rope);
    frame.drawSprite(left, row, this.#netLeft);
    frame.repeatCharacter(left + 1, row, right - left - 1, MARKS.mesh);
    frame.drawSprite(right, row, this.#netRight);
  }
}

/** Counts from the display's left edge. The gauge starts in its second column. */
function dotOf(depth: number, gaugeDots: number): number {
  return SPRITE_WIDTH + (((depth * gaugeDots) / DEEPEST) | 0);
}
