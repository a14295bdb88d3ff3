import { freeze } from "../lib/freeze.js";

/** A saved record holds positions in this list: add to its end only. */
export const LANGUAGES = freeze(["en", "sk", "cs"] as const);
export type Language = (typeof LANGUAGES)[number];

/**
 * Words for the display. They are translated only when they are drawn, so a change of language
 * reaches every screen. A plain string reads the same in every language.
 *
 * "\n" starts a new line, "\f" a paragraph that does not share a page unless it fits there whole,
 * and "~" is a space that no line ends at.
 */
export type Text =
  | string
  | readonly [english: string, slovak: string, czech: string]
  | ((language: Language) => Text);

/** Checks and freezes a table of texts. */
export function defineTexts<Key extends string>(
  table: Record<Key, Text>,
): Readonly<Record<Key, Text>> {
  return freeze(table);
}

export function translate(text: Text, language: Language): string {
  if (typeof text === "string") return text;
  if (typeof text === "function") return translate(text(language), language);
  const words = text[LANGUAGES.indexOf(language)];
  if (typeof words !== "string") throw new TypeError("a text is a string, or a list of three");
  return words;
}

const MARKS: readonly string[] = freeze(["%1", "%2", "%3", "%4"]);

/** English has two forms. Slovak and Czech have a third: 1 pokus, 2 to 4 pokusy, else pokusov. */
function withPlural(words: string, count: number): string {
  const open = words.indexOf("{");
  if (open < 0) return words;
  const close = words.indexOf("}", open);
  const forms = words.slice(open + 1, close).split("|");
  const form = count === 1 ? 0 : count >= 2 && count <= 4 ? 1 : forms.length - 1;
  return words.slice(0, open) + forms[form] + words.slice(close + 1);
}

/** Puts values in for %1 to %4, and for {one|few|many} the form that the first value calls for. */
export function fill(text: Text, ...values: (Text | number)[]): Text {
  return (language: Language): string => {
    let words = translate(text, language);
    for (let index = 0; index < values.length; index++) {
      const value = values[index];
      const isNumber = typeof value === "number";
      if (isNumber && index === 0) words = withPlural(words, value);
      const mark = MARKS[index];
      const at = words.indexOf(mark);
      const shown = isNumber ? value : translate(value, language);
      if (at >= 0) words = words.slice(0, at) + shown + words.slice(at + mark.length);
    }
    return words;
  };
}

function join(texts: readonly (Text | undefined)[], between: string): Text {
  return (language: Language): string => {
    let words: string | undefined;
    for (let index = 0; index < texts.length; index++) {
      const text = texts[index];
      if (text === undefined) continue;
      words = (words === undefined ? "" : words + between) + translate(text, language);
    }
    return words ?? "";
  };
}

/** Puts a text together once, for every language. At the top level, that is done at build time. */
export function fixed(text: Text): Text {
  return freeze([translate(text, "en"), translate(text, "sk"), translate(text, "cs")] as const);
}

/** One text under another. Those that are undefined are left out. */
export function lines(...texts: (Text | undefined)[]): Text {
  return join(texts, "\n");
}

/** As `lines`, but each text keeps to its own pages. */
export function paragraphs(...texts: (Text | undefined)[]): Text {
  return join(texts, "\f");
}
