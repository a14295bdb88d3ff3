/** The board in words, for screen readers. */
import { MOST_ROWS } from "../../mcu-app/console/frame.js";
import { translate } from "../../mcu-app/console/text.js";
import type { Scene } from "../live/messages.js";
import { find } from "./elements.js";
import { BOARD_TEXTS, COLOUR_NAMES } from "./texts.js";

/** Longer than a step of an animation, or the drawing of a row. */
const STEADY_MS = 200;
/** Text that pages is read out once round; after that it would only drown out everything else. */
const MOST_REMEMBERED = 40;

/** Gives a function that brings the words up to date. */
export function createReading(): (scene: Scene) => void {
  const region = find("#reading");
  const lines = Array.from({ length: MOST_ROWS + 1 }, () => ({
    element: region.appendChild(document.createElement("p")),
    text: "",
    sinceMs: 0,
  }));
  const heard = new Set<string>();
  // Once the player has acted, whatever comes next is news.
  for (const type of ["click", "keydown"]) window.addEventListener(type, () => heard.clear());

  return ({ rows, leds, language }: Scene): void => {
    const nowMs = performance.now();
    const colours = leds.map((colour) => translate(COLOUR_NAMES[colour], language)).join(", ");
    const texts = [...rows, `${translate(BOARD_TEXTS.leds, language)}: ${colours}`];
    lines.forEach((line, at) => {
      const text = texts[at]?.trim() ?? "";
      if (text !== line.text) Object.assign(line, { text, sinceMs: nowMs });
      if (nowMs - line.sinceMs < STEADY_MS || line.element.textContent === text) return;
      line.element.ariaLive = heard.has(text) ? "off" : "polite";
      line.element.textContent = text;
      if (heard.size < MOST_REMEMBERED) heard.add(text);
    });
  };
}
