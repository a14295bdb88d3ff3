import { freeze } from "../../../console/index.js";
import type { Speaker } from "../art/speakers.js";
import type { Line } from "../rules/dialogue.js";

const GLANCE_MS = 900;
const LETTER_MS = 90;

export interface Speech {
  readonly speaker: Speaker;
  readonly words: readonly [english: string, slovak: string, czech: string];
}

export type Lines = readonly Line<Speech>[];

/** A line lasts as long as its longest translation takes to read. */
export function line(id: string, speaker: Speaker, ...words: Speech["words"]): Line<Speech> {
  const letters = Math.max(...words.map(({ length }) => length));
  return freeze({ id, text: { speaker, words }, durationMs: GLANCE_MS + LETTER_MS * letters });
}
