/** Draws what a board shows, dot for dot, with no browser. */
import { fontA00 } from "@wokwi/elements/dist/esm/lcd1602-font-a00.js";
import { PNG } from "pngjs";
import { SPRITE_HEIGHT, SPRITE_WIDTH } from "../../../mcu-app/console/sprite.js";
import { fontWithGlyphs } from "../../../sim/font.js";
import { LED_COLOURS } from "../../../sim/parts/led.js";
import type { Picture } from "../../../sim/snapshot.js";

/** In pixels. A dot has a gap of one after it. */
const DOT = 3;
const CELL_WIDTH: number = (SPRITE_WIDTH + 1) * DOT;
const CELL_HEIGHT: number = (SPRITE_HEIGHT + 1) * DOT;
const BEZEL = 6;
const LED = 10;
const GAP = 8;

const PAPER = 0x24272b;
const GLASS = 0x9bc83c;
const CLEAR_DOT = 0x90bb36;
const DARK_DOT = 0x0c1a04;
/** In the order of `LED_COLOURS`. */
const LED_LIGHTS: readonly number[] = [
  0x45494f, 0xff3b30, 0x30e050, 0xffe030, 0x3878ff, 0xff50f0, 0x40f0f0, 0xffffff,
];

function sizeOf({ columns, codes }: Picture): { width: number; glassHeight: number } {
  return {
    width: columns * CELL_WIDTH - DOT + 2 * BEZEL,
    glassHeight: (codes.length / columns) * CELL_HEIGHT - DOT + 2 * BEZEL,
  };
}

function fill(png: PNG, x: number, y: number, width: number, height: number, rgb: number): void {
  for (let row = y; row < y + height; row++)
    for (let column = x; column < x + width; column++)
      png.data.writeUInt32BE(rgb * 0x100 + 0xff, 4 * (row * png.width + column));
}

function drawBoard(png: PNG, left: number, top: number, picture: Picture): void {
  const { width, glassHeight } = sizeOf(picture);
  const font = fontWithGlyphs(fontA00, picture);
  fill(png, left, top, width, glassHeight, GLASS);
  picture.codes.forEach((code, at) => {
    const x = left + BEZEL + (at % picture.columns) * CELL_WIDTH;
    const y = top + BEZEL + Math.floor(at / picture.columns) * CELL_HEIGHT;
    for (let line = 0; line < SPRITE_HEIGHT; line++)
      for (let dot = 0; dot < SPRITE_WIDTH; dot++) {
        const isDark = (font[code * SPRITE_HEIGHT + line] >> dot) & 1;
        const size = isDark ? DOT : DOT - 1;
        fill(png, x + dot * DOT, y + line * DOT, size, size, isDark ? DARK_DOT : CLEAR_DOT);
      }
  });
  picture.leds.forEach((colour, led) => {
    const x = left + Math.round(((led + 0.5) * width) / picture.leds.length) - LED;
    fill(png, x, top + glassHeight + 3, 2 * LED, LED, LED_LIGHTS[LED_COLOURS.indexOf(colour)]);
  });
}

/** Each row of pictures is a row of the strip, with the LEDs under each display. */
export function drawFilmstrip(rows: readonly (readonly Picture[])[]): Uint8Array {
  const widthOf = (row: readonly Picture[]): number => sizeOf(row[0]).width + GAP;
  const heightOf = (row: readonly Picture[]): number => sizeOf(row[0]).glassHeight + LED + 2 * GAP;
  const png = new PNG({
    width: GAP + Math.max(...rows.map((row) => row.length * widthOf(row))),
    height: rows.reduce((sum, row) => sum + heightOf(row), GAP),
  });
  fill(png, 0, 0, png.width, png.height, PAPER);
  let top = GAP;
  for (const row of rows) {
    const left = (png.width - row.length * widthOf(row) + GAP) >> 1;
    for (const [at, picture] of row.entries())
      drawBoard(png, left + at * widthOf(row), top, picture);
    top += heightOf(row);
  }
  return PNG.sync.write(png, { colorType: 2 });
}
