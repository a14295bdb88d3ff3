/** What stands in for a character that has no glyph. */

const QUESTION_MARK = 0x3f;

/** From "À" to "ž", in Unicode's order. */
const FIRST_LATIN = 0xc0;
const PLAIN_LATIN: string =
  "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo/ouuuuyty" +
  "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL" +
  "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";
/** Romanian letters, and what a word processor makes of spaces, dashes and quotation marks. */
const OTHERS = "ȘșȚț\u00a0–—‘’‚“”„";
const PLAIN_OTHERS = `SsTt --'''"""`;

/** Some editors save an accent as a character of its own, after its letter. It takes no cell. */
export function isLoneAccent(code: number): boolean {
  return code >= 0x300 && code <= 0x36f;
}

export function plainFormOf(code: number): number {
  const latinAt = code - FIRST_LATIN;
  if (latinAt >= 0 && latinAt < PLAIN_LATIN.length) return PLAIN_LATIN.charCodeAt(latinAt);
  const otherAt = OTHERS.indexOf(String.fromCharCode(code));
  return otherAt < 0 ? QUESTION_MARK : PLAIN_OTHERS.charCodeAt(otherAt);
}
