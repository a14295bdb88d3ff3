import { roundAfter } from "../../../tools/dev/bench/matches.js";

const RULES = { digits: 10, repeat: true, tries: 20, length: 5 };

/** A round whose secrets keep a board counting for most of a second. */
export const LONG_COUNT = roundAfter(RULES, "46949", ["79216", "35481"]);
