/** Reads and changes what a board has saved, just as its firmware would. */
import type { Store } from "../mcu-app/drivers/io.js";
import { type SavedForm, Saver } from "../mcu-app/storage/saver.js";

export function loadSaved<State>(store: Store, form: SavedForm<State>): State {
  return new Saver(store).load(form);
}

/** Says whether the store has taken it. */
export function changeSaved<State>(
  store: Store,
  form: SavedForm<State>,
  change: (saved: State) => State,
): boolean {
  const saver = new Saver(store);
  saver.save(form, change(saver.load(form)));
  while (saver.work());
  return saver.failures === 0 && !saver.isLocked;
}
