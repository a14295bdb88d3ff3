/** A level: the path through the wood, as a row of gates. A gate has one thing in each lane. */
import { freeze } from "../../../lib/freeze.js";
import type { Random } from "../../../lib/random.js";

export const LANE_COUNT = 3;
export const LIVES = 3;
/** The gates that the squirrel gains by each fall. */
export const FALL_GATES = 2;
/** How far the runner sees, in cells. */
export const SIGHT_CELLS = 10;
/** Any closer, and a third gate would be in sight: a 16x2 has glyphs for two. */
const LEAST_GAP_CELLS = 6;

export const NOTHING = 0;
export const ACORN = 1;
export const LOG = 2;
export const BRANCH = 3;
export const TREE = 4;
/** By thing. */
export const THING_LETTERS = ".oLBT";

/**
 * From the top lane down, and from easy to hard. None has both a log and a branch: on a 16x2 the
 * one would lie against the other, in the next lane.
 */
export const GATE_NAMES: readonly string[] = freeze(
  [
    "LLL BBB T.o o.T oT. .To",
    "TT. .TT LLo oBB T.T oLL BBo ToT",
    "TLL BBT LLT TBB LTL BTB TTo oTT",
    "TLT TBT TTL BTT LTT TTB",
  ].flatMap((names) => names.split(" ")),
);

export const GATES: readonly (readonly number[])[] = freeze(
  GATE_NAMES.map((name) => name.split("").map((letter) => THING_LETTERS.indexOf(letter))),
);

export interface Track {
  /** The time in which the wood moves on by a cell. */
  readonly stepMs: number;
  /** A jump or a slide clears a gate that is up to this many cells away. */
  readonly leapCells: number;
  /** The squirrel's head start, in gates. */
  readonly lead: number;
  /** Places in `GATES`. There are enough for a chase with every fall that can be survived. */
  readonly gates: readonly number[];
  /** For each gate, the cells from the one before. */
  readonly gaps: readonly number[];
}

const EASY_GATES = 6;

export function generateTrack(random: Random, difficulty: number): Track {
  const lead = 12 + 2 * difficulty;
  const gates: number[] = [];
  const gaps: number[] = [];
  for (let at = 0; at < lead + (LIVES - 1) * (FALL_GATES + 1); at++) {
    // The wood thickens on the way, by three difficulties in all.
    const thickness = difficulty + Math.min(3, Math.floor((4 * at) / lead));
    const kinds = Math.min(GATES.length, EASY_GATES + 3 * (thickness - 1));
    const easiest = Math.max(0, 2 * (thickness - 6));
    gates.push(easiest + random.below(kinds - easiest));
    const gap = Math.max(LEAST_GAP_CELLS, 10 - (thickness >> 1)) + (random.below(4) === 0 ? 1 : 0);
    gaps.push(at === 0 ? SIGHT_CELLS : gap);
  }
  return { stepMs: 206 - 8 * difficulty, leapCells: difficulty <= 4 ? 4 : 3, lead, gates, gaps };
}
