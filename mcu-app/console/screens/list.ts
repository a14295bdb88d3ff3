/** A list to step through: 2 goes up, 3 goes down, ENTER or 4 chooses, and 1 goes back. */
import { wrap } from "../display/pager.js";
import type { Frame } from "../frame.js";
import type { Key, KeysScreen, Screen, Screens } from "../screen.js";
import { lines, type Text, translate } from "../text.js";
import { TEXTS } from "../texts.js";

export interface Entry {
  /** Up to 15 columns. As a function, it can show a value that changes. */
  readonly label: Text;
  /** Explains the label, below it. */
  readonly note?: Text;
  choose?(): void;
  /** For a number that `choose` raises: what a long press of button 4 does. */
  lower?(): void;
}

export class ListScreen implements KeysScreen {
  readonly #screens: Screens;
  readonly #entries: readonly Entry[];
  readonly #footnote: Text | undefined;
  #selected = 0;

  /** The footnote follows the keys, on the bottom row. */
  constructor(screens: Screens, entries: readonly Entry[], footnote?: Text) {
    this.#screens = screens;
    this.#entries = entries;
    this.#footnote = footnote;
  }

  get takesLongPresses(): boolean {
    return this.#entries[this.#selected].lower !== undefined;
  }

  draw(frame: Frame): void {
    const entries = this.#entries;
    const selected = this.#selected;
    const height = frame.rows - 1;
    const first = Math.max(0, Math.min(selected - (height >> 1), entries.length - height));
    const { note, choose, lower } = entries[selected];
    frame.top = entries
      .slice(first, first + height)
      .map(
        ({ label }, row) =>
          (first + row === selected ? ">" : " ") + translate(label, frame.language),
      )
      .join("\n");
    const keys = choose ? TEXTS.menuKeys : TEXTS.listKeys;
    frame.bottom = lines(note, keys, lower && TEXTS.lowerKey, this.#footnote);
  }

  press(key: Key): void {
    const { choose, lower } = this.#entries[this.#selected];
    if (key === 1 || key === -1) this.#screens.pop();
    else if (key === 2 || key === -2 || key === "older") this.#move(-1);
    else if (key === 3 || key === -3 || key === "newer" || !choose) this.#move(1);
    else if (key === -4) lower?.();
    else if (key !== "hint") choose();
  }

  /** Moves the mark to an entry, counted from 0. */
  select(entry: number): void {
    this.#selected = entry;
  }

  #move(step: number): void {
    this.#selected = (this.#selected + step + this.#entries.length) % this.#entries.length;
  }
}

/** A text to read at one's own pace, a line at a time. It has the keys of a list. */
export function linesScreen(screens: Screens, text: Text, footnote?: Text): Screen {
  let list: ListScreen | undefined;
  return {
    draw(frame: Frame): void {
      // No language or display can be chosen while it is open, so it is laid out once.
      list ??= new ListScreen(
        screens,
        translate(text, frame.language)
          .split("\f")
          .flatMap((paragraph) => wrap(paragraph, frame.columns - 1))
          .map((label) => ({ label })),
        footnote,
      );
      list.draw(frame);
    },
    press: (key: Key): void => list?.press(key),
  };
}

/** For an entry that goes round some choices. A step of -1 goes back. */
export function nextOf<Choice>(choices: readonly Choice[], current: Choice, step = 1): Choice {
  return choices[(choices.indexOf(current) + step + choices.length) % choices.length];
}
