import { freeze } from "../../../lib/freeze.js";
import { DEFAULT_RULES, type Rules } from "./rules.js";

export interface Settings {
  readonly rules: Rules;
  /** Whether a submitted guess stays, to be edited into the next one. */
  readonly keepGuess: boolean;
  /** Whether it stays, and a long press also lowers a digit. */
  readonly quickKeys: boolean;
}

export const DEFAULT_SETTINGS: Settings = freeze({
  rules: DEFAULT_RULES,
  keepGuess: false,
  quickKeys: false,
});
