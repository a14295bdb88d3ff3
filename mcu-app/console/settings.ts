import type { LcdSize, LedPolarity } from "../drivers/wiring.js";
import type { Reader, Writer } from "../lib/bytes.js";
import { freeze } from "../lib/freeze.js";
import type { SavedForm, Saver } from "../storage/saver.js";
import type { DisplaySize } from "./screen.js";
import { LANGUAGES, type Language } from "./text.js";

// A saved record holds positions in these lists: add to their ends only.
const LCD_CHOICES = freeze([undefined, "16x2", "20x4"] as const);
const LED_CHOICES = freeze([undefined, "cathode", "anode"] as const);

const DISPLAY_SIZES = freeze({
  "16x2": { columns: 16, rows: 2 },
  "20x4": { columns: 20, rows: 4 },
});

export function displaySizeOf(size: LcdSize): DisplaySize {
  return DISPLAY_SIZES[size];
}

/** What the console knows of the board. */
export interface Hardware {
  readonly lcdSize: LcdSize;
  readonly ledPolarity: LedPolarity;
  readonly hasGreen: boolean;
  readonly hasBuzzer: boolean;
  lcdAddress(): number | undefined;
}

/** What the player has chosen for every game. */
export interface Choices {
  readonly language: Language;
  /** These two follow the wiring until the player chooses otherwise. */
  readonly lcdSize: LcdSize | undefined;
  readonly ledPolarity: LedPolarity | undefined;
  /** The number of the game that was played last, or 0. */
  readonly lastGame: number;
  readonly isMuted: boolean;
}

export const SAVED_CHOICES: SavedForm<Choices> = freeze<SavedForm<Choices>>({
  number: 0,
  fresh: {
    language: "en",
    lcdSize: undefined,
    ledPolarity: undefined,
    lastGame: 0,
    isMuted: false,
  },
  write(choices: Choices, out: Writer): void {
    out.choice(LANGUAGES, choices.language);
    out.choice(LCD_CHOICES, choices.lcdSize);
    out.choice(LED_CHOICES, choices.ledPolarity);
    out.number(choices.lastGame);
    out.flag(choices.isMuted);
  },
  read: (input: Reader): Choices => ({
    language: input.choice(LANGUAGES),
    lcdSize: input.choice(LCD_CHOICES),
    ledPolarity: input.choice(LED_CHOICES),
    lastGame: input.hasMore ? input.number() : 0,
    isMuted: input.hasMore && input.flag(),
  }),
});

/** The saved choices, under those of this run, under one that is on trial. */
export class Settings {
  readonly hardware: Hardware;
  current: Choices;
  readonly #saver: Saver;
  #saved: Choices;
  #forThisRun: Partial<Choices>;

  constructor(hardware: Hardware, saver: Saver, forThisRun: Partial<Choices>) {
    this.hardware = hardware;
    this.#saver = saver;
    this.#saved = saver.load(SAVED_CHOICES);
    this.#forThisRun = forThisRun;
    this.current = { ...this.#saved, ...forThisRun };
  }

  get lcdSize(): LcdSize {
    return this.current.lcdSize ?? this.hardware.lcdSize;
  }

  get display(): DisplaySize {
    return displaySizeOf(this.lcdSize);
  }

  get ledPolarity(): LedPolarity {
    return this.current.ledPolarity ?? this.hardware.ledPolarity;
  }

  change(change: Partial<Choices>): void {
    this.#saved = { ...this.#saved, ...change };
    this.#forThisRun = { ...this.#forThisRun, ...change };
    this.#saver.save(SAVED_CHOICES, this.#saved);
    this.tryOut({});
  }

  /** Applies a change without saving it, until the next call. */
  tryOut(change: Partial<Choices>): void {
    this.current = { ...this.#saved, ...this.#forThisRun, ...change };
  }

  /** For when the saver has forgotten everything. */
  reset(): void {
    this.#saved = SAVED_CHOICES.fresh;
    this.#forThisRun = {};
    this.tryOut({});
  }
}
