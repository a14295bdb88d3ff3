/** A dialogue, typed out beside the speaker's face. */
import {
  type Frame,
  type Key,
  type KeysScreen,
  lit,
  translate,
  wrap,
} from "../../../console/index.js";
import type { Dialogue, Line } from "../rules/dialogue.js";
import type { Speech } from "../story/line.js";
import { WORDS } from "../texts.js";

const TEXT_COLUMN = 3;
/** A face takes the LCD's other four glyphs. */
const MOST_ACCENTS = 4;
const TYPING_MS = 60;
const LETTERS_AT_A_TIME = 4;
/** Fingers that were busy a moment ago must not skip what follows. */
const DEAF_MS = 400;

function countAccents(words: string): number {
  return words.split("").filter((letter, at) => letter > "~" && words.indexOf(letter) === at)
    .length;
}

/** A page ends early where another line would bring too many accents. */
export function paginate(words: string, columns: number, rows: number): string[][] {
  const pages: string[][] = [];
  for (const paragraph of words.split("\f")) {
    let page: string[] | undefined;
    for (const row of wrap(paragraph, columns - TEXT_COLUMN)) {
      if (page && page.length < rows && countAccents(page.join("") + row) <= MOST_ACCENTS)
        page.push(row);
      else {
        page = [row];
        pages.push(page);
      }
    }
  }
  return pages;
}

/** ENTER turns a page before its time, and button 1 skips. Both callbacks have to take it away. */
export class TalkScreen implements KeysScreen {
  readonly #dialogue: Dialogue<Speech>;
  readonly #onDone: () => void;
  readonly #onSkip: () => void;
  #line: Line<Speech>;
  /** Laid out when they are first drawn, and again after a menu, which may change the language. */
  #pages: string[][] | undefined;
  #page = 0;
  #pageMs = 0;
  #shownMs = 0;
  #isTyping = true;

  constructor(dialogue: Dialogue<Speech>, onDone: () => void, onSkip: () => void = onDone) {
    const line = dialogue.take();
    if (!line) throw new RangeError("there is nothing to say");
    this.#dialogue = dialogue;
    this.#line = line;
    this.#onDone = onDone;
    this.#onSkip = onSkip;
  }

  draw(frame: Frame): void {
    const { speaker, words } = this.#line.text;
    const isLarge = frame.rows > 2;
    this.#pages ??= paginate(translate(words, frame.language), frame.columns, isLarge ? 3 : 2);
    const page = this.#pages[this.#page];
    const beats = 1 + ((this.#pageMs / TYPING_MS) | 0);
    let letters = beats * LETTERS_AT_A_TIME;
    for (let row = 0; row < page.length; row++) {
      if (letters > 0) frame.drawText(TEXT_COLUMN, row, page[row]);
      if (letters > 0 && letters < page[row].length)
        frame.drawText(TEXT_COLUMN + letters, row, WORDS.blank);
      letters -= page[row].length;
    }
    for (let cell = 0; cell < 4; cell++)
      frame.drawSprite(cell & 1, cell >> 1, speaker.face[cell >> 1][cell & 1]);
    if (isLarge) frame.drawText(0, frame.rows - 1, WORDS.talkKeys);
    this.#isTyping = letters < 0;
    frame.leds = lit(0, speaker.colour);
    if (this.#isTyping) frame.tone = speaker.hertz + (beats % 3) * (speaker.hertz >> 3);
  }

  advance(elapsedMs: number): boolean {
    if (!this.#pages) return false;
    const beat = (this.#pageMs / TYPING_MS) | 0;
    this.#pageMs += elapsedMs;
    this.#shownMs += elapsedMs;
    if (this.#pageMs * this.#pages.length < this.#line.durationMs)
      return this.#isTyping && beat !== ((this.#pageMs / TYPING_MS) | 0);
    this.#turnPage();
    return true;
  }

  press(key: Key): void {
    if (key === "enter") this.#turnPage();
    else if (key === 1 && this.#shownMs >= DEAF_MS) this.#onSkip();
  }

  pause(): void {
    this.#startLine(this.#line);
  }

  #turnPage(): void {
    this.#pageMs = 0;
    if (!this.#pages || ++this.#page < this.#pages.length) return;
    const line = this.#dialogue.take();
    if (line) this.#startLine(line);
    else this.#onDone();
  }

  #startLine(line: Line<Speech>): void {
    this.#line = line;
    this.#pages = undefined;
    this.#page = 0;
    this.#pageMs = 0;
  }
}
