/** What is solid hurts, and what is hollow is good. A log lies, and a branch hangs. */
import { type Sprite, sheet } from "../../console/index.js";
import { THING_LETTERS } from "./rules/track.js";

/** By pose, and then the other stride of a run. One letter for all saves sending it again. */
const POSE_LETTERS = "RRRRR";
export const OTHER_STRIDE = 4;

/** By thing: nothing, an acorn, a log, a branch, a tree. */
export const THINGS: readonly Sprite[] = sheet(
  THING_LETTERS,
  `.....  .....  .....  #####  ..#..
   .....  .....  .....  #####  ..#..
   .....  ..#..  .....  #.#.#  .###.
   .....  .#.#.  .....  #.#.#  .###.
   .....  .#.#.  .....  .....  #####
   .....  .#.#.  .###.  .....  #####
   .....  ..#..  #####  .....  ..#..
   .....  .....  #####  .....  ..#..`,
);

export const POSES: readonly Sprite[] = sheet(
  POSE_LETTERS,
  `..##.  #.#.#  .....  .....  ..##.
   ..##.  .###.  .....  #...#  ..##.
   .....  ..#..  .....  .#.#.  .....
   .###.  ##.##  .....  ..#..  .##..
   #.#.#  .....  .....  .#.#.  .###.
   ..#..  .....  ##...  #...#  ..#..
   .#.#.  .....  ##..#  .....  .##..
   #...#  .....  .####  .....  ..#..`,
);

/** The same, four dots high, for three lanes on two rows. */
export const SMALL_THINGS: readonly Sprite[] = sheet(
  THING_LETTERS,
  `.....  ..#..  .....  #####  ..#..
   .....  .#.#.  .....  #.#.#  .###.
   .....  .#.#.  .###.  #.#.#  #####
   .....  ..#..  #####  .....  ..#..`,
);

export const SMALL_POSES: readonly Sprite[] = sheet(
  POSE_LETTERS,
  `..#..  #.#.#  .....  #...#  ..#..
   #####  .###.  .....  .###.  #####
   .###.  .#.#.  ##...  .###.  .###.
   #...#  .....  .####  #...#  .#.#.`,
);

/** Two strides. Only the legs differ, which keeps it sharp on slow crystal and its bytes few. */
export const SQUIRRELS: readonly Sprite[] = sheet(
  "SS",
  `.....  .....
   ##...  ##...
   ##.#.  ##.#.
   ##.##  ##.##
   .#.#.  .#.#.
   .####  .####
   ..##.  .###.
   ..###  .#...`,
);
