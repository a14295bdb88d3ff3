import { ArcadePlayer } from "../../../sim/arcade/player.js";
import type { View } from "../../../sim/arcade/view.js";

const TAP_MS = 140;

/** Takes the button from the one LED that is lit, and what to do with it from the display. */
export default class ReflexPlayer extends ArcadePlayer {
  #button = 0;

  override see(view: View): void {
    const lit = view.leds.filter((colour) => colour !== "off");
    const button = lit.length === 1 ? view.leds.indexOf(lit[0]) + 1 : 0;
    if (button === this.#button) return;
    if (this.#button > 0) this.release(this.#button);
    this.#button = button;
    if (button === 0) return;
    const taps = Number(/ x(\d)/.exec(view.text(view.rows > 2 ? 1 : 0))?.[1] ?? 1);
    if (lit[0] === "cyan") this.press(button);
    else for (let tap = 0; tap < taps; tap++) this.tap(button, 250 + tap * TAP_MS);
  }
}
