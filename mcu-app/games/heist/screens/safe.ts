/** The dial, under the clues. Each clue has a mark that says whether the dialled code fits it. */
import {
  type Frame,
  fill,
  type Key,
  type KeysScreen,
  type Tune,
  TunePlayer,
  tune,
} from "../../../console/index.js";
import { MARKS } from "../art/sprites.js";
import type { Dialogue } from "../rules/dialogue.js";
import { STETHOSCOPE } from "../rules/hall.js";
import { FEES, type Heist, paying, queuing } from "../rules/heist.js";
import { CODE_LENGTH, fits, hasDigitTwice } from "../rules/safe.js";
import type { Speech } from "../story/line.js";
import { VAULT, WRONG_CODE } from "../story/lines.js";
import { dialogue } from "../story/scenes.js";
import type { Story } from "../story/story.js";
import { WORDS } from "../texts.js";
import { formatClue, lightsOf } from "./clue.js";
import { TalkScreen } from "./talk.js";

/** With its mark. */
const CLUE_COLUMNS = 10;
const UNDERLINED = 2;
const CLICK: Tune = tune(20, "C4");

export class SafeScreen implements KeysScreen {
  /** Each chord has a long press beside it, for one finger or one pointer. */
  readonly takesLongPresses = true;
  readonly #story: Story;
  readonly #rows: readonly string[];
  readonly #sound = new TunePlayer();
  #dialled: string;
  /** An ENTER that was meant for the talk tries it again, which must not cost a second fee. */
  #lastWrongCode: string | undefined;
  #shown = 0;

  constructor(story: Story) {
    this.#story = story;
    this.#rows = story.heist.clues.map(formatClue);
    this.#dialled = heardOf(story.heist).padEnd(CODE_LENGTH, "0");
  }

  draw(frame: Frame): void {
    const { heist } = this.#story;
    const height = frame.rows - 1;
    heist.clues.forEach((clue, at) => {
      const mark =
        MARKS[(fits(this.#dialled, clue) ? 1 : 0) + (at === this.#shown ? UNDERLINED : 0)];
      if (height === 1) {
        frame.drawSprite(CLUE_COLUMNS + at, 0, mark);
      } else {
        const end = frame.drawText(at < height ? 0 : CLUE_COLUMNS, at % height, this.#rows[at]);
        frame.drawSprite(end, at % height, mark);
      }
    });
    if (height === 1) frame.drawText(0, 0, this.#rows[this.#shown]);
    frame.bottom = fill(WORDS.code, heardOf(heist).padEnd(CODE_LENGTH, "?"), this.#dialled);
    frame.leds = lightsOf(heist.clues[this.#shown]);
    frame.tone = this.#sound.tone;
  }

  advance(elapsedMs: number): boolean {
    return this.#sound.advance(elapsedMs);
  }

  press(key: Key): void {
    const count = this.#rows.length;
    if (key === "enter") this.#tryCode();
    else if (key === "older" || key === -2) this.#shown = (this.#shown + count - 1) % count;
    else if (key === "newer" || key === -3) this.#shown = (this.#shown + 1) % count;
    else if (key === "hint" || key === -4) this.#listen();
    else if (key === -1) this.#say(dialogue().inOrder(VAULT, "score"));
    else if (key !== "menu")
      this.#setDigit(key - 1, String((Number(this.#dialled[key - 1]) + 1) % 10));
  }

  #setDigit(place: number, digit: string): void {
    this.#sound.play(CLICK);
    this.#dialled = this.#dialled.slice(0, place) + digit + this.#dialled.slice(place + 1);
  }

  #listen(): void {
    const { heist } = this.#story;
    if (heist.heard === CODE_LENGTH || (heist.bag & STETHOSCOPE) === 0) return;
    this.#story.save({ ...paying(heist, FEES.digit), heard: heist.heard + 1 });
    this.#setDigit(heist.heard, heist.code[heist.heard]);
  }

  #tryCode(): void {
    const story = this.#story;
    const { heist } = story;
    if (this.#dialled === heist.code) {
      story.goOn(queuing(heist, "getaway"));
    } else if (hasDigitTwice(this.#dialled)) {
      this.#say(dialogue().byId(VAULT, "twice"));
    } else {
      if (this.#dialled !== this.#lastWrongCode) story.save(paying(heist, FEES.wrongCode));
      this.#lastWrongCode = this.#dialled;
      this.#shown = Math.max(
        0,
        heist.clues.findIndex((clue) => !fits(this.#dialled, clue)),
      );
      this.#say(dialogue().atRandom(WRONG_CODE, story.shell.random));
    }
  }

  #say(talk: Dialogue<Speech>): void {
    const { shell } = this.#story;
    shell.push(new TalkScreen(talk, () => shell.pop()));
  }
}

function heardOf({ code, heard }: Heist): string {
  return code.slice(0, heard);
}
