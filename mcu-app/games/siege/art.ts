import { type Sprite, sheet } from "../../console/index.js";

/** By kind: a soldier, a bow and a tank. The player's face right. */
export const OURS: readonly Sprite[] = sheet(
  "IST",
  `..#.. ##... .....
   .###. #.#.. .....
   ..#.. #..#. .####
   .#### ##### .##..
   #.#.. #..#. #####
   ..#.. #.#.. #####
   .#.#. ##... .#.#.
   .#.#. ..... .....`,
);

/** The board's face left, and stand on a bar. A gap over it keeps the shape clear. */
export const THEIRS: readonly Sprite[] = sheet(
  "ist",
  `..#.. ...## .....
   .###. ..#.# ####.
   ..#.. ##### ..##.
   ####. ..#.# #####
   ..#.# ...## #####
   .#.#. ..... .#.#.
   ..... ..... .....
   ##### ##### #####`,
);

/** By what is left of the wall. A tower is a row of dots lower for each hit. */
export const TOWERS: readonly Sprite[] = sheet(
  "_12345678",
  `..... ..... ..... ..... ..... ..... ..... ..... #.#.#
   ..... ..... ..... ..... ..... ..... ..... #.#.# #####
   ..... ..... ..... ..... ..... ..... #.#.# ##### #####
   ..... ..... ..... ..... ..... #.#.# ##### ##### ##.##
   ..... ..... ..... ..... #.#.# ##### ##### ##.## #####
   ..... ..... ..... #.#.# ##### ##### ##.## ##### #####
   ..... ..... #.#.# ##### ##### ##.## ##.## ##.## ##.##
   .#..# #.#.# ##### ##### ##.## ##.## ##.## ##.## ##.##`,
);
