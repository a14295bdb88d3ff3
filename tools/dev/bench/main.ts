/** `npm run bench [-- --json]` measures the release image in emulated time. docs/measurements.md has the method. */
import { Option } from "commander";
import { wholeNumber } from "../../cli/options.js";
import { newCommand, runCommand } from "../../cli/run.js";
import { UsageError } from "../../errors.js";
import { outputDir } from "../../files.js";
import { readBootRom } from "../../sdk/boot-rom.js";
import { type Build, buildImage } from "../../sdk/mcconfig.js";
import { type ActionOptions, timeActions } from "./action.js";
import { runProbe } from "./comparison.js";
import { timeBoots, timeDigitPresses, timeGuesses } from "./latency.js";
import { timeHardestWaits, timeHardPuzzle, timePacedHints } from "./lengths.js";
import { countIdleGarbage, measureFlash, measureXsMemory } from "./memory.js";
import { timeNoughtsMoves } from "./noughts.js";
import { timeBoardMoves, timeHints, timePuzzles } from "./thinking.js";
import { countErases } from "./wear.js";

/** One figure, or samples of which the worst counts. */
type Figures = Record<string, number | number[]>;

const TARGETS: Readonly<Record<string, number>> = {
  pressToDigitMs: 20,
  enterToScoreMs: 50,
  enterToScoreOn20x4Ms: 75,
  bootMs: 200,
  flashBytes: 1_000_000,
  xsMemoryBytes: 98_304,
  codesLeftMs: 50,
  boardMoveMs: 80,
  hintMs: 1000,
  hint3Ms: 1000,
  hint5Ms: 1500,
  hint6Ms: 5000,
  puzzleMs: 1000,
  noughtsMoveMs: 1000,
  idleCollections: 0,
  frameMs: 50,
  pressToActionMs: 40,
  droppedSteps: 0,
  playCollections: 0,
  playFlashWrites: 0,
};

const PARTS: Readonly<Record<string, (image: string, build: Build) => Figures>> = {
  digit: (image) => ({ pressToDigitMs: timeDigitPresses(image) }),
  enter: (image) => ({
    enterToScoreMs: timeGuesses(image, "16x2"),
    enterToScoreOn20x4Ms: timeGuesses(image, "20x4"),
  }),
  boot: (image) => ({ bootMs: timeBoots(image) }),
  size: (image, build) => ({
    flashBytes: measureFlash(image),
    xsMemoryBytes: measureXsMemory(build),
  }),
  hint(image: string): Figures {
    const { counts, suggestions } = timeHints(image);
    return { codesLeftMs: counts, hintMs: suggestions };
  },
  hint3: (image) => ({ hint3Ms: timeHardestWaits(image, 3) }),
  hint5: (image) => ({ hint5Ms: timeHardestWaits(image, 5) }),
  hint6: (image) => ({ hint6Ms: timeHardestWaits(image, 6) }),
  paced: (image) =>
    Object.fromEntries(
      [3, 4, 5, 6].map((length) => [`pacedHint${length}Ms`, timePacedHints(image, length)]),
    ),
  otherPuzzles: (image) =>
    Object.fromEntries(
      [3, 5, 6].map((length) => [`puzzle${length}Ms`, timeHardPuzzle(image, length)]),
    ),
  move: (image) => ({ boardMoveMs: timeBoardMoves(image) }),
  puzzle: (image) => ({ puzzleMs: timePuzzles(image) }),
  noughts: (image) => ({ noughtsMoveMs: timeNoughtsMoves(image) }),
  idle(image: string, build: Build): Figures {
    const { collections, allocations } = countIdleGarbage(build, image);
    return { idleCollections: collections, idleAllocations: allocations };
  },
  compare(_: string, build: Build): Figures {
    const times = runProbe(build);
    return {
      ...times,
      redrawRatio: times.sdkRedrawMs / times.redrawMs,
      digitRatio: times.sdkDigitMs / times.digitMs,
    };
  },
  wear: () => ({ erasesPer1000Games: countErases(1000), erasesPer1000PowerOns: countErases(1) }),
};

/** It has an image of its own. */
const ACTION_PART = "action";
const PART_NAMES: readonly string[] = [...Object.keys(PARTS), ACTION_PART];

function round(value: number): number {
  return Math.round(value * 10) / 10;
}

function formatRow(key: string, figure: Figures[string]): string {
  const samples = [figure].flat().sort((one, other) => one - other);
  const worst = Math.max(...samples);
  const spread =
    samples.length > 1 ? [round(samples[samples.length >> 1]), samples.length] : ["", ""];
  const verdict = key in TARGETS ? [TARGETS[key], worst <= TARGETS[key] ? "met" : "MISSED"] : [];
  return formatCells(key, [round(worst), ...spread, ...verdict]);
}

function formatCells(key: string, cells: readonly (string | number)[]): string {
  return (key.padEnd(24) + cells.map((cell) => String(cell).padStart(9)).join("")).trimEnd();
}

async function bench(chosen: string[], options: ActionOptions & { json?: boolean }): Promise<void> {
  const { json } = options;
  const unknown = chosen.find((part) => !PART_NAMES.includes(part));
  if (unknown)
    throw new UsageError(`there is no part "${unknown}"; choose from ${PART_NAMES.join(", ")}`);
  readBootRom();
  const build = { target: "pico", outDir: outputDir(undefined), isQuiet: true };
  let image: string | undefined;
  function measure(part: string): Figures | Promise<Figures> {
    if (part === ACTION_PART) return timeActions(build, options);
    image ??= buildImage(build).image;
    return PARTS[part](image, build);
  }
  const worst: Record<string, number> = {};
  if (!json) console.log(formatCells("emulated RP2040", ["worst", "median", "samples", "target"]));
  for (const part of chosen.length > 0 ? chosen : PART_NAMES) {
    for (const [key, figure] of Object.entries(await measure(part))) {
      worst[key] = round(Math.max(...[figure].flat()));
      if (!json) console.log(formatRow(key, figure));
    }
  }
  if (json) console.log(JSON.stringify(worst));
}

await runCommand(
  newCommand("bench")
    .argument("[parts...]", `only these: ${PART_NAMES.join(", ")}`)
    .option("--json", "print one object")
    .option("--game <name>", "for action: this game alone")
    .option(
      "--seconds <count>",
      "for action: how long each game is played",
      wholeNumber(1, 600),
      60,
    )
    .option("--level <number>", "for action: the level to start at", wholeNumber(1, 99), 7)
    .addOption(
      new Option("--lcd <size>", "for action: this display alone").choices(["16x2", "20x4"]),
    )
    .action(bench),
);
