import { BLUE, freeze, GREEN, RED, type Sprite, sheet } from "../../../console/index.js";

export interface Speaker {
  /** Two cells over two. */
  readonly face: readonly (readonly Sprite[])[];
  /** Of the LEDs, and of the buzzer's babble. */
  readonly colour: number;
  readonly hertz: number;
}

/** The four letters stand in for the face. */
function speaker(letters: string, colour: number, hertz: number, drawing: string): Speaker {
  const rows = drawing.split("\n");
  const top = sheet(letters.slice(0, 2), rows.slice(0, 8).join("\n"));
  const bottom = sheet(letters.slice(2), rows.slice(8).join("\n"));
  return freeze({ face: [top, bottom], colour, hertz });
}

export const GRAN: Speaker = speaker(
  "Gran",
  RED | BLUE,
  880,
  `....# #....
   ...## ##...
   .#### ####.
   ##### #####
   #.... ....#
   .###. .###.
   .#.## ##.#.
   .###. .###.
   #.... ....#
   #.... ....#
   #.#.. ..#.#
   #..## ##..#
   .#... ...#.
   ..### ###..
   ..... .....
   .#### ####.`,
);

export const YOU: Speaker = speaker(
  "Me()",
  BLUE,
  587,
  `....# #....
   ..### ###..
   .#### ####.
   .#### ####.
   .#... ...#.
   ##### #####
   ##..# #..##
   ##### #####
   .#... ...#.
   .#... .#.#.
   .#.## #..#.
   .#... ...#.
   ..### ###..
   .#### ####.
   ..... .....
   ##### #####`,
);

export const BARON: Speaker = speaker(
  "Brn.",
  RED,
  196,
  `..### ###..
   ..### ###..
   ..### ###..
   ##### #####
   .#... ...#.
   .#... ####.
   .#.#. #.##.
   .#... ####.
   #...# #...#
   #.### ###.#
   .###. .###.
   .#... ...#.
   ..#.# #.#..
   ...#. .#...
   .##.# #.##.
   ####. .####`,
);

export const SENTRY: Speaker = speaker(
  "Grd.",
  RED,
  262,
  `....# #....
   ..### ###..
   .###. .###.
   .#### ####.
   ##### #####
   #.... ....#
   #.##. .##.#
   #.... ....#
   #...# #...#
   #.... ....#
   #..## ##..#
   #.#.. ..#.#
   .#... ...#.
   ..### ###..
   ##### #####
   ####. .####`,
);

export const PARROT: Speaker = speaker(
  "Pol.",
  GREEN | BLUE,
  1568,
  `#.#.. .....
   .#### #....
   .#... .#...
   #..## ..##.
   #..## .####
   #.... .####
   #.... .##.#
   .#... .#..#
   .#... #....
   ###.. .#...
   ####. .#...
   ####. .#...
   ###.. #....
   ##### .....
   #.#.# .....
   ##### #####`,
);

export const RECIPE: Speaker = speaker(
  "Rcp.",
  RED | GREEN | BLUE,
  0,
  `##### ##...
   #.... .##..
   #.... .#.#.
   #.##. .####
   #.... ....#
   #.### ###.#
   #.... ....#
   #.### #...#
   #.### ###.#
   #.... ....#
   #..## .##.#
   #..## ###.#
   #...# ##..#
   #.... #...#
   #.... ....#
   ##### #####`,
);
