/** Waiting for the solver. Keys wait with it, but once it is slow, any button breaks it off. */
import {
  type BusyScreen,
  type Key,
  type KeysScreen,
  type Screens,
  type Task,
  thinking,
} from "../../../console/index.js";

/** Closes the top screen, and hands the key to the one beneath. ENTER only goes back. */
export function goBack(screens: Screens, beneath: Pick<KeysScreen, "press">, key: Key): void {
  screens.pop();
  if (key !== "enter") beneath.press?.(key);
}

/** A thinking screen to open over `beneath`. */
export function thinkingOver<Result>(
  screens: Screens,
  beneath: KeysScreen,
  task: Task<Result>,
  onDone: (result: Result) => void,
): BusyScreen {
  return {
    ...thinking(task, onDone),
    takesLongPresses: beneath.takesLongPresses,
    breakOff(key: Key, isSlow: boolean): boolean {
      if (isSlow) goBack(screens, beneath, key);
      return isSlow;
    },
  };
}
