/** The wiring that a command goes by: a file's, or the target's default. */
import type { Wiring } from "../../mcu-app/drivers/wiring.js";
import { UsageError } from "../errors.js";
import { readUserFile } from "../files.js";
import { MEGABYTE } from "../read-file.js";
import { defaultWiringOf, describeTarget } from "./boards.js";
import { describeSparePins, findPinShortage, findWiringFaults } from "./check.js";
import { parseWiring } from "./parse.js";

const LARGEST_FILE_BYTES = MEGABYTE;

export function readWiring(path: string, target: string): Wiring {
  return parseWiring(readUserFile(path, "wiring file", LARGEST_FILE_BYTES), path, target);
}

/** The file's wiring, or with no file the target's default, where that fits. */
export function chooseWiring(path: string | undefined, target: string): Wiring {
  if (path !== undefined) return readWiring(path, target);
  const board = describeTarget(target);
  const wiring = defaultWiringOf(board);
  if (!board.lacksDefaultPins && findWiringFaults(wiring, board).length === 0) return wiring;
  throw new UsageError(
    findPinShortage(board, target) ??
      `the default wiring does not fit ${target}: give your own pins with --wiring FILE. Its ${board.chip.name} has ${describeSparePins(board)}; see which of them your board has.`,
  );
}
