/** Waiting for the solver. At five and six places that can take seconds, so any button breaks it off. */
import type { Key, Screen, Screens } from "../../../console/screen.js";
import { thinking } from "../../../console/screens/thinking.js";
import type { Task } from "../../../lib/task.js";
import { DEFAULT_RULES, type Rules } from "../rules/rules.js";

export function thinksLong(rules: Rules): boolean {
  return rules.length > DEFAULT_RULES.length;
}

/** Closes the top screen, and hands the key to the one beneath. ENTER only goes back. */
export function goBack(screens: Screens, beneath: Pick<Screen, "press">, key: Key): void {
  screens.pop();
  if (key !== "enter") beneath.press?.(key);
}

/** A thinking screen to open over `beneath`. With shorter codes, keys wait until it is done. */
export function thinkingOver<Result>(
  screens: Screens,
  beneath: Screen,
  rules: Rules,
  task: Task<Result>,
  onDone: (result: Result) => void,
): Screen {
  if (!thinksLong(rules)) return thinking(task, onDone);
  function breakOff(key: Key): boolean {
    goBack(screens, beneath, key);
    return true;
  }
  return { ...thinking(task, onDone, breakOff), takesLongPresses: beneath.takesLongPresses };
}
