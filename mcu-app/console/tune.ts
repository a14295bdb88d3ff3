/** Tunes for the buzzer, written as text. A screen sounds one by setting `frame.tone`. */
import { freeze } from "../lib/freeze.js";

/** A letter's place in this is its semitone in the octave. */
const SCALE = "C.D.EF.G.A.B";
const A4_HERTZ = 440;
const A4_SEMITONE = 57;
/** Two notes of one pitch would run together without it. */
const GAP_MS = 20;

interface Note {
  /** 0 for a rest. */
  readonly hertz: number;
  readonly beats: number;
}

/** One at the top level is in flash. */
export interface Tune {
  readonly beatMs: number;
  readonly notes: readonly Note[];
}

/** The pitch of a note such as "A4" or "F#5", in octaves 3 to 7: a small buzzer has no others. */
export function hertzOf(name: string): number {
  const sharps = name[1] === "#" ? 1 : 0;
  const letter = name[0] === "." ? -1 : SCALE.indexOf(name[0]);
  const octave = Number(name.slice(1 + sharps));
  if (letter < 0 || !Number.isInteger(octave) || octave < 3 || octave > 7)
    throw new RangeError(`"${name}" is not a note from C3 to B7`);
  return Math.round(A4_HERTZ * 2 ** ((12 * octave + letter + sharps - A4_SEMITONE) / 12)) | 0;
}

function noteOf(word: string): Note {
  const [name, length = "1"] = word.split(":");
  const beats = Number(length);
  if (!Number.isInteger(beats) || beats < 1)
    throw new RangeError(`"${word}" does not last a whole number of beats`);
  return { hertz: name === "-" ? 0 : hertzOf(name), beats: beats | 0 };
}

/** Reads notes such as "C5 F#5 - G5:3", where "-" is a rest and ":3" makes a note three beats long. */
export function tune(beatMs: number, score: string): Tune {
  const words = score.split("\n").flatMap((line) => line.split(" "));
  return freeze({ beatMs, notes: words.filter((word) => word !== "").map(noteOf) });
}

/** What sounds at that time after the tune began: 0 before it, after it, and between two notes. */
export function toneAt({ beatMs, notes }: Tune, elapsedMs: number): number {
  let leftMs = -elapsedMs;
  for (let at = 0; at < notes.length && elapsedMs >= 0; at++) {
    const { hertz, beats } = notes[at];
    leftMs += beats * beatMs;
    if (leftMs > 0) return leftMs <= GAP_MS && notes[at + 1]?.hertz === hertz ? 0 : hertz;
  }
  return 0;
}

/** Plays one tune at a time, and allocates nothing. Draw it with `frame.tone = player.tone`. */
export class TunePlayer {
  tone = 0;
  #tune: Tune | undefined;
  #elapsedMs = 0;
  #lengthMs = 0;

  /** Breaks off any other. */
  play(next: Tune): void {
    this.#tune = next;
    this.#elapsedMs = 0;
    this.#lengthMs = 0;
    for (let at = 0; at < next.notes.length; at++)
      this.#lengthMs += next.notes[at].beats * next.beatMs;
    this.tone = toneAt(next, 0);
  }

  /** True if the tone has changed, so that the screen has to be drawn again. */
  advance(elapsedMs: number): boolean {
    if (!this.#tune || this.#elapsedMs >= this.#lengthMs) return false;
    const before = this.tone;
    this.#elapsedMs += elapsedMs;
    this.tone = toneAt(this.#tune, this.#elapsedMs);
    return this.tone !== before;
  }
}
