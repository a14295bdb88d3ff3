/** Everything that the benchmark measures, as cases that can run side by side. */
import { LANGUAGES } from "../../../mcu-app/console/text.js";
import { findActionGames, type PlayOptions, timeAction } from "./action.js";
import { runProbe } from "./comparison.js";
import type { Figures } from "./figures.js";
import type { ImageName } from "./images.js";
import { timeKitEdits } from "./kit.js";
import { timeBoots, timeDigitPresses, timeGuesses } from "./latency.js";
import { timeHardestWaits, timeHardPuzzle, timePacedHints } from "./lengths.js";
import { countIdleGarbage, measureFlash, measureXsMemory } from "./memory.js";
import { timeNoughtsMoves } from "./noughts.js";
import { timeBoardMoves, timeHints, timePuzzles } from "./thinking.js";
import { countClockErases, countErases } from "./wear.js";

export interface Case {
  /** Words between slashes. Any of them picks the case on the command line. */
  readonly name: string;
  /** The release's, unless given. */
  readonly image?: ImageName | "none";
  /** `--quick` leaves it out. */
  readonly isExtra?: boolean;
  measure(image: string, options: PlayOptions): Figures;
}

const SIZES = ["16x2", "20x4"] as const;
const SUFFIXES = { "16x2": "", "20x4": "On20x4" } as const;

const ANSWERS: readonly Case[] = [
  ...LANGUAGES.map((language) => ({
    name: `digit/${language}`,
    isExtra: language === "cs",
    measure: (image: string) => ({ pressToDigitMs: timeDigitPresses(image, language) }),
  })),
  ...SIZES.flatMap((size) =>
    LANGUAGES.map((language) => ({
      name: `enter/${size}/${language}`,
      measure: (image: string) => ({
        [`enterToScore${SUFFIXES[size]}Ms`]: timeGuesses(image, size, language),
      }),
    })),
  ),
  { name: "boot", measure: (image) => ({ bootMs: timeBoots(image) }) },
];

const THINKING: readonly Case[] = [
  {
    name: "hint",
    measure(image: string): Figures {
      const { counts, suggestions } = timeHints(image);
      return { codesLeftMs: counts, hintMs: suggestions };
    },
  },
  {
    name: "hint4",
    isExtra: true,
    measure: (image) => ({ hint4Ms: timeHardestWaits(image, 4) }),
  },
  { name: "move", isExtra: true, measure: (image) => ({ boardMoveMs: timeBoardMoves(image) }) },
  { name: "puzzle/4", isExtra: true, measure: (image) => ({ puzzleMs: timePuzzles(image) }) },
  ...[3, 5, 6].flatMap((length) => [
    {
      name: `hint${length}`,
      isExtra: length < 6,
      measure: (image: string) => ({ [`hint${length}Ms`]: timeHardestWaits(image, length) }),
    },
    {
      name: `puzzle/${length}`,
      isExtra: true,
      measure: (image: string) => ({ [`puzzle${length}Ms`]: timeHardPuzzle(image, length) }),
    },
  ]),
  ...[3, 4, 5, 6].map((length) => ({
    name: `paced/${length}`,
    isExtra: true,
    measure: (image: string) => ({ [`pacedHint${length}Ms`]: timePacedHints(image, length) }),
  })),
  {
    name: "noughts",
    isExtra: true,
    measure: (image) => ({ noughtsMoveMs: timeNoughtsMoves(image) }),
  },
];

const ACTIONS: readonly Case[] = (await findActionGames()).flatMap((entry) =>
  SIZES.map((size) => ({
    name: `action/${size}/${entry.game.name}`,
    image: "watched" as const,
    measure(image: string, options: PlayOptions): Figures {
      const { frameMs, pressMs, counts } = timeAction(image, entry, size, options);
      const suffix = SUFFIXES[size];
      return {
        [`frame${suffix}Ms`]: frameMs,
        [`pressToAction${suffix}Ms`]: pressMs,
        [`droppedSteps${suffix}`]: counts.droppedSteps,
        [`playCollections${suffix}`]: counts.collections,
        [`playFlashWrites${suffix}`]: counts.flashWrites,
        [`allocatingTurns${suffix}`]: counts.allocatingTurns,
      };
    },
  })),
);

const RESOURCES: readonly Case[] = [
  {
    name: "size",
    measure: (image) => ({ flashBytes: measureFlash(image), xsMemoryBytes: measureXsMemory() }),
  },
  { name: "idle", measure: countIdleGarbage },
  { name: "compare", image: "probe", isExtra: true, measure: runProbe },
  { name: "kit", image: "none", isExtra: true, measure: () => ({ kitEditMs: timeKitEdits() }) },
  {
    name: "wear",
    image: "none",
    isExtra: true,
    measure: () => ({
      erasesPer1000Games: countErases(1000),
      erasesPer1000PowerOns: countErases(1),
      ...countClockErases(),
    }),
  },
];

export const CASES: readonly Case[] = [...ANSWERS, ...THINKING, ...ACTIONS, ...RESOURCES];
