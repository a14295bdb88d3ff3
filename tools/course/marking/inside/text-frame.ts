import type { Canvas } from "../../../../mcu-app/exercise/board-api.js";

const COLUMNS = 16;
const BLANK: string = " ".repeat(COLUMNS);

/** A 16x2 display as two texts. The marker reads these, and so needs no time for the drivers. */
export class TextFrame implements Canvas {
  readonly columns = COLUMNS;
  readonly rows = 2;
  readonly texts = [BLANK, BLANK];
  leds = 0;

  clear(): void {
    this.texts.fill(BLANK);
    this.leds = 0;
  }

  drawText(column: number, row: number, text: string): number {
    const end = column + text.length;
    if (end > 0 && column < COLUMNS) {
      const old = this.texts[row];
      const shown = text.slice(Math.max(0, -column), COLUMNS - column);
      this.texts[row] = old.slice(0, Math.max(0, column)) + shown + old.slice(end);
    }
    return end;
  }
}
