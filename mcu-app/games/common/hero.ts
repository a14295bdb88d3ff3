/** For games in which the player steers a figure that has a few lives. */
import { defineTexts, type Frame, type Sprite, sprite } from "../../console/index.js";

export const HEART: Sprite = sprite(
  "+",
  `.....
   .#.#.
   #####
   #####
   .###.
   ..#..
   .....
   .....`,
);

/** With no accents, since the field may need every glyph. The Slovak and Czech are model-written. */
const LABELS = defineTexts({ you: ["<you", "<ty", "<ty"] });

export function drawLives(frame: Frame, column: number, row: number, lives: number): void {
  frame.repeatSprite(column, row, lives, HEART);
}

/** Names the figure in this cell, for as long as the field stands still before the start. */
export function pointOutHero(frame: Frame, column: number, row: number): void {
  frame.drawText(column + 1, row, LABELS.you);
}
