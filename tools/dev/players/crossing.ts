import { FIR, HIKER, HUT, SNOW } from "../../../mcu-app/games/crossing/art.js";
import { LANE_CELLS } from "../../../mcu-app/games/crossing/rules/lane.js";
import { REACTION_MS } from "../../../mcu-app/lib/person.js";
import { ArcadePlayer } from "../../../sim/arcade/player.js";
import type { View } from "../../../sim/arcade/view.js";

const [LEFT, UP, DOWN, RIGHT] = [1, 2, 3, 4];
/** A cell, and the gap after it. */
const CELL_DOTS = 6;
/** It takes this long to judge a lane's speed. */
const WATCH_MS = 240;
/** From a hop until the view has followed it. */
const SETTLE_MS = 240;
/** A new cell has to stay clear from just before the hop until the player could hop on. */
const ARRIVAL_MS: number = REACTION_MS - 60;
const STAY_MS = 1100;

interface Lane {
  /** What moves, in dots. */
  readonly spans: { from: number; to: number }[];
  /** The cells that a fir or a fence closes. */
  readonly closed: number[];
  readonly isWind: boolean;
}

function readLane(view: View, row: number): Lane {
  const text = view.text(row);
  const lane: Lane = { spans: [], closed: [], isWind: /[<>]/.test(text.slice(0, LANE_CELLS)) };
  for (let cell = 0; cell < LANE_CELLS; cell++) {
    let dots = 0;
    if (text[cell] === "=" || view.shows(cell, row, FIR)) lane.closed.push(cell);
    else if ("<>".includes(text[cell]) || view.shows(cell, row, SNOW)) dots = 0b11111;
    else if (!view.shows(cell, row, HIKER) && !view.shows(cell, row, HUT))
      for (let line = 0; line < 8; line++) dots |= view.dots(cell, row, line);
    for (let dot = 0; dot < 5; dot++) {
      if (!((dots >> (4 - dot)) & 1)) continue;
      const x = cell * CELL_DOTS + dot;
      const last = lane.spans.at(-1);
      if (last && x - last.to <= 2) last.to = x;
      else lane.spans.push({ from: x, to: x });
    }
  }
  return lane;
}

/** How far most ends of spans have moved between two looks. Those at the edges tell nothing. */
function dotsMoved(before: Lane, after: Lane): number | undefined {
  const moves = (["from", "to"] as const).flatMap((end) => {
    const ends = ({ spans }: Lane): number[] =>
      spans.map((span) => span[end]).filter((x) => x > 0 && x < 70);
    return ends(after).flatMap((x) =>
      ends(before)
        .map((was) => x - was)
        .filter((moved) => Math.abs(moved) <= CELL_DOTS),
    );
  });
  return moves.sort((one, other) => one - other)[moves.length >> 1];
}

/** One lane, followed by eye. */
class Watch {
  lane: Lane = { spans: [], closed: [], isWind: false };
  #dots = 0;
  #watchedMs = 0;
  #atMs = Number.NEGATIVE_INFINITY;

  look(view: View, row: number): void {
    const lane = readLane(view, row);
    const moved = view.atMs - this.#atMs < 100 && dotsMoved(this.lane, lane);
    if (typeof moved === "number") {
      this.#dots += moved;
      this.#watchedMs += view.atMs - this.#atMs;
    }
    this.lane = lane;
    this.#atMs = view.atMs;
  }

  get isKnown(): boolean {
    return this.lane.spans.length === 0 || (this.#watchedMs >= WATCH_MS && this.#dots !== 0);
  }

  /** For how long from `fromMs` on a cell will stay clear. */
  clearMs(cell: number, fromMs: number): number {
    if (cell < 0 || cell >= LANE_CELLS || this.lane.closed.includes(cell)) return 0;
    const dotsPerMs = this.#dots / (this.#watchedMs || 1);
    for (let ms = fromMs; ms < STAY_MS; ms += 30) {
      const x = cell * CELL_DOTS - dotsPerMs * ms;
      if (this.lane.spans.some(({ from, to }) => to >= x - 1 && from <= x + 5)) return ms;
    }
    return STAY_MS;
  }
}

/** Watches its own lane and the next, judges their speeds, and hops when there is room. */
export default class Hiker extends ArcadePlayer {
  #own = new Watch();
  #next = new Watch();
  #blindUntilMs = 0;

  override see(view: View): void {
    const [hiker] = view.find(HIKER);
    if (!hiker) [this.#own, this.#next] = [new Watch(), new Watch()];
    if (!hiker || view.atMs < this.#blindUntilMs) return;
    this.#own.look(view, hiker.row);
    this.#next.look(view, hiker.row - 1);
    if (this.isBusy) return;
    const button = this.#choose(hiker.column, view.leds[DOWN - 1] !== "red");
    if (!button) return;
    this.tap(button);
    if (button !== UP && button !== DOWN) return;
    this.#blindUntilMs = view.atMs + REACTION_MS + SETTLE_MS;
    [this.#own, this.#next] = button === UP ? [this.#next, new Watch()] : [new Watch(), this.#own];
  }

  #choose(cell: number, canGoDown: boolean): number | undefined {
    const [own, next] = [this.#own, this.#next];
    const ahead = next.isKnown ? next.clearMs(cell, ARRIVAL_MS) : 0;
    if (ahead >= STAY_MS) return UP;

    const toward = this.#toward(cell);
    const beside = (button: number): number =>
      own.clearMs(button === LEFT ? cell - 1 : cell + 1, ARRIVAL_MS);
    if (toward && beside(toward) >= 800) return toward;

    const here = own.clearMs(cell, 0);
    if (here >= 600 || own.lane.isWind) return undefined;
    const [best, bestMs] = [
      [UP, ahead],
      [LEFT, beside(LEFT)],
      [RIGHT, beside(RIGHT)],
    ].sort((one, other) => other[1] - one[1])[0];
    return bestMs > here + 150 || !canGoDown ? best : DOWN;
  }

  /** The side of the nearest way on, or else of the middle: things come in at the edges unseen. */
  #toward(cell: number): number | undefined {
    const { closed } = this.#next.lane;
    const open = [...Array(LANE_CELLS).keys()].filter((other) => !closed.includes(other));
    const wanted = closed.length > 0 ? open : [3, 4, 5, 6, 7, 8];
    const [nearest] = wanted.sort((one, other) => Math.abs(one - cell) - Math.abs(other - cell));
    return nearest === cell ? undefined : nearest < cell ? LEFT : RIGHT;
  }
}
