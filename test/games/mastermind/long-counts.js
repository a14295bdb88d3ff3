import { roundAfter } from "../../../tools/dev/bench/matches.js";

const RULES = { digits: 10, repeat: true, tries: 20, length: 5 };

/** Rounds whose secrets a board has no time to count, by what it says of them. */
export const CUT_SHORT = {
  about: roundAfter(RULES, "46949", ["79216", "35481"]),
  atLeast: roundAfter(RULES, "32256", "21430 78695 10342 78956 01234 68759 03124 58697".split(" ")),
};
