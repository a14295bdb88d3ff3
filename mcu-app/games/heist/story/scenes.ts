/** What each cutscene is made of. Its outcome is not here, but in `afterScene`. */
import { Random } from "../../../console/index.js";
import { ROOMS } from "../rules/castle.js";
import { Dialogue } from "../rules/dialogue.js";
import { floorOf, type Heist } from "../rules/heist.js";
import type { Lines, Speech } from "./line.js";
import {
  ARRIVAL,
  AT_ROOM,
  GETAWAY,
  NIGHT_WALK,
  PARROT_SHOP,
  ROOM_EMPTY,
  ROOM_LOST,
  ROOM_WON,
  RUNAWAY_DUMPLING,
  VAULT,
} from "./lines.js";
import { SHOWS, type Show } from "./shows.js";

export type Beat =
  | { readonly show: Show }
  | { readonly talk: Dialogue<Speech> }
  /** Quick-time events, which choose what is said next. */
  | { readonly won: Dialogue<Speech>; readonly lost: Dialogue<Speech> }
  | "clue";

export function dialogue(): Dialogue<Speech> {
  return new Dialogue<Speech>();
}

function talk(table: Lines, first?: string, last?: string): Beat {
  return { talk: dialogue().inOrder(table, first, last) };
}

function say(table: Lines, id: string): Beat {
  return { talk: dialogue().byId(table, id) };
}

function stunt(table: Lines): Beat {
  return { won: dialogue().byId(table, "won"), lost: dialogue().byId(table, "lost") };
}

/** For the first scene in the queue. `hasRoom` says whether this floor's game is on the board. */
export function beatsOf(heist: Heist, hasRoom: boolean): Beat[] {
  const game = ROOMS[floorOf(heist)]?.game;
  switch (heist.scenes[0]) {
    case "arrival":
      return [{ show: SHOWS.midnight }, talk(ARRIVAL, "pinched", "pipe"), stunt(ARRIVAL)];
    case "room":
      return [hasRoom ? say(AT_ROOM, game) : talk(ROOM_EMPTY)];
    case "won":
      return hasRoom ? [say(ROOM_WON, game), "clue"] : ["clue"];
    case "lost":
      return [{ talk: dialogue().atRandom(ROOM_LOST, new Random(heist.number + heist.hall)) }];
    case "dumpling":
      return [
        say(RUNAWAY_DUMPLING, "boom"),
        { show: SHOWS.dumpling },
        stunt(RUNAWAY_DUMPLING),
        say(RUNAWAY_DUMPLING, "forgot"),
      ];
    case "baron":
      return [
        { show: SHOWS.baron },
        say(NIGHT_WALK, "lamp"),
        stunt(NIGHT_WALK),
        say(NIGHT_WALK, "lonely"),
      ];
    case "parrot":
      return [talk(PARROT_SHOP)];
    case "vault":
      return [talk(VAULT)];
    case "getaway":
      return [
        talk(GETAWAY, "peek", "thief"),
        { show: SHOWS.chase },
        stunt(GETAWAY),
        talk(GETAWAY, "taste"),
        { show: SHOWS.home },
      ];
  }
}
