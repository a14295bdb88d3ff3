/** The games: one line each. A new board starts with number 1, and the list goes by number. */

import { heistGame } from "./heist/index.js";
import { makeClues } from "./mastermind/clues.js";

export const HEIST = heistGame(makeClues);

export { CROSSING } from "./crossing/index.js";
export { FISHING } from "./fishing/index.js";
export { MASTERMIND } from "./mastermind/index.js";
export { NOUGHTS } from "./noughts/index.js";
export { REFLEX } from "./reflex/index.js";
export { RHYTHM } from "./rhythm/index.js";
export { RUNNER } from "./runner/index.js";
export { SIEGE } from "./siege/index.js";
