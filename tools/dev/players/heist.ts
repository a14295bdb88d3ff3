import type { Sprite } from "../../../mcu-app/console/index.js";
import {
  BARON,
  GRAN,
  PARROT,
  RECIPE,
  SENTRY,
  YOU,
} from "../../../mcu-app/games/heist/art/speakers.js";
import * as ART from "../../../mcu-app/games/heist/art/sprites.js";
import { CELL_COUNT, DOOR_CELL, EXIT_CELL } from "../../../mcu-app/games/heist/rules/hall.js";
import { REACTION_MS } from "../../../mcu-app/lib/person.js";
import type { View } from "../../../sim/arcade/view.js";
import ReflexPlayer from "./reflex.js";

const [SKIP, LEFT, RIGHT, USE, ENTER] = [1, 2, 3, 4, 5];
const TAP_MS = 130;
/** A guard's pace and his pause, as they seem. */
const CELL_MS = 450;
const TURN_MS = 1200;
/** To use a thing, and to start away from it. */
const ERRAND_MS = 700;
/** After this it runs for it. */
const PATIENCE_MS = 20_000;
/** A hall that has just come up is looked over first, and not always for as long. */
const TAKING_IN_MS = 150;
const DITHER_MS = 1000;
const [KEY, SAUSAGE] = ART.ITEM_SPRITES;
const FIXTURES: readonly Sprite[] = [
  ART.BARREL,
  ART.CHEST_BOX,
  ART.LEVER_UP,
  ART.FLOOR_PLATE,
  KEY,
  SAUSAGE,
];

interface Guard {
  readonly cell: number;
  readonly facing: number;
  readonly isTurning: boolean;
}

interface Hall {
  readonly me: number | undefined;
  readonly guards: readonly Guard[];
  readonly fixtures: readonly [cell: number, shape: Sprite | undefined][];
  readonly isHiding: boolean;
  readonly isShut: boolean;
  readonly hasItem: boolean;
  readonly canUse: boolean;
  readonly isChased: boolean;
}

function isTalk(view: View): boolean {
  return [GRAN, BARON, PARROT, RECIPE, SENTRY, YOU].some(({ face }) =>
    view.shows(0, 0, face[0][0]),
  );
}

function isQuickTime(view: View): boolean {
  return /^(TAP|MASH|HOLD|Ready|Good!|Wrong one|Too slow)/.test(view.text(view.rows > 2 ? 1 : 0));
}

/** What is in sight of a hall, or undefined if the display shows none. */
export function readHall(view: View): Hall | undefined {
  const left = (view.columns - CELL_COUNT) / 2;
  const row = view.rows / 2;
  const shows = (cell: number, ...sprites: Sprite[]): Sprite | undefined =>
    sprites.find((sprite) => view.shows(left + cell, row, sprite));
  const cells = Array.from({ length: CELL_COUNT }, (_, cell) => cell);
  const wall = view.text(row - 1).slice(left);
  const me = cells.find((cell) => shows(cell, ART.HIDING, ...ART.BURGLAR));
  const hasExit =
    view.text(row)[left + EXIT_CELL] === ">" || shows(EXIT_CELL, ART.DOORWAY, ART.STRONGBOX);
  if (!hasExit && !(me === EXIT_CELL && wall.includes("4:"))) return undefined;
  const guards = cells
    .filter((cell) => shows(cell, ...ART.GUARD))
    .map((cell) => ({
      cell,
      facing: ART.GUARD.findIndex((guard) => shows(cell, guard)) < 2 ? -1 : 1,
      isTurning: wall[cell] === "?",
    }));
  const isInView = (cell: number): boolean => cell !== me && !shows(cell, ART.BEAM, ...ART.GUARD);
  const bagRow = view.rows > 2 ? 3 : 0;
  return {
    me,
    guards,
    fixtures: cells.filter(isInView).map((cell) => [cell, shows(cell, ...FIXTURES)]),
    isHiding: me !== undefined && shows(me, ART.HIDING) !== undefined,
    isShut: shows(DOOR_CELL, ART.GATE_BARS, ART.WATCHDOG) !== undefined,
    hasItem: [KEY, SAUSAGE].some((item) => view.shows(view.columns - 1, bagRow, item)),
    canUse: wall.includes("4:"),
    isChased: wall.includes("!"),
  };
}

/** Reads the story, answers quick-time events and sneaks through halls. Each room has its own player. */
export default class Burglar extends ReflexPlayer {
  /** Whether it skips all that can be skipped. */
  skips = false;
  /** By cell. A guard or his light may be in front of it just now. */
  #map = new Map<number, Sprite | undefined>();
  /** By cell, for each guard who is about to turn. */
  #stoppedAtMs = new Map<number, number>();
  #restUntilMs = 0;
  #movedAtMs = 0;
  #startAtMs = 0;

