import { SPRITE_HEIGHT, type Sprite } from "../sprite.js";
import { ACCENT_SPRITES } from "./accents.js";

const SLOT_COUNT = 8;
export const NO_SLOT = -1;

export interface GlyphMemory {
  setGlyph(slot: number, dots: Uint8Array): void;
}

function isAccent(sprite: Sprite | undefined): boolean {
  return ACCENT_SPRITES.includes(sprite as Sprite);
}

/** Shares the LCD's eight custom glyphs out among sprites. A picture needs one more than an accent. */
export class Glyphs {
  /** A bit for each slot that is on the display. The others are free. */
  shown = 0;
  /** Set when an accent has lost its glyph, and so any row may have to change. */
  hasChangedRows = false;
  readonly #memory: GlyphMemory;
  readonly #sprites: (Sprite | undefined)[] = new Array(SLOT_COUNT).fill(undefined);
  /** A sprite's dots as two numbers, which XS compares much sooner than eight; and those of each slot. */
  readonly #dots = new Uint8Array(SPRITE_HEIGHT);
  readonly #halves = new Int32Array(this.#dots.buffer);
  readonly #sentHalves: number[] = new Array(2 * SLOT_COUNT).fill(Number.NaN);
  #nextSlot = 0;
  /** An accent has lost its glyph to the pictures that are on show. */
  #isCrowded = false;

  constructor(memory: GlyphMemory) {
    this.#memory = memory;
  }

  /** The slot of a sprite that has one already. */
  find(sprite: Sprite): number {
    return this.#sprites.indexOf(sprite);
  }

  /** Gives a sprite a slot, unless they have run out. The sprites of `kept` keep theirs. */
  load(sprite: Sprite, kept?: readonly (Sprite | undefined)[]): number {
    const sprites = this.#sprites;
    const known = sprites.indexOf(sprite);
    if (known !== NO_SLOT) return known;
    // Otherwise an accent would come and go with every blink of a picture.
    if (this.#isCrowded && isAccent(sprite)) {
      this.#isCrowded = this.#findShown(false) !== NO_SLOT;
      if (this.#isCrowded) return NO_SLOT;
    }
    // The slots take turns, so that the glyphs of a text's other pages stay loaded.
    for (let tried = 0; tried < SLOT_COUNT; tried++) {
      const slot = this.#nextSlot;
      this.#nextSlot = (slot + 1) % SLOT_COUNT;
      if (!(this.shown & (1 << slot)) && !kept?.includes(sprites[slot]))
        return this.#put(slot, sprite);
    }
    const slot = isAccent(sprite) ? NO_SLOT : this.#findShown(true);
    if (slot === NO_SLOT) return NO_SLOT;
    this.#isCrowded = true;
    this.hasChangedRows = true;
    return this.#put(slot, sprite);
  }

  /** Looks at the dots of these slots again, since a screen may have repainted a sprite. */
  refresh(slots: number): void {
    for (let slot = 0; slots >> slot !== 0; slot++) if (slots & (1 << slot)) this.#send(slot);
  }

  #put(slot: number, sprite: Sprite): number {
    this.#sprites[slot] = sprite;
    this.#send(slot);
    return slot;
  }

  #send(slot: number): void {
    const sprite = this.#sprites[slot] as Sprite;
    const sent = this.#sentHalves;
    this.#dots.set(sprite);
    const upper = this.#halves[0];
    const lower = this.#halves[1];
    if (upper === sent[2 * slot] && lower === sent[2 * slot + 1]) return;
    sent[2 * slot] = upper;
    sent[2 * slot + 1] = lower;
    this.#memory.setGlyph(slot, sprite);
  }

  /** The slot of an accent that is on show, or else of a picture. */
  #findShown(wantsAccent: boolean): number {
    for (let slot = 0; slot < SLOT_COUNT; slot++) {
      if (this.shown & (1 << slot) && isAccent(this.#sprites[slot]) === wantsAccent) return slot;
    }
    return NO_SLOT;
  }
}
