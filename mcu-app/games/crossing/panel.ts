/** What stands to the right of the field: the time, the lives and the way that is left. */
import type { Frame } from "../../console/index.js";
import { GAUGE_LINES, Gauge } from "../common/gauge.js";
import { drawLives } from "../common/hero.js";
import type { Climb } from "./rules/climb.js";
import { LANE_CELLS } from "./rules/lane.js";
import { TEXTS } from "./texts.js";

export class Panel {
  /** On a 16x2 the field's border is a gauge, which fills as the hiker climbs. */
  readonly #gauge = new Gauge();

  draw(frame: Frame, climb: Climb): void {
    if (frame.rows > 2) this.#drawLarge(frame, climb);
    else this.#drawSmall(frame, climb);
  }

  #drawSmall(frame: Frame, climb: Climb): void {
    const lines = 1 + ((((GAUGE_LINES - 1) * climb.lane) / (climb.lanes.length - 1)) | 0);
    this.#gauge.draw(frame, LANE_CELLS, lines);
    frame.drawNumber(LANE_CELLS + 1, 0, climb.secondsLeft, 2);
    frame.drawText(LANE_CELLS + 3, 0, TEXTS.seconds);
    drawLives(frame, LANE_CELLS + 1, 1, climb.lives);
  }

  #drawLarge(frame: Frame, climb: Climb): void {
    const left = LANE_CELLS + 2;
    for (let row = 0; row < frame.rows; row++) frame.drawText(LANE_CELLS, row, TEXTS.border);
    frame.drawNumber(left + 3, 0, climb.secondsLeft, 2);
    frame.drawText(left + 5, 0, TEXTS.seconds);
    drawLives(frame, left + 3, 1, climb.lives);
    frame.drawText(left, 2, TEXTS.height);
    frame.drawNumber(left + 1, 2, climb.lane, 2);
    frame.drawNumber(left + 4, 2, climb.lanes.length - 1, 2);
    frame.drawText(left, 3, TEXTS.points);
    frame.drawNumber(left + 2, 3, climb.score, 4);
  }
}
