/** Reads the mockup off its pixels, as a player does. */
import { fontA00 } from "@wokwi/elements/dist/esm/lcd1602-font-a00.js";
import type { PNG } from "pngjs";
import {
  DOT_COLOUR,
  dotBox,
  GLASS,
  LED_PAINTS,
  ledCentre,
  type Point,
} from "../../../sim/mcsim/layout.js";
import { UNREADABLE } from "../../../sim/snapshot.js";

export function colourAt(picture: PNG, { x, y }: Point): string {
  const at = 4 * (y * picture.width + x);
  return `#${picture.data.toString("hex", at, at + 3)}`;
}

function readDots(picture: PNG, columns: number, cell: number, y: number): number {
  let dots = 0;
  for (let x = 0; x < 5; x++) {
    const { left, top } = dotBox(columns, cell, x, y);
    if (colourAt(picture, { x: GLASS.left + left + 1, y: GLASS.top + top + 1 }) === DOT_COLOUR)
      dots |= 1 << x;
  }
  return dots;
}

function readCell(picture: PNG, columns: number, cell: number): string {
  const rows = Array.from({ length: 8 }, (_, y) => readDots(picture, columns, cell, y));
  for (let code = 0x20; code < 0x7e; code++) {
    if (rows.every((dots, y) => dots === fontA00[8 * code + y])) return String.fromCharCode(code);
  }
  return UNREADABLE;
}

function readLed(picture: PNG, led: number): string {
  const paint = colourAt(picture, ledCentre(led));
  const colour = Object.entries(LED_PAINTS).find(([, known]) => known === paint)?.[0] ?? UNREADABLE;
  return colour === "off" ? "." : colour[0];
}

/** The first row and the last, then the LEDs by their first letters, as in "rbb.". */
export function readMockup(picture: PNG, columns: 16 | 20 = 16): string[] {
  const rows = [0, columns === 16 ? 1 : 3].map((row) =>
    Array.from({ length: columns }, (_, at) => readCell(picture, columns, row * columns + at)),
  );
  const leds = [0, 1, 2, 3].map((led) => readLed(picture, led)).join("");
  return [...rows.map((row) => row.join("").trimEnd()), leds];
}
