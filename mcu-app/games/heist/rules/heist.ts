/** How far a heist has come. Each of these values is a checkpoint, and is saved whole. */
import { freeze } from "../../../lib/freeze.js";
import { HALL_PLANS, ROOMS } from "./castle.js";
import { LEADS_ON, STARTS_ROOM } from "./hall.js";
import type { Clue } from "./safe.js";
import type { Footing, Walk } from "./walk.js";

export const HEIST_NUMBERS = 10_000;
export const ALL_CLUES: number = (1 << ROOMS.length) - 1;
const POCKET_MONEY = 50;
export const ROOM_PRIZE = 100;
export const FEES = freeze({
  escape: 5,
  capture: 20,
  retry: 20,
  clue: 50,
  wrongCode: 10,
  digit: 40,
});

/** A save holds places in this list: add to its end only. */
export const SCENES = freeze([
  "arrival",
  "room",
  "won",
  "lost",
  "dumpling",
  "baron",
  "parrot",
  "vault",
  "getaway",
] as const);
type Scene = (typeof SCENES)[number];

/** A save holds places in this list too. */
export const TROUBLES = freeze([undefined, "seen", "roomLost"] as const);

/** By floor: what happens on the stairs up from it. */
const ON_THE_STAIRS = freeze<(Scene | undefined)[]>([undefined, "dumpling", undefined, "baron"]);

export interface Heist extends Footing {
  /** Names the code, the halls and the rooms' levels. */
  readonly number: number;
  readonly code: string;
  /** By floor. */
  readonly clues: readonly Clue[];
  /** A bit for each clue that the player has. */
  readonly found: number;
  /** In `HALL_PLANS`. One past the last is at the safe. */
  readonly hall: number;
  /** 0 in the hall, and then counts the goes at its room. */
  readonly roomTries: number;
  /** The digits of the code that the stethoscope has given away. */
  readonly heard: number;
  /** Cutscenes that wait their turn. Nothing else happens until they are over. */
  readonly scenes: readonly Scene[];
  /** What has gone wrong, and has yet to be settled: by a chase, or by a fee or the loss of a clue. */
  readonly trouble: (typeof TROUBLES)[number];
}

const AT_THE_WAY_IN = freeze({ place: 0, spent: 0, isDoorOpen: false, roomTries: 0 });

export function newHeist(number: number, code: string, clues: readonly Clue[]): Heist {
  const nothing = { bag: 0, coins: 0, found: 0, hall: 0, heard: 0 };
  return {
    ...AT_THE_WAY_IN,
    ...nothing,
    number,
    code,
    clues,
    scenes: ["arrival"],
    trouble: undefined,
  };
}

export function isAtSafe({ hall }: Heist): boolean {
  return hall === HALL_PLANS.length;
}

export function floorOf(heist: Heist): number {
  return isAtSafe(heist) ? ROOMS.length : HALL_PLANS[heist.hall].floor;
}

export function foundClues({ clues, found }: Heist): Clue[] {
  return clues.filter((_, floor) => (found >> floor) & 1);
}

export function hearing(heist: Heist): Heist {
  return { ...paying(heist, FEES.digit), heard: heist.heard + 1 };
}

/** An empty purse stops nobody. */
export function paying(heist: Heist, fee: number): Heist {
  return { ...heist, coins: Math.max(0, heist.coins - fee) };
}

export function queuing(heist: Heist, ...scenes: Scene[]): Heist {
  return { ...heist, scenes: [...heist.scenes, ...scenes] };
}

export function afterChase(heist: Heist, hasEscaped: boolean): Heist {
  const paid = paying(heist, hasEscaped ? FEES.escape : FEES.capture);
  return { ...paid, place: hasEscaped ? heist.place : 0, trouble: undefined };
}

export function afterHall(heist: Heist): Heist {
  const next = { ...heist, ...AT_THE_WAY_IN, hall: heist.hall + 1 };
  if (!isAtSafe(next)) return next;
  return next.found === ALL_CLUES ? queuing(next, "vault") : queuing(next, "parrot", "vault");
}

export function enteringRoom(heist: Heist): Heist {
  return queuing({ ...heist, roomTries: 1 }, "room");
}

/** Where a walk has brought the heist that it set out from, whether it is over or only paused. */
export function afterWalk(heist: Heist, { footing, chaser, call }: Walk): Heist {
  const next = { ...heist, ...footing };
  if (call?.effect === STARTS_ROOM) return enteringRoom(next);
  if (call?.effect === LEADS_ON) return afterHall(next);
  return chaser ? { ...next, trouble: "seen" } : next;
}

/** The count goes round, for it only has to give another level. */
export function retryingRoom(heist: Heist): Heist {
  return {
    ...paying(heist, FEES.retry),
    roomTries: (heist.roomTries % 0xff) + 1,
    trouble: undefined,
  };
}

export function afterRoom(heist: Heist, isWon: boolean): Heist {
  const floor = floorOf(heist);
  const left = isWon
    ? queuing(
        { ...heist, found: heist.found | (1 << floor), coins: heist.coins + ROOM_PRIZE },
        "won",
      )
    : queuing({ ...heist, trouble: undefined }, "lost");
  const onTheStairs = ON_THE_STAIRS[floor];
  return onTheStairs ? queuing(left, onTheStairs) : left;
}

/** A cutscene's whole outcome. It is not told how the scene went, so skipping can change nothing. */
export function afterScene(heist: Heist): Heist {
  const [scene, ...scenes] = heist.scenes;
  const next = { ...heist, scenes };
  if (scene === "arrival") return { ...next, coins: POCKET_MONEY };
  if (scene === "won" || scene === "lost") return afterHall(next);
  if (scene !== "parrot") return next;
  const missing = ROOMS.length - foundClues(heist).length;
  return { ...paying(next, missing * FEES.clue), found: ALL_CLUES };
}
