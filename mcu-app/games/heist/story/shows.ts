/** The moving pictures of the cutscenes. The captions' Slovak and Czech are model-written. */
import { freeze, type Sprite, type Text, type Tune, tune } from "../../../console/index.js";
import {
  BARON_STRIDING,
  BARON_WALKING,
  BURGLAR,
  CASTLE,
  DUMPLING,
  DUMPLING_ROLLED,
  GUARD,
  STRONGBOX,
  TRACTOR,
  WATCHDOG,
} from "../art/sprites.js";

interface Actor {
  /** Rows of sprites, which take turns as it moves. */
  readonly poses: readonly (readonly Sprite[])[];
  /** Columns of a 16x2. What is beyond them is off the stage. */
  readonly from: number;
  readonly to: number;
}

export interface Show {
  readonly caption: Text;
  readonly durationMs: number;
  readonly tune: Tune;
  readonly actors: readonly Actor[];
}

const RUNNING = freeze([[BURGLAR[0]], [BURGLAR[1]]]);
const BARON = freeze([[BARON_WALKING], [BARON_STRIDING]]);
const TIPTOE: Tune = tune(160, "D4 - F4 - G#4 A4 -:2 D5 - A4 - G#4 F4 D4:2 - C#4 D4");
const GALLOP: Tune = tune(100, "E5 E5 G5 E5 A5 E5 A#5 B5 E5 E5 G5 E5 D5 B4 D5 E5 - E5 G5 A5 B5:3");
const HOMEWARD: Tune = tune(160, "D5 - F#5 - G5 A5 -:2 D6 - A5 - B5 G5 E5:2 F#5 E5 D5:4");

export const SHOWS = freeze<Record<"midnight" | "dumpling" | "baron" | "chase" | "home", Show>>({
  midnight: {
    caption: ["Midnight...", "O polnoci...", "O půlnoci..."],
    durationMs: 3400,
    tune: TIPTOE,
    actors: [
      { poses: [CASTLE], from: 13, to: 13 },
      { poses: [TRACTOR], from: -2, to: 10 },
    ],
  },
  dumpling: {
    caption: ["Rumble, rumble", "Niečo sa valí...", "Něco se valí..."],
    durationMs: 3000,
    tune: GALLOP,
    actors: [
      { poses: RUNNING, from: 6, to: 14 },
      { poses: [[DUMPLING], [DUMPLING_ROLLED]], from: -1, to: 13 },
    ],
  },
  baron: {
    caption: ["Footsteps...", "Kroky...", "Kroky..."],
    durationMs: 3200,
    tune: TIPTOE,
    actors: [
      { poses: RUNNING, from: 7, to: 4 },
      { poses: BARON, from: 16, to: 8 },
    ],
  },
  chase: {
    caption: ["To the window!", "K oknu!", "K oknu!"],
    durationMs: 3000,
    tune: GALLOP,
    actors: [
      { poses: [[STRONGBOX]], from: 15, to: 15 },
      { poses: RUNNING, from: 12, to: 0 },
      { poses: BARON, from: 16, to: 3 },
      {
        poses: [
          [GUARD[0], GUARD[1], WATCHDOG],
          [GUARD[1], GUARD[0], WATCHDOG],
        ],
        from: 19,
        to: 5,
      },
    ],
  },
  home: {
    caption: ["The End", "Koniec", "Konec"],
    durationMs: 4200,
    tune: HOMEWARD,
    actors: [
      { poses: [CASTLE], from: 0, to: 0 },
      { poses: BARON, from: 3, to: 3 },
      { poses: [TRACTOR], from: 5, to: 18 },
    ],
  },
});
