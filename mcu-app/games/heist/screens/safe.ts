/** The dial, under the clues. Each clue has a mark that says whether the dialled code fits it. */
import {
  buttonsCard,
  confirm,
  type Frame,
  fill,
  freeze,
  type Key,
  type KeysScreen,
  PHRASES,
  type Screen,
  type Tune,
  TunePlayer,
  tune,
} from "../../../console/index.js";
import { MARKS } from "../art/sprites.js";
import type { Dialogue } from "../rules/dialogue.js";
import { STETHOSCOPE } from "../rules/hall.js";
import { FEES, type Heist, hearing, paying, queuing } from "../rules/heist.js";
import { CODE_LENGTH, fits, hasDigitTwice } from "../rules/safe.js";
import type { Speech } from "../story/line.js";
import { AT_THE_DIAL, VAULT, WRONG_CODE } from "../story/lines.js";
import { dialogue } from "../story/scenes.js";
import type { Story } from "../story/story.js";
import { WORDS } from "../texts.js";
import { formatClue, lightsOf } from "./clue.js";
import { TalkScreen } from "./talk.js";

/** With its mark. */
const CLUE_COLUMNS = 10;
const UNDERLINED = 2;
const CLICK: Tune = tune(20, "C4");

const INTRODUCTION = freeze({
  title: WORDS.safe,
  buttons: WORDS.safeButtons,
  legend: [
    [MARKS[1], WORDS.fits],
    [MARKS[0], WORDS.fitsNot],
  ] as const,
});

/** The dial leaves no room for its buttons, so they come first, however the player got here. */
export function safeCard(story: Story): Screen {
  return buttonsCard(INTRODUCTION, PHRASES.enterGoesOn, () =>
    story.shell.replace(new SafeScreen(story)),
  );
}

class SafeScreen implements KeysScreen {
  /** Each chord has a long press beside it, for one finger or one pointer. */
  readonly takesLongPresses = true;
  readonly #story: Story;
  readonly #rows: readonly string[];
  readonly #sound = new TunePlayer();
  #dialled: string;
  /** Since the last try. Until then, an ENTER may have been meant for another screen, and costs nothing. */
  #hasDialled = false;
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
    else if (key === "hint" || key === -4) this.#offerDigit();
    else if (key === -1) this.#say(dialogue().inOrder(VAULT, "score"));
    else if (key !== "menu") this.#dial(key - 1);
  }

  #dial(place: number): void {
    this.#hasDialled = true;
    this.#setDigit(place, String((Number(this.#dialled[place]) + 1) % 10));
  }

  #setDigit(place: number, digit: string): void {
    this.#sound.play(CLICK);
    this.#dialled = this.#dialled.slice(0, place) + digit + this.#dialled.slice(place + 1);
  }

  /** A slow press on the dial comes here too, so nothing is paid before a yes. */
  #offerDigit(): void {
    const { shell, heist } = this.#story;
    const question = fill(WORDS.buyDigit, Math.min(heist.coins, FEES.digit));
    if ((heist.bag & STETHOSCOPE) === 0) this.#say(dialogue().byId(AT_THE_DIAL, "deaf"));
    else if (heist.heard === CODE_LENGTH) this.#say(dialogue().byId(AT_THE_DIAL, "heard"));
    else shell.push(confirm(shell, question, () => this.#listen()));
  }

  #listen(): void {
    const { heist } = this.#story;
    this.#story.save(hearing(heist));
    this.#setDigit(heist.heard, heist.code[heist.heard]);
    this.#hasDialled = false;
  }

  #tryCode(): void {
    const story = this.#story;
    const { heist } = story;
    if (this.#dialled === heist.code) {
      story.goOn(queuing(heist, "getaway"));
    } else if (!this.#hasDialled) {
      this.#say(dialogue().byId(VAULT, "dial"));
    } else if (hasDigitTwice(this.#dialled)) {
      this.#say(dialogue().byId(VAULT, "twice"));
    } else {
      story.save(paying(heist, FEES.wrongCode));
      this.#hasDialled = false;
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
