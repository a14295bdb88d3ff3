/** Draws the lanes of a slope. Animals walk dot by dot; what is faster moves by whole cells. */
import {
  defineTexts,
  type Frame,
  freeze,
  ROW_OF_DOTS,
  repaint,
  SPRITE_WIDTH,
  type Sprite,
  spriteOf,
} from "../../console/index.js";
import { BEASTS, FIR, HUT, SNOW } from "./art.js";
import type { Climb } from "./rules/climb.js";
import {
  ALL_CELLS,
  ANIMALS,
  AVALANCHE,
  cellsAfter,
  type Lane,
  LEDGE,
  PART_BITS,
  SUMMIT,
  takenCells,
  travelAt,
} from "./rules/lane.js";

/** The rows of the larger display. */
const MOST_ROWS = 4;
/** The LCD's own characters take no glyph. */
const MARKS = defineTexts({
  ledge: "............",
  chute: "____________",
  fence: "============",
  coin: "$",
  leftWind: "<",
  rightWind: ">",
});

/** The gap between two cells is as wide as a dot. */
const CELL_DOTS: number = SPRITE_WIDTH + 1;
const PART_MASK: number = (1 << PART_BITS) - 1;

/** All the animals of a lane are in step, so two glyphs serve for them: each has a part in two cells. */
interface Herd {
  readonly left: Sprite;
  readonly right: Sprite;
}

function mirrored(dots: Sprite): Sprite {
  const rows = Array.from(dots, (row) => {
    let turned = 0;
    for (let dot = 0; dot < SPRITE_WIDTH; dot++) turned = (turned << 1) | ((row >> dot) & 1);
    return turned;
  });
  return spriteOf("a", rows);
}

/** By how many dots it has left its cell: its part in that cell, and its part in the next. */
function walkOf(dots: Sprite): readonly Herd[] {
  const rows = Array.from(dots, (row) => row & ROW_OF_DOTS);
  return Array.from({ length: CELL_DOTS }, (_, shift) => ({
    left: spriteOf(
      "a",
      rows.map((row) => row >> shift),
    ),
    right: spriteOf(
      "a",
      rows.map((row) => row << (CELL_DOTS - shift)),
    ),
  }));
}

/** These are made when the firmware is built, and stay in flash. */
const RIGHTWARD_WALKS = freeze(BEASTS.map(walkOf));
const LEFTWARD_WALKS = freeze(BEASTS.map(mirrored).map(walkOf));

/** The lowest cell of a set that is not empty. */
function firstOf(cells: number): number {
  return 31 - Math.clz32(cells & -cells);
}

function drawCells(frame: Frame, row: number, cells: number, shape: Sprite): void {
  for (let rest = cells; rest !== 0; rest &= rest - 1) frame.drawSprite(firstOf(rest), row, shape);
}

/** Snow and wind come in runs of cells, and a run is drawn in one go. */
function drawRuns(frame: Frame, row: number, lane: Lane, step: number): void {
  const wind = lane.velocity > 0 ? MARKS.rightWind : MARKS.leftWind;
  for (let rest = takenCells(lane, step, step); rest !== 0; ) {
    const from = firstOf(rest);
    const width = firstOf(~(rest >> from));
    if (lane.kind === AVALANCHE) frame.repeatSprite(from, row, width, SNOW);
    else frame.repeatCharacter(from, row, width, wind);
    rest &= -1 << (from + width);
  }
}

/** Neighbouring herds are drawn anew on alternate steps, which halves the bytes that a step sends. */
export function herdRests(height: number, step: number): boolean {
  return ((step + height) & 1) === 1;
}

export class LanePainter {
  /** A lane keeps its own while it is in sight, so that a scroll need not send its glyphs again. */
  readonly #herds: readonly Herd[] = Array.from(
    { length: MOST_ROWS },
    (): Herd => ({ left: spriteOf("a"), right: spriteOf("a") }),
  );

  /** `height` is the lane's place on the slope. */
  draw(frame: Frame, row: number, height: number, { lanes, steps, hasCoin }: Climb): void {
    const lane = lanes[height];
    // An avalanche is often out of sight, and its lane must not look harmless meanwhile.
    if (lane.kind === AVALANCHE) frame.drawText(0, row, MARKS.chute);
    if (hasCoin[height]) frame.drawText(lane.coin, row, MARKS.coin);
    switch (lane.kind) {
      case LEDGE:
        frame.drawText(0, row, MARKS.ledge);
        drawCells(frame, row, lane.ring, FIR);
        break;
      case SUMMIT:
        frame.drawText(0, row, MARKS.fence);
        drawCells(frame, row, lane.ring ^ ALL_CELLS, HUT);
        break;
      case ANIMALS:
        this.#drawHerd(frame, row, lane, height, steps);
        break;
      default:
        drawRuns(frame, row, lane, steps);
    }
  }

  #drawHerd(frame: Frame, row: number, lane: Lane, height: number, step: number): void {
    const travel = travelAt(lane, herdRests(height, step) ? step - 1 : step);
    const turned = travel >> PART_BITS;
    const shiftDots = ((travel & PART_MASK) * CELL_DOTS) >> PART_BITS;
    const herd = this.#herds[height % MOST_ROWS];
    const walks = lane.velocity > 0 ? RIGHTWARD_WALKS : LEFTWARD_WALKS;
    const parts = walks[height % walks.length][shiftDots];
    repaint(herd.left, parts.left);
    repaint(herd.right, parts.right);
    if (shiftDots < SPRITE_WIDTH) drawCells(frame, row, cellsAfter(lane, turned), herd.left);
    if (shiftDots > 1) drawCells(frame, row, cellsAfter(lane, turned + 1), herd.right);
  }
}
