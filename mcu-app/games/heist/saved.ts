import { demand, freeze, type Reader, type Writer } from "../../console/index.js";
import { endsInRoom, HALL_PLANS, ROOMS } from "./rules/castle.js";
import { ALL_ITEMS, DOOR_CELL } from "./rules/hall.js";
import { ALL_CLUES, HEIST_NUMBERS, type Heist, isAtSafe, SCENES, TROUBLES } from "./rules/heist.js";
import { type Clue, CODE_LENGTH, fits, hasDigitTwice } from "./rules/safe.js";

/** Far more than the castle holds, and as many as the display has room for. */
const MOST_COINS = 9999;
const MOST_SCENES = 2;

export interface Saved {
  /** The most coins that a heist has ended with, if one has ended. */
  readonly best?: number;
  readonly heist?: Heist;
}

export const NOTHING_SAVED: Saved = freeze({});

function writeHeist(heist: Heist, out: Writer): void {
  out.number(heist.number, 2);
  out.number(Number(heist.code), 2);
  for (const { guess, a, b } of heist.clues) {
    out.number(Number(guess), 2);
    out.number(a);
    out.number(b);
  }
  out.number(heist.found);
  out.number(heist.hall);
  out.number(heist.place);
  out.number(heist.bag);
  out.number(heist.coins, 2);
  out.number(heist.spent, 2);
  out.flag(heist.isDoorOpen);
  out.number(heist.roomTries);
  out.number(heist.heard);
  out.number(heist.scenes.length);
  for (const scene of heist.scenes) out.choice(SCENES, scene);
  out.choice(TROUBLES, heist.trouble);
}

export function writeSaved({ best, heist }: Saved, out: Writer): void {
  out.flag(best !== undefined);
  if (best !== undefined) out.number(best, 2);
  out.flag(heist !== undefined);
  if (heist) writeHeist(heist, out);
}

function readUpTo(input: Reader, most: number, what: string): number {
  const value = input.number(most > 0xff ? 2 : 1);
  demand(value <= most, what);
  return value;
}

function readCode(input: Reader): string {
  const code = String(input.number(2)).padStart(CODE_LENGTH, "0");
  demand(code.length === CODE_LENGTH && !hasDigitTwice(code), "code");
  return code;
}

function readClue(input: Reader, code: string): Clue {
  const clue = { guess: readCode(input), a: input.number(), b: input.number() };
  demand(fits(code, clue), "clue");
  return clue;
}

/** The story must be able to go on from it. */
function checkStory(heist: Heist): void {
  const { scenes, roomTries, trouble } = heist;
  demand(roomTries === 0 || endsInRoom(heist.hall), "room");
  if (trouble) demand(scenes.length === 0 && !isAtSafe(heist), "trouble");
  if (trouble) demand(trouble === (roomTries > 0 ? "roomLost" : "seen"), "trouble");
  scenes.forEach((scene, at) => {
    if (scene === "room" || scene === "won" || scene === "lost")
      demand(roomTries > 0 && at === 0, "scene");
    if (scene === "parrot" || scene === "vault" || scene === "getaway")
      demand(isAtSafe(heist), "scene");
  });
  demand(!isAtSafe(heist) || heist.found === ALL_CLUES || scenes[0] === "parrot", "safe");
}

function readHeist(input: Reader): Heist {
  const number = readUpTo(input, HEIST_NUMBERS - 1, "number");
  const code = readCode(input);
  const heist = {
    number,
    code,
    clues: ROOMS.map(() => readClue(input, code)),
    found: readUpTo(input, ALL_CLUES, "clues"),
    hall: readUpTo(input, HALL_PLANS.length, "hall"),
    place: readUpTo(input, DOOR_CELL - 1, "place"),
    bag: readUpTo(input, ALL_ITEMS, "bag"),
    coins: readUpTo(input, MOST_COINS, "coins"),
    spent: input.number(2),
    isDoorOpen: input.flag(),
    roomTries: input.number(),
    heard: readUpTo(input, CODE_LENGTH, "digits"),
    scenes: Array.from({ length: readUpTo(input, MOST_SCENES, "scenes") }, () =>
      input.choice(SCENES),
    ),
    // Version 1.0.0 saved none.
    trouble: input.hasMore ? input.choice(TROUBLES) : undefined,
  };
  checkStory(heist);
  return heist;
}

export function readSaved(input: Reader): Saved {
  const best = input.flag() ? readUpTo(input, MOST_COINS, "best") : undefined;
  return { best, heist: input.flag() ? readHeist(input) : undefined };
}
