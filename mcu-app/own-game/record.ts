/**
 * A user's game has no number of its own, so it could not keep clear of another's. Its record begins
 * with its name instead, and each board gives it a number that is free there.
 */
import { FIRST_LENT_NUMBER, FIRST_USER_NUMBER } from "../console/game.js";
import type { Store } from "../drivers/io.js";
import { demand, Reader, type Writer } from "../lib/bytes.js";
import { Journal } from "../storage/journal.js";
import type { SavedForm } from "../storage/saver.js";

type Form = Omit<SavedForm<unknown>, "number">;

function writeName(name: string, out: Writer): void {
  out.number(name.length);
  for (let at = 0; at < name.length; at++) out.number(name.charCodeAt(at));
}

function readsName(name: string, input: Reader): boolean {
  if (input.number() !== name.length) return false;
  return name.split("").every((letter) => input.hasMore && input.number() === letter.charCodeAt(0));
}

function findNumber(name: string, store: Store): number {
  const journal = new Journal(store);
  try {
    journal.load();
  } catch {
    // The console cannot read the store either, and will write nothing to it.
  }
  const records = journal.records.filter(({ bytes }) => bytes.length > 0);
  let free: number | undefined;
  for (let number = FIRST_LENT_NUMBER; number < FIRST_USER_NUMBER; number++) {
    const record = records.find((other) => other.number === number);
    if (record && readsName(name, new Reader(record.bytes))) return number;
    if (!record && !journal.missing.includes(number)) free ??= number;
  }
  if (free === undefined) throw new Error("too many games have saved here: choose Settings, Reset");
  return free;
}

/** The form under which the game of this name is saved in this store. */
export function claimRecord(name: string, form: Form, store: Store): SavedForm<unknown> {
  return {
    number: findNumber(name, store),
    fresh: form.fresh,
    write(state: unknown, out: Writer): void {
      writeName(name, out);
      form.write(state, out);
    },
    read(input: Reader): unknown {
      demand(readsName(name, input), "name");
      return form.read(input);
    },
  };
}
