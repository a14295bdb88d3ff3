import { SPRITE_HEIGHT, type Sprite } from "../sprite.js";
import { ACCENT_SPRITES } from "./accents.js";

const SLOT_COUNT = 8;
/** Codes 8 to 15 show the custom glyphs, just as 0 to 7 do. */
const FIRST_CODE = 8;
export const LAST_GLYPH_CODE = 15;
export const NO_GLYPH = -1;
const NO_SLOT = -1;

export interface GlyphMemory {
  setGlyph(slot: number, dots: Uint8Array): void;
}

function isAccent(sprite: Sprite | undefined): boolean {
  return ACCENT_SPRITES.includes(sprite as Sprite);
}

/** Shares the LCD's eight custom glyphs out among sprites. A picture needs one more than an accent. */
export class Glyphs {
  readonly #memory: GlyphMemory;
  readonly #sprites: (Sprite | undefined)[] = new Array(SLOT_COUNT).fill(undefined);
  /** By slot: how many cells show it. A slot that none shows is free. */
  readonly #cellCounts: number[] = new Array(SLOT_COUNT).fill(0);
  /** Has every cell that shows this code, an accent's, released. */
  readonly #evict: (code: number) => void;
  /** A sprite's dots as two numbers, which XS compares much sooner than eight; and those of each slot. */
  readonly #dots = new Uint8Array(SPRITE_HEIGHT);
  readonly #halves = new Int32Array(this.#dots.buffer);
  readonly #sentHalves: number[] = new Array(2 * SLOT_COUNT).fill(Number.NaN);
  #nextSlot = 0;
  #lastSlot = 0;
  /** An accent has lost its glyph to the pictures that are on show. */
  #isCrowded = false;

  constructor(memory: GlyphMemory, evict: (code: number) => void) {
    this.#memory = memory;
    this.#evict = evict;
  }

  /** The code for one more cell of a sprite, if that has a glyph already. */
  share(sprite: Sprite): number {
    const sprites = this.#sprites;
    // A bar or a wall is one sprite many times over.
    const slot = sprites[this.#lastSlot] === sprite ? this.#lastSlot : sprites.indexOf(sprite);
    if (slot === NO_SLOT) return NO_GLYPH;
    this.#lastSlot = slot;
    this.#cellCounts[slot]++;
    return FIRST_CODE + slot;
  }

  /** A cell no longer shows this code. */
  release(code: number): void {
    this.#cellCounts[code - FIRST_CODE]--;
  }

  /** Gives a sprite a glyph, unless they have run out. The sprites of `kept` keep theirs. */
  load(sprite: Sprite, kept?: readonly (Sprite | undefined)[]): void {
    const sprites = this.#sprites;
    if (sprites[this.#lastSlot] === sprite || sprites.includes(sprite)) return;
    // Otherwise an accent would come and go with every blink of a picture.
    if (this.#isCrowded && isAccent(sprite)) {
      this.#isCrowded = this.#findShown(false) !== NO_SLOT;
      if (this.#isCrowded) return;
    }
    // The slots take turns, so that the glyphs of a text's other pages stay loaded.
    for (let tried = 0; tried < SLOT_COUNT; tried++) {
      const slot = this.#nextSlot;
      this.#nextSlot = (slot + 1) % SLOT_COUNT;
      if (this.#cellCounts[slot] > 0 || kept?.includes(sprites[slot])) continue;
      this.#put(slot, sprite);
      return;
    }
    const slot = isAccent(sprite) ? NO_SLOT : this.#findShown(true);
    if (slot === NO_SLOT) return;
    this.#isCrowded = true;
    this.#evict(FIRST_CODE + slot);
    this.#put(slot, sprite);
  }

  /** Looks at the dots of all that are on show, since a screen may have repainted a sprite. */
  refresh(): void {
    const counts = this.#cellCounts;
    for (let slot = 0; slot < SLOT_COUNT; slot++) if (counts[slot] > 0) this.#send(slot);
  }

  #put(slot: number, sprite: Sprite): void {
    this.#sprites[slot] = sprite;
    this.#lastSlot = slot;
    this.#send(slot);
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
      if (this.#cellCounts[slot] > 0 && isAccent(this.#sprites[slot]) === wantsAccent) return slot;
    }
    return NO_SLOT;
  }
}
