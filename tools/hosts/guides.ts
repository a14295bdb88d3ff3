/** Chooses what the page and the terminal say around the board. */
import type { Program } from "../../mcu-app/console/program.js";
import type { Status } from "../../mcu-app/console/status.js";
import { NEW_PROFILE, type Profile } from "../../mcu-app/games/mastermind/rules/profile.js";
import { type Guide, type GuideOf, usualGuide } from "../../sim/live/guide.js";
import { exerciseGuide, mastermindGuide } from "./mastermind-guide.js";

/** Importing the game itself would put all of it into the bundle of a student's program. */
const MASTERMIND_NUMBER = 1;

export function guideFor(program: Program): GuideOf {
  if (program.hasFreeWording) return exerciseGuide;
  return ({ game, state }: Status): Guide => {
    // A real image cannot be asked what it is playing.
    if (!game) return mastermindGuide(NEW_PROFILE);
    return game.number === MASTERMIND_NUMBER ? mastermindGuide(state as Profile) : usualGuide(game);
  };
}
