/** The LEDs are blue for O and red for X: those two colours are wired on every board. */
import { allLit, BLUE, LED_COUNT, lit, RED } from "../../../console/index.js";
import { EMPTY, O } from "../rules/board.js";
import type { View } from "./view.js";

/** Whether a button, counted from 0, leads to an empty cell in a direct move. */
export function leadsOn({ match: { board }, row }: View, button: number): boolean {
  for (let column = 0; column < LED_COUNT; column++) {
    const cell = row === undefined ? board.cellAt(button, column) : board.cellAt(row, button);
    if (cell !== undefined && board.cells[cell] === EMPTY) return true;
  }
  return false;
}

export function ledsOf(view: View): number {
  const { board, isOpponentsTurn } = view.match;
  if (board.result === "draw") return lit(0, BLUE) | lit(1, BLUE) | lit(2, RED) | lit(3, RED);
  if (board.result !== "open")
    return view.isBlinkOn ? allLit(board.result === "O" ? BLUE : RED) : 0;
  const colour = board.turn === O ? BLUE : RED;
  if (!view.isDirect || isOpponentsTurn) return allLit(colour);
  let pattern = 0;
  for (let led = 0; led < LED_COUNT; led++) if (leadsOn(view, led)) pattern |= lit(led, colour);
  return pattern;
}
