/** What stands in the halls, and what crosses the display in a cutscene. */
import { freeze, type Sprite, sheet } from "../../../console/index.js";

/** Standing and striding. Strides differ in one row of dots, which is all that the bus then carries. */
export const BURGLAR: readonly Sprite[] = sheet(
  "@@",
  `.###. .###.
   .###. .###.
   ..#.. ..#..
   .###. .###.
   #.#.# #.#.#
   ..#.. ..#..
   .#.#. .#.#.
   .#.#. #...#`,
);

/** Facing left, in two strides, and then right. */
export const GUARD: readonly Sprite[] = sheet(
  "GGGG",
  `..##. ..##. .##.. .##..
   .###. .###. .###. .###.
   ..##. ..##. .##.. .##..
   ##### ##### ##### #####
   ..### ..### ###.. ###..
   ..### ..### ###.. ###..
   ..#.# ..#.# #.#.. #.#..
   .##.# ..### #.##. ###..`,
);

export const [BARREL, HIDING, BEAM, GATE_BARS, DOORWAY, STRONGBOX]: readonly Sprite[] = sheet(
  "U@-#DS",
  `..... .###. ..... ##### .###. #####
   ..... #.#.# ..... #.#.# #...# #...#
   ..... ##### ..... #.#.# #...# #.#.#
   ##### ..... #.#.# ##### #...# ##.##
   #...# ##### ..... #.#.# #..## #.#.#
   ##### ##### ..... #.#.# #...# #...#
   #...# ##### ..... ##### #...# #####
   .###. .###. ..... #.#.# ##### #...#`,
);

export const [CHEST_BOX, LEVER_UP, LEVER_DOWN, FLOOR_PLATE, WATCHDOG, PAINTING]: readonly Sprite[] =
  sheet(
    "c//_dP",
    `..... ..... ..... ..... ..... #####
   ..... ##... ..... ..... .#... #...#
   ..... ##... ..... ..... ##..# #.#.#
   ..... .#... ..... ..... ##..# #...#
   .###. ..#.. ...## ..... .#### #.#.#
   ##### ..#.. ..### ..... .#### #####
   ##.## .###. .##.. .###. .#..# #####
   ##### ##### ##### ##### .#..# .....`,
  );

/** In the order of the items' bits. */
export const ITEM_SPRITES: readonly Sprite[] = sheet(
  "ksY",
  `.###. ....# #...#
   .#.#. ...#. #...#
   .###. ..### .#.#.
   ..#.. .#### ..#..
   ..#.. ####. ..#..
   ..##. ###.. ..#..
   ..#.. .#... .#.##
   ..##. #.... ..###`,
);

export function spriteOfItem(item: number): Sprite {
  return ITEM_SPRITES[31 - Math.clz32(item)];
}

/** Whether a clue fits the dial; then the same, underlined. */
export const MARKS: readonly Sprite[] = sheet(
  "x+X*",
  `..... ..... ..... .....
   ..... ....# ..... ....#
   .#.#. ...## .#.#. ...##
   ..#.. #.##. ..#.. #.##.
   .#.#. ###.. .#.#. ###..
   ..... .#... ..... .#...
   ..... ..... ..... .....
   ..... ..... ##### #####`,
);

export const TRACTOR: readonly Sprite[] = sheet(
  "Oo",
  `####. .....
   #..#. ..#..
   #..#. ..#..
   ##### #####
   .#### #####
   #...# ..##.
   #...# .#..#
   .###. ..##.`,
);

const [TOWER, GATEHOUSE] = sheet(
  "HA",
  `#.#.# .....
   ##### .....
   ##### #.#.#
   ##.## #####
   ##.## #####
   ##### ##.##
   ##### #...#
   ##### #...#`,
);
export const CASTLE: readonly Sprite[] = freeze([TOWER, GATEHOUSE, TOWER]);

export const [DUMPLING, DUMPLING_ROLLED, BARON_WALKING, BARON_STRIDING]: readonly Sprite[] = sheet(
  "OOBB",
  `..... ..... .###. .###.
   .###. .###. .###. .###.
   ##### ##### ##### #####
   #.### ###.# .#.#. .#.#.
   ##### ##### .###. .###.
   ###.# #.### ##### #####
   ##### ##### .###. .###.
   .###. .###. .#.#. #...#`,
);
