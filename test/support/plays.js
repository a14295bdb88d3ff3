/** Shows a `Play` with no board around it, for tests that set its level and its steps themselves. */
import { Frame } from "../../mcu-app/console/frame.js";
import { LED_COUNT } from "../../mcu-app/console/lights.js";
import { letterOf } from "../../mcu-app/console/sprite.js";

const SIZES = { "16x2": { columns: 16, rows: 2 }, "20x4": { columns: 20, rows: 4 } };
/** By the three bits of an LED. */
const COLOURS = ".rgybmcw";

export const LCDS = Object.keys(SIZES);

const read = (cell) => String.fromCharCode(typeof cell === "number" ? cell : letterOf(cell));

/** Its rows, with a letter for each sprite; its LEDs; its tone; and its cells themselves. */
export function look(play, lcd = "16x2") {
  const frame = Object.assign(new Frame(), SIZES[lcd]);
  play.draw(frame);
  const cells = frame.cells.slice(0, frame.rows).map((row) => row.slice(0, frame.columns));
  const colourOf = (_, led) => COLOURS[(frame.leds >> (3 * led)) & 0b111];
  return {
    cells,
    rows: cells.map((row) => row.map(read).join("").trimEnd()),
    leds: Array.from({ length: LED_COUNT }, colourOf).join(""),
    tone: frame.tone,
    glyphs: new Set(cells.flat().filter((cell) => typeof cell !== "number")).size,
  };
}

export function steps(play, count) {
  for (let step = 0; step < count && !play.isOver; step++) play.step();
  return play;
}

export function tap(play, ...buttons) {
  for (const button of buttons) {
    play.button(button, true, 0);
    play.button(button, false, 0);
  }
  return play;
}
