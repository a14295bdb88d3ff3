import { SMALL_THINGS, THINGS } from "../../../mcu-app/games/runner/art.js";
import { ACORN, BRANCH, LOG, NOTHING, TREE } from "../../../mcu-app/games/runner/rules/track.js";
import { RUNNER_COLUMN } from "../../../mcu-app/games/runner/run.js";
import { LANE_HEIGHT, LANE_TOPS } from "../../../mcu-app/games/runner/scenery.js";
import { ArcadePlayer } from "../../../sim/arcade/player.js";
import type { View } from "../../../sim/arcade/view.js";

const LANES: readonly number[] = [0, 1, 2];
const [SLIDE, UP, DOWN, JUMP] = [1, 2, 3, 4];
/** By thing: how much it is disliked, in changes of lane. */
const BOTHER: Readonly<Record<number, number>> = {
  [NOTHING]: 0,
  [ACORN]: -1.5,
  [LOG]: 0.9,
  [BRANCH]: 0.9,
  [TREE]: 99,
};
/** A leap is aimed at the moment when the gate is this many cells away. */
const LEAP_CELLS = 2;

/** The rows of dots that a lane has in a column. */
function dotsIn(view: View, column: number, lane: number): number[] {
  if (view.rows > 2) return Array.from({ length: 8 }, (_, at) => view.dots(column, lane + 1, at));
  const lines = Array.from({ length: LANE_HEIGHT }, (_, at) => LANE_TOPS[lane] + at);
  return lines.map((line) => view.dots(column, line >> 3, line & 7));
}

/** The thing in each lane of a column, or -1 for any other shape. */
function thingsIn(view: View, column: number): number[] {
  return LANES.map((lane) => {
    const seen = dotsIn(view, column, lane);
    return (view.rows > 2 ? THINGS : SMALL_THINGS).findIndex((dots) =>
      seen.every((row, at) => row === (dots[at] & 0b11111)),
    );
  });
}

/** The runner's lane, while they are in no gate. */
function laneOf(view: View): number | undefined {
  const taken = LANES.filter((lane) => dotsIn(view, RUNNER_COLUMN, lane).some(Boolean));
  return taken.length === 1 ? taken[0] : undefined;
}

function nearestGate(view: View): { things: number[]; cells: number } | undefined {
  for (let column = RUNNER_COLUMN + 1; column < view.columns; column++) {
    const things = thingsIn(view, column);
    if (!things.includes(-1) && things.some((thing) => thing !== NOTHING))
      return { things, cells: column - RUNNER_COLUMN };
  }
  return undefined;
}

/** Minds one gate at a time, and makes one move at a time. It learns the pace by watching. */
export default class Runner extends ArcadePlayer {
  #cellMs = 200;
  #cells = Number.POSITIVE_INFINITY;
  #movedAtMs = 0;
  #hasLeapt = false;
  #restsUntilMs = 0;

  override see(view: View): void {
    const gate = nearestGate(view);
    if (gate) this.#watch(gate.cells, view.atMs);
    // The display takes a moment to show a move.
    if (this.isBusy) this.#restsUntilMs = view.atMs + 20;
    const lane = laneOf(view);
    if (!gate || lane === undefined || view.atMs <= this.#restsUntilMs) return;

    const isHurried = gate.cells * this.#cellMs < 900;
    const cost = (to: number): number =>
      Math.abs(to - lane) + Math.max(BOTHER[gate.things[to]], isHurried ? 0 : -Infinity);
    const [best] = [...LANES].sort((one, other) => cost(one) - cost(other));
    const thing = gate.things[lane];
    if (best !== lane) this.tap(best < lane ? UP : DOWN);
    else if ((thing === LOG || thing === BRANCH) && !this.#hasLeapt && gate.cells <= 6) {
      const inMs = (gate.cells - LEAP_CELLS) * this.#cellMs - (view.atMs - this.#movedAtMs);
      this.tap(thing === LOG ? JUMP : SLIDE, inMs);
      this.#hasLeapt = true;
    }
  }

  #watch(cells: number, atMs: number): void {
    if (cells === this.#cells) return;
    const tookMs = atMs - this.#movedAtMs;
    if (cells === this.#cells - 1 && tookMs < 300) this.#cellMs += (tookMs - this.#cellMs) / 4;
    if (cells > this.#cells) this.#hasLeapt = false;
    this.#cells = cells;
    this.#movedAtMs = atMs;
  }
}
