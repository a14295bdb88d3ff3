import { type Sprite, sheet, sprite } from "../../console/index.js";

export const HIKER: Sprite = sprite(
  "H",
  `.###.
   .#.#.
   .###.
   ..#..
   #####
   ..#..
   .#.#.
   .#.#.`,
);

export const HURT: Sprite = sprite(
  "X",
  `.....
   #.#.#
   .###.
   ##.##
   .###.
   #.#.#
   .....
   .....`,
);

/** A stag and a bear, facing right. They are stout, so as to stay whole across the gap between cells. */
export const BEASTS: readonly Sprite[] = sheet(
  "aa",
  `..#.#  .....
   ..###  ...#.
   ...##  .####
   #####  #####
   #####  #####
   ####.  ####.
   #..#.  ####.
   #..#.  #..#.`,
);

export const SNOW: Sprite = sprite(
  "#",
  `.....
   .#.#.
   #.#.#
   ##.##
   #.#.#
   .#.#.
   ##.##
   #.#.#`,
);

export const FIR: Sprite = sprite(
  "T",
  `..#..
   ..#..
   .###.
   .###.
   #####
   #####
   ..#..
   ..#..`,
);

export const HUT: Sprite = sprite(
  "A",
  `..#..
   .###.
   #####
   #...#
   #.#.#
   #.#.#
   #.#.#
   #####`,
);

/** For the legend alone: in the field these two are the LCD's own characters, and take no glyph. */
export const [GUST_SIGN, COIN_SIGN]: readonly Sprite[] = sheet(
  ">$",
  `.#...  ..#..
   ..#..  .####
   ...#.  #.#..
   ....#  .###.
   ...#.  ..#.#
   ..#..  ####.
   .#...  ..#..
   .....  .....`,
);
