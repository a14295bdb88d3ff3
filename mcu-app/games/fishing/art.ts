import {
  freeze,
  ROW_OF_DOTS,
  SPRITE_WIDTH,
  type Sprite,
  sprite,
  spriteOf,
} from "../../console/index.js";

export const FISH_WIDTH = 9;

/** Wider than a cell, so these are lines of dots. It swims left, to the surface. */
const RISING_FISH: readonly number[] = freeze([
  0b001110001, //
  0b010111011,
  0b111111110,
  0b011111011,
  0b001110001,
]);

const DIVING_FISH: readonly number[] = freeze([
  0b100011100, //
  0b110111010,
  0b011111111,
  0b110111110,
  0b100011100,
]);

/** One picture for each dot of a cell. They are made when the firmware is built, and lie in flash. */
function atEachDot<Picture>(make: (dot: number) => Picture): readonly Picture[] {
  return freeze(Array.from({ length: SPRITE_WIDTH }, (_, dot) => make(dot)));
}

/** The two or three cells of a fish whose left end is at that dot of the first. */
function fishCells(lines: readonly number[], dot: number): Sprite[] {
  const count = Math.ceil((dot + FISH_WIDTH) / SPRITE_WIDTH);
  const placed = lines.map((line) => line << (count * SPRITE_WIDTH - FISH_WIDTH - dot));
  return Array.from({ length: count }, (_, cell) =>
    spriteOf("<o>"[cell], [
      0,
      0,
      ...placed.map((line) => line >> ((count - 1 - cell) * SPRITE_WIDTH)),
    ]),
  );
}

export const RISING: readonly Sprite[][] = atEachDot((dot) => fishCells(RISING_FISH, dot));
export const DIVING: readonly Sprite[][] = atEachDot((dot) => fishCells(DIVING_FISH, dot));

/** The lowest lines of the LCD's own "x", which fills the net. The rope is at the height of a "-". */
const MESH: readonly number[] = freeze([0b00100, 0b01010, 0b10001]);

/** A rim at that dot, with the mesh and the rope on these dots. Each line more would delay a frame. */
function rimCell(letter: string, dot: number, meshDots: number, ropeDots: number): Sprite {
  const rim = 0b10000 >> dot;
  return spriteOf(letter, [
    0,
    0,
    0,
    rim | ropeDots,
    ...MESH.map((mesh) => rim | (mesh & meshDots)),
  ]);
}

export const NET_LEFT: readonly Sprite[] = atEachDot((dot) =>
  rimCell("[", dot, ROW_OF_DOTS >> dot, ROW_OF_DOTS << (4 - dot)),
);
export const NET_RIGHT: readonly Sprite[] = atEachDot((dot) =>
  rimCell("]", dot, ROW_OF_DOTS << (4 - dot), 0),
);

/** For the legend, as is the net. */
export const FISH: Sprite = sprite(
  "<",
  `.....
   .....
   .##.#
   #.###
   #####
   .##.#
   .....
   .....`,
);

export const NET: Sprite = sprite(
  "U",
  `#...#
   #...#
   #.#.#
   ##.##
   #.#.#
   ##.##
   #.#.#
   .....`,
);

export const ANGLER: Sprite = sprite(
  "A",
  `.##..
   .##..
   .....
   .####
   .##..
   .##..
   #..#.
   #..#.`,
);

export const PULLING_ANGLER: Sprite = sprite(
  "A",
  `##...
   ##...
   .....
   #####
   .##..
   .##..
   #..#.
   #..#.`,
);
