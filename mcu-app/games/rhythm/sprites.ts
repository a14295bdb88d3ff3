import { freeze, SPRITE_HEIGHT, type Sprite, spriteOf } from "../../console/index.js";

export const STAR_LETTER = "*";
export const STAR_HEIGHT = 4;
const STAR: readonly number[] = freeze([0b00100, 0b11111, 0b01110, 0b01010]);
const FLOOR: readonly number[] = freeze([0, 0, 0, 0, 0, 0, 0, 0b11111]);
/** The line of a cell that a star's top is at when it stands on the floor. */
export const LANDED_TOP: number = SPRITE_HEIGHT - 1 - STAR_HEIGHT;

export const PAD: Sprite = spriteOf("_", FLOOR);

/** A cell with stars whose tops are at these lines, which may lie above it. */
function starsAt(tops: readonly number[], ground: readonly number[] = []): Sprite {
  const lines = FLOOR.map((_, line) =>
    tops.reduce((dots, top) => dots | (STAR[line - top] ?? 0), ground[line] ?? 0),
  );
  return spriteOf(STAR_LETTER, lines);
}

/** By the line of a star's top: its own cell, what juts into the cell below, and both in one cell. */
export const HEADS: readonly Sprite[] = freeze(FLOOR.map((_, top) => starsAt([top])));
export const TAILS: readonly Sprite[] = freeze(
  FLOOR.map((_, top) => starsAt([top - SPRITE_HEIGHT])),
);
export const PAIRS: readonly Sprite[] = freeze(
  FLOOR.map((_, top) => starsAt([top - SPRITE_HEIGHT, top])),
);
/** A pad with a star over it, by the dots that it has yet to fall. */
export const LANDINGS: readonly Sprite[] = freeze(
  FLOOR.slice(1).map((_, left) => starsAt([LANDED_TOP - left], FLOOR)),
);
