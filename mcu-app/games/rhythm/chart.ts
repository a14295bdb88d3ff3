/** A level: a song, its speed, and which of its notes are stars, in which lanes. */
import { freeze, type Random } from "../../console/index.js";
import { SONGS } from "./songs.js";

export const LANE_COUNT = 4;
/** A star falls one dot a step, so a beat is one row of the display. */
export const SLOT_STEPS = 4;
export const BEAT_SLOTS = 2;
export const BEAT_STEPS: number = BEAT_SLOTS * SLOT_STEPS;
/** Four beats are counted in. */
export const LEAD_IN_SLOTS: number = 4 * BEAT_SLOTS;

export interface Chart {
  /** Its place in `SONGS`, and how often it is played. */
  readonly song: number;
  readonly verses: number;
  readonly stepMs: number;
  /** How far from a star's landing a press may be, early or late. */
  readonly goodMs: number;
  readonly perfectMs: number;
  /** By star: the step at which it lands, and its lane from 0. */
  readonly landings: readonly number[];
  readonly lanes: readonly number[];
}

/** By difficulty, from 1. The chances are in percent: that a note there is a star. */
const STEP_MS = freeze([80, 76, 72, 68, 65, 62, 59, 56, 53, 50]);
const WEAK_BEAT_CHANCE = freeze([15, 45, 80, 90, 100, 100, 100, 100, 100, 100]);
const OFF_BEAT_CHANCE = freeze([0, 0, 0, 25, 35, 50, 60, 65, 80, 100]);
const FIRST_SONG = freeze([0, 0, 0, 2, 2, 3, 4, 4, 5, 5]);
const SONG_CHOICE = 3;
const FIRST_WITH_TWO_VERSES = 5;

function chanceAt(slot: number, rank: number): number {
  if (slot % BEAT_SLOTS !== 0) return OFF_BEAT_CHANCE[rank];
  return slot % (2 * BEAT_SLOTS) === 0 ? 100 : WEAK_BEAT_CHANCE[rank];
}

/** The hand follows the tune: right as it rises, left as it falls, and back from the edge. */
function nextLane(random: Random, lane: number, rise: number, mayStay: boolean): number {
  if (rise === 0 && mayStay && random.below(2) === 0) return lane;
  const isRight = rise === 0 ? random.below(2) === 0 : rise > 0;
  const room = isRight ? LANE_COUNT - 1 - lane : lane;
  const move = room > 0 ? 1 + random.below(Math.min(2, room)) : -1 - random.below(LANE_COUNT - 1);
  return lane + (isRight ? move : -move);
}

export function drawChart(random: Random, difficulty: number): Chart {
  const rank = difficulty - 1;
  const first = FIRST_SONG[rank];
  const song = first + random.below(Math.min(SONG_CHOICE, SONGS.length - first));
  const verses = difficulty < FIRST_WITH_TWO_VERSES ? 1 : 2;
  const { pitches, starts } = SONGS[song];
  const landings: number[] = [];
  const lanes: number[] = [];
  let lane = random.below(LANE_COUNT);
  let lastPitch = pitches[0];
  let lastSlot = -BEAT_SLOTS;
  for (let slot = 0; slot < verses * pitches.length; slot++) {
    const inVerse = slot % pitches.length;
    if (!starts[inVerse] || random.below(100) >= chanceAt(slot, rank)) continue;
    // Two stars less than a beat apart would touch in one lane.
    lane = nextLane(random, lane, pitches[inVerse] - lastPitch, slot - lastSlot >= BEAT_SLOTS);
    landings.push((LEAD_IN_SLOTS + slot) * SLOT_STEPS);
    lanes.push(lane);
    lastPitch = pitches[inVerse];
    lastSlot = slot;
  }
  const stepMs = STEP_MS[rank];
  return {
    song,
    verses,
    stepMs,
    goodMs: 150 - 7 * rank,
    perfectMs: 60 - 3 * rank,
    landings,
    lanes,
  };
}
