/** Puts three lanes on a display: a row for each on a 20x4, and four dots for each on a 16x2. */
import {
  defineTexts,
  type Frame,
  freeze,
  paintRow,
  repaint,
  SPRITE_HEIGHT,
  type Sprite,
  spriteOf,
} from "../../console/index.js";
import { POSES, SMALL_POSES, SMALL_THINGS, THINGS } from "./art.js";
import { GATES, LANE_COUNT, NOTHING, THING_LETTERS } from "./rules/track.js";

/** In the place of a gate, where the runner is in none. */
export const NO_GATE = -1;

/** The metres and the hearts, at the left of a 16x2. */
const PANEL_COLUMNS = 3;

const MARKS = defineTexts({ ground: "_", lowerLine: "-" });

export interface Scenery {
  /** By lane: the row of text that is nearest to it. */
  readonly rows: readonly number[];
  drawGround(frame: Frame): void;
  /** `gate` is one of `GATES`, and `place` counts the gates along the track. */
  drawGate(frame: Frame, column: number, gate: number, place: number): void;
  /** Over the gate that the runner is in. */
  drawRunner(frame: Frame, column: number, lane: number, pose: number, gate: number): void;
}

function paintOver(target: Sprite, figure: Sprite, behind: Sprite | undefined): void {
  if (!behind) repaint(target, figure);
  else
    for (let row = 0; row < SPRITE_HEIGHT; row++) paintRow(target, row, figure[row] | behind[row]);
}

export class LargeScenery implements Scenery {
  readonly rows: readonly number[] = [1, 2, 3];
  readonly #runner = spriteOf("R");

  drawGround(frame: Frame): void {
    for (let lane = 0; lane < LANE_COUNT; lane++)
      frame.repeatCharacter(0, this.rows[lane], frame.columns, MARKS.ground);
  }

  drawGate(frame: Frame, column: number, gate: number): void {
    for (let lane = 0; lane < LANE_COUNT; lane++) {
      const thing = GATES[gate][lane];
      if (thing !== NOTHING) frame.drawSprite(column, this.rows[lane], THINGS[thing]);
    }
  }

  drawRunner(frame: Frame, column: number, lane: number, pose: number, gate: number): void {
    if (gate !== NO_GATE) this.drawGate(frame, column, gate);
    const behind = gate === NO_GATE ? undefined : THINGS[GATES[gate][lane]];
    paintOver(this.#runner, POSES[pose], behind);
    frame.drawSprite(column, this.rows[lane], this.#runner);
  }
}

/** For each lane, the first of its lines on a 16x2. Between the lanes lie those of "_" and "-". */
export const LANE_TOPS: readonly number[] = freeze([2, 7, 12]);
export const LANE_HEIGHT = 4;

/** The upper and the lower cell of a column with a small sprite in each lane. */
function stack(letters: string, sprites: readonly Sprite[]): readonly Sprite[] {
  const lines: number[] = new Array(2 * SPRITE_HEIGHT).fill(0);
  sprites.forEach((dots, lane) => {
    for (let row = 0; row < LANE_HEIGHT; row++) lines[LANE_TOPS[lane] + row] = dots[row];
  });
  return [spriteOf(letters[0], lines), spriteOf(letters[1], lines.slice(SPRITE_HEIGHT))];
}

function stackGate(things: readonly number[]): readonly Sprite[] {
  const letters = THING_LETTERS[things[0]] + THING_LETTERS[things[2]];
  return stack(
    letters,
    things.map((thing) => SMALL_THINGS[thing]),
  );
}

/** These are made when the firmware is built, and stay in flash. By gate; and by lane and pose. */
const SMALL_GATES = freeze(GATES.map(stackGate));
const SMALL_RUNNERS = freeze(
  LANE_TOPS.map((_, lane) =>
    SMALL_POSES.map((pose) =>
      stack(
        "RR",
        LANE_TOPS.map((_, other) => (other === lane ? pose : SMALL_THINGS[NOTHING])),
      ),
    ),
  ),
);

function blankColumn(): readonly Sprite[] {
  return [spriteOf("R"), spriteOf("R")];
}

/** It repaints sprites of its own, so that only the rows of dots that differ go to the LCD. */
export class SmallScenery implements Scenery {
  readonly rows: readonly number[] = [0, 1, 1];
  readonly #runner = blankColumn();
  /** The gates in sight take turns at these. */
  readonly #gates = [blankColumn(), blankColumn()];

  /** The LCD's own characters draw the two lines between the lanes, for no glyph is free. */
  drawGround(frame: Frame): void {
    frame.repeatCharacter(PANEL_COLUMNS, 0, frame.columns, MARKS.ground);
    frame.repeatCharacter(PANEL_COLUMNS, 1, frame.columns, MARKS.lowerLine);
  }

  drawGate(frame: Frame, column: number, gate: number, place: number): void {
    const own = this.#gates[place & 1];
    for (let row = 0; row < 2; row++) {
      repaint(own[row], SMALL_GATES[gate][row]);
      frame.drawSprite(column, row, own[row]);
    }
  }

  drawRunner(frame: Frame, column: number, lane: number, pose: number, gate: number): void {
    for (let row = 0; row < 2; row++) {
      const behind = gate === NO_GATE ? undefined : SMALL_GATES[gate][row];
      paintOver(this.#runner[row], SMALL_RUNNERS[lane][pose][row], behind);
      frame.drawSprite(column, row, this.#runner[row]);
    }
  }
}