  override see(view: View): void {
    if (isQuickTime(view)) {
      super.see(view);
      return;
    }
    const hall = readHall(view);
    if (hall) this.#watchTurns(hall, view.atMs);
    if (this.isBusy) this.#restUntilMs = view.atMs + 20;
    if (view.atMs <= this.#restUntilMs) return;
    for (let button = 1; button <= USE; button++) this.release(button);
    if (hall) {
      if (view.atMs > this.#startAtMs) this.#sneak(hall, view.atMs);
      return;
    }
    const bottom = view.text(view.rows - 1);
    this.#movedAtMs = view.atMs;
    this.#startAtMs = view.atMs + TAKING_IN_MS + this.random.below(DITHER_MS);
    if (bottom.startsWith("Hall ")) this.#map.clear();
    else if (bottom.startsWith(">No")) this.tap(RIGHT, 600);
    else if (/ENTER(: (go on|break in|leave it|run|ok).*)? *$/.test(bottom)) this.tap(ENTER, 600);
    else if (this.skips && (isTalk(view) || view.text(0).includes("..."))) this.tap(SKIP);
  }

  #sneak(hall: Hall, nowMs: number): void {
    const { me } = hall;
    for (const [cell, sprite] of hall.fixtures) this.#map.set(cell, sprite);
    if (me === undefined || hall.isChased) return;
    if (hall.canUse) {
      this.tap(USE);
      return;
    }
    this.#map.set(me, hall.isHiding ? ART.BARREL : undefined);
    const goal = this.#chooseGoal(hall, me);
    if (goal === undefined) return;
    const direction = Math.sign(goal - me);
    let stop = this.#nextStop(me, direction, goal);
    const isPatient = nowMs - this.#movedAtMs < PATIENCE_MS;
    if (isPatient && !this.#isDark(hall, me, stop, nowMs)) {
      if (this.#isShelter(me)) return;
      stop = this.#nextStop(me, -direction);
      if (!this.#isDark(hall, me, stop, nowMs)) return;
    }
    for (let tap = 0; tap < Math.abs(stop - me); tap++)
      this.tap(stop > me ? RIGHT : LEFT, REACTION_MS + tap * TAP_MS);
    this.#movedAtMs = nowMs;
  }

  #chooseGoal({ isShut, hasItem }: Hall, me: number): number | undefined {
    if (!isShut || hasItem) return EXIT_CELL;
    for (const wanted of [ART.FLOOR_PLATE, KEY, SAUSAGE, ART.LEVER_UP, ART.CHEST_BOX]) {
      const cells = [...this.#map.keys()].filter((cell) => this.#map.get(cell) === wanted);
      if (cells.length > 0) return cells.sort((a, b) => Math.abs(a - me) - Math.abs(b - me))[0];
    }
    // What it needs is under the light, or under its own feet.
    return me > 0 ? 0 : undefined;
  }

  #isShelter(cell: number): boolean {
    return cell === 0 || cell >= DOOR_CELL || this.#map.get(cell) === ART.BARREL;
  }

  #nextStop(from: number, direction: number, goal?: number): number {
    let cell = from + direction;
    while (cell !== goal && !this.#isShelter(cell)) cell += direction;
    return cell;
  }

  /** Whether no light can reach any cell of the way by the time that it is there. */
  #isDark({ guards }: Hall, from: number, to: number, nowMs: number): boolean {
    const sight = guards.length > 1 ? 2 : 3;
    for (let taps = 1; taps <= Math.abs(to - from); taps++) {
      const cell = from + Math.sign(to - from) * taps;
      const inMs = REACTION_MS + taps * TAP_MS + (cell === to ? ERRAND_MS : 0);
      const isLit = ({ cell: at, facing, isTurning }: Guard): boolean => {
        const ahead = (cell - at) * facing;
        if (ahead >= 0) return ahead <= sight + (isTurning ? 0 : Math.ceil(inMs / CELL_MS));
        const stoppedAtMs = this.#stoppedAtMs.get(at);
        const turnedMs = stoppedAtMs === undefined ? -1 : nowMs + inMs - stoppedAtMs - TURN_MS;
        return turnedMs >= 0 && -ahead <= sight + Math.floor(turnedMs / CELL_MS);
      };
      if (!this.#isShelter(cell) && guards.some(isLit)) return false;
    }
    return true;
  }

  #watchTurns({ guards }: Hall, nowMs: number): void {
    const turning = guards.filter(({ isTurning }) => isTurning);
    this.#stoppedAtMs = new Map(
      turning.map(({ cell }) => [cell, this.#stoppedAtMs.get(cell) ?? nowMs]),
    );
  }
}
