import type { Launch } from "../../mcu-app/console/game.js";
import { type Choices, SAVED_CHOICES } from "../../mcu-app/console/settings.js";
import { MASTERMIND } from "../../mcu-app/games/mastermind/index.js";
import { finish } from "../../mcu-app/lib/task.js";
import { Journal } from "../../mcu-app/storage/journal.js";
import type { SavedRecord } from "../../mcu-app/storage/page.js";
import type { SharedSaves } from "../../sim/live/shared-saves.js";
import { Flash } from "../../sim/parts/flash.js";
import { changeSaved, loadSaved } from "../../sim/saved.js";
import { saveLaunch } from "../hosts/launch.js";
import { StateFile } from "./state-file.js";

function journalOf(flash: Flash): Journal {
  const journal = new Journal(flash);
  journal.load();
  return journal;
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** `kept`, with those fields that have changed from `before` to `after`. */
function withChanges<Fields extends object>(kept: Fields, before: Fields, after: Fields): Fields {
  const changes = Object.entries(after).filter(
    ([name, value]) => !isSame(value, before[name as keyof Fields]),
  );
  return { ...kept, ...Object.fromEntries(changes) };
}

/**
 * A real image gets a run's options as saved records, in a flash of its own. The state file takes
 * only what the firmware goes on to change there, so the options end with the run.
 */
export class ImageSaves implements SharedSaves {
  readonly #running: Flash;
  /** The running flash, as it was when its changes were last passed on. */
  readonly #before = new Flash();
  readonly #kept = new Flash();
  readonly #file: StateFile;
  readonly #launch: Launch;
  readonly #parts: Partial<Choices>;

  constructor(running: Flash, dir: string, launch: Launch, parts: Partial<Choices>) {
    this.#running = running;
    this.#file = new StateFile(this.#kept, dir);
    this.#launch = launch;
    this.#parts = parts;
    this.#load(launch);
  }

  get failure(): string | undefined {
    return this.#file.failure;
  }

  refresh(): boolean {
    if (!this.#file.refresh()) return false;
    this.#load({ language: this.#launch.language });
    return true;
  }

  #load(launch: Launch): void {
    const running = this.#running;
    running.onChange = undefined;
    running.bytes.set(this.#kept.bytes);
    saveLaunch(running, launch, this.#parts);
    this.#before.bytes.set(running.bytes);
    running.onChange = (): void => this.#passOn();
  }

  #passOn(): void {
    const old = journalOf(this.#before).records;
    const { records } = journalOf(this.#running);
    const changed = records.filter((record) => !old.some((known) => isSame(known, record)));
    // As the firmware reads back what it writes, undoing the write tells it of a failure.
    if (changed.every((record) => this.#keep(record))) this.#before.bytes.set(this.#running.bytes);
    else this.#running.bytes.set(this.#before.bytes);
  }

  #keep(record: SavedRecord): boolean {
    const [kept, before, running] = [this.#kept, this.#before, this.#running];
    // A reset leaves empty records, which hold no option.
    const number = record.bytes.length > 0 ? record.number : undefined;
    if (number === SAVED_CHOICES.number) {
      const [old, now] = [before, running].map((flash) => loadSaved(flash, SAVED_CHOICES));
      return changeSaved(kept, SAVED_CHOICES, (saved) => withChanges(saved, old, now));
    }
    if (number === MASTERMIND.number) {
      const [old, now] = [before, running].map((flash) => loadSaved(flash, MASTERMIND));
      return changeSaved(kept, MASTERMIND, (saved) => ({
        ...now,
        settings: withChanges(saved.settings, old.settings, now.settings),
      }));
    }
    try {
      finish(journalOf(kept).append([record]));
      return true;
    } catch {
      return false;
    }
  }
}
