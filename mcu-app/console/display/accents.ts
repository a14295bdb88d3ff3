import { freeze } from "../../lib/freeze.js";
import { type Sprite, spriteOf } from "../sprite.js";
import type { Language } from "../text.js";

/** A letter, the letter to fall back on, and its rows of five dots in hex, from the top. */
const DRAWINGS: readonly string[] = freeze([
  "á a 02 04 0e 01 0f 11 0f 00",
  "ä a 0a 00 0e 01 0f 11 0f 00",
  "č c 0a 04 0e 10 10 11 0e 00",
  "ď d 03 03 0e 12 12 12 0e 00",
  "é e 02 04 0e 11 1f 10 0e 00",
  "ě e 0a 04 0e 11 1f 10 0e 00",
  "í i 02 04 00 0c 04 04 0e 00",
  "ĺ l 02 04 0c 04 04 04 0e 00",
  "ľ l 19 09 0a 08 08 08 1c 00",
  "ň n 0a 04 16 19 11 11 11 00",
  "ó o 02 04 0e 11 11 11 0e 00",
  "ô o 04 0a 00 0e 11 11 0e 00",
  "ŕ r 02 04 16 19 10 10 10 00",
  "ř r 0a 04 16 19 10 10 10 00",
  "š s 0a 04 0e 10 0e 01 1e 00",
  "ť t 09 09 1c 08 08 09 06 00",
  "ú u 02 04 11 11 11 13 0d 00",
  "ů u 04 0a 04 11 11 13 0d 00",
  "ý y 02 04 11 11 0f 01 0e 00",
  "ž z 0a 04 1f 02 04 08 1f 00",
  "Á A 02 04 0e 11 1f 11 11 00",
  "Č C 0a 04 0f 10 10 10 0f 00",
  "Ď D 0a 04 1e 11 11 11 1e 00",
  "Š S 0a 04 0f 10 0e 01 1e 00",
  "Ž Z 0a 04 1f 01 0e 10 1f 00",
]);

/** An accent's index is its place in this list of character codes. */
export const ACCENTS: readonly number[] = freeze(DRAWINGS.map((line) => line.charCodeAt(0)));

export const ACCENT_SPRITES: readonly Sprite[] = freeze(
  DRAWINGS.map((line) => {
    const [, bare, ...rows] = line.split(" ");
    return spriteOf(
      bare,
      rows.map((row) => Number(`0x${row}`)),
    );
  }),
);

export function accentSprite(character: number): Sprite | undefined {
  const at = ACCENTS.indexOf(character);
  return at < 0 ? undefined : ACCENT_SPRITES[at];
}

function spritesOf(letters: string): Sprite[] {
  return letters.split("").map((letter) => accentSprite(letter.charCodeAt(0)) as Sprite);
}

/** A glyph takes 4 ms to send, so those that are free keep a language's commonest accents. */
export const COMMON_ACCENTS: Readonly<Record<Language, readonly Sprite[]>> = freeze({
  en: [],
  sk: spritesOf("áíýčšťž"),
  cs: spritesOf("áíýěčšůž"),
});
