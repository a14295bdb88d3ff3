/** Traditional tunes, laid out in slots: a slot is half a beat. */
import { freeze, tune } from "../../console/index.js";

interface Song {
  /** By slot: what sounds in it, in hertz, or 0. */
  readonly pitches: Uint16Array;
  /** By slot: 1 where a note begins. */
  readonly starts: Uint8Array;
}

function song(score: string): Song {
  const pitches: number[] = [];
  const starts: number[] = [];
  // The level sets the tempo, so the tune needs none.
  for (const { hertz, beats: slots } of tune(0, score).notes) {
    for (let slot = 0; slot < slots; slot++) {
      pitches.push(hertz);
      starts.push(slot === 0 && hertz > 0 ? 1 : 0);
    }
  }
  return { pitches: new Uint16Array(pitches), starts: new Uint8Array(starts) };
}

/** From the calmest to the busiest. */
export const SONGS: readonly Song[] = freeze([
  // London Bridge
  song(`G5:3 A5 G5:2 F5:2  E5:2 F5:2 G5:4  D5:2 E5:2 F5:4  E5:2 F5:2 G5:4
        G5:3 A5 G5:2 F5:2  E5:2 F5:2 G5:4  D5:4 G5:4  E5:2 C5:6`),
  // Au clair de la lune
  song(`C5:2 C5:2 C5:2 D5:2  E5:4 D5:4  C5:2 E5:2 D5:2 D5:2  C5:6 -:2
        C5:2 C5:2 C5:2 D5:2  E5:4 D5:4  C5:2 E5:2 D5:2 D5:2  C5:8`),
  // Frère Jacques
  song(`C5:2 D5:2 E5:2 C5:2  C5:2 D5:2 E5:2 C5:2  E5:2 F5:2 G5:4  E5:2 F5:2 G5:4
        G5 A5 G5 F5 E5:2 C5:2  G5 A5 G5 F5 E5:2 C5:2  C5:2 G4:2 C5:4  C5:2 G4:2 C5:4`),
  // Kočka leze dírou
  song(`C5 D5 E5 F5 G5:2 G5:2  A5:2 A5:2 G5:4  A5:2 A5:2 G5:4
        F5 F5 F5 F5 E5:2 E5:2  D5:2 D5:2 G5:4  F5 F5 F5 F5 E5:2 E5:2  D5:2 D5:2 C5:4`),
  // Korobeiniki
  song(`E5:2 B4 C5 D5:2 C5 B4  A4:2 A4 C5 E5:2 D5 C5  B4:3 C5 D5:2 E5:2  C5:2 A4:2 A4:4
        D5:3 F5 A5:2 G5 F5  E5:3 C5 E5:2 D5 C5  B4:2 B4 C5 D5:2 E5:2  C5:2 A4:2 A4:4`),
  // Yankee Doodle
  song(`C6 C6 D6 E6 C6 E6 D6 G5  C6 C6 D6 E6 C6:2 B5:2  C6 C6 D6 E6 F6 E6 D6 C6
        B5 G5 A5 B5 C6:2 C6:2  A5 B5 A5 G5 A5 B5 C6:2  G5 A5 G5 F5 E5:2 G5:2
        A5 B5 A5 G5 A5 B5 C6 A5  G5 C6 B5 D6 C6:2 C6:2`),
  // The Sailor's Hornpipe
  song(`C6 B5  C6:2 C5:2 C5:2 G5 F5  E5 G5 C6 B5 C6 E6 D6 C6  D6:2 D5:2 D5:2 D6 C6
        B5 D6 G6 F#6 G6:2 A6 B6  C7 B6 A6 G6 A6 G6 F6 E6  F6 E6 D6 C6 C6 B5 A5 G5
        A5 C6 B5 D6 C6 E6 D6 F6  E6:2 C6:2 C6:2`),
]);
