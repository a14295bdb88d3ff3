/** Quick-time events: what they ask for, and whether a person can do it. */
import { type Button, freeze, type Random } from "../../../console/index.js";

export const TAP = 0;
export const MASH = 1;
export const HOLD = 2;
type EventKind = typeof TAP | typeof MASH | typeof HOLD;

export interface QuickEvent {
  readonly kind: EventKind;
  /** A digit button, since those have an LED each. */
  readonly button: Button;
  /** Taps, or the milliseconds of a hold. */
  readonly amount: number;
  /** The wait before it. It differs, so that no press can be timed in advance. */
  readonly restMs: number;
  /** How long its bar takes to drain. */
  readonly limitMs: number;
}

/** By difficulty: the time to see an event and get a finger to it, by the end of a queue. */
const ALLOWANCES_MS = freeze([0, 1400, 1100, 900, 750, 620, 520, 440, 380, 330, 290]);
/** A queue starts with this much more, in percent, and closes in on the allowance. */
const HEAD_START = 30;
/** An allowance is this much shorter or longer at most, in percent. */
const SPREAD = 15;
/** Long enough for the last taps of a mash to land before the next event. */
const SHORTEST_REST_MS = 600;
const KINDS = freeze([TAP, TAP, MASH, HOLD] as const);

function drawEvent(
  random: Random,
  difficulty: number,
  kind: EventKind,
  percent: number,
): QuickEvent {
  const button = (1 + random.below(4)) as Button;
  const restMs = SHORTEST_REST_MS + random.below(500);
  const allowanceMs = Math.floor((ALLOWANCES_MS[difficulty] * percent) / 100);
  if (kind === TAP) return { kind, button, restMs, amount: 1, limitMs: allowanceMs };
  if (kind === HOLD) {
    const amount = 600 + 100 * random.below(7);
    return { kind, button, restMs, amount, limitMs: allowanceMs + amount };
  }
  const amount = 3 + (difficulty >> 1) + random.below(2);
  const tapMs = 350 - 22 * difficulty;
  return { kind, button, restMs, amount, limitMs: allowanceMs + (amount - 1) * tapMs };
}

/** A queue that gets quicker as it goes. Its first three events are one of each kind. */
export function drawEvents(random: Random, difficulty: number, count: number): QuickEvent[] {
  return Array.from({ length: count }, (_, at) => {
    const kind = at <= HOLD ? (at as EventKind) : KINDS[random.below(KINDS.length)];
    const headStart = Math.floor((HEAD_START * Math.max(0, count - 2 * at)) / count);
    const percent = 100 + headStart - SPREAD + random.below(2 * SPREAD + 1);
    return drawEvent(random, difficulty, kind, percent);
  });
}
