/** The only module that touches the display. It alone may have global variables. */
import { lcd } from "board";

export function lcdStart(): void {
  // Your code.
}

export function lcdClear(): void {
  // Your code.
}

/** Both count from 0, at the top left. */
export function lcdSetCursor(column: number, row: number): void {
  // Your code.
}

export function lcdPrint(text: string): void {
  // Your code.
}

export function lcdPrintAt(column: number, row: number, text: string): void {
  // Your code.
}
