import { REACTION_MS } from "../../../mcu-app/lib/person.js";
import { ArcadePlayer } from "../../../sim/arcade/player.js";
import type { View } from "../../../sim/arcade/view.js";

const LEGS = 0b01010;
const DOTS_PER_BEAT = 8;
const BEATS_REMEMBERED = 5;

/** Every star whose legs show, the lowest first: its button, and the dots that it has yet to fall. */
export function findStars(view: View): { button: number; dotsLeft: number }[] {
  const floor = view.rows * 8 - 1;
  const stars = [];
  for (let y = floor - 1; y >= 0; y--) {
    for (const button of [1, 2, 3, 4]) {
      const column = view.text(view.rows - 1).indexOf(String(button)) + 1;
      if (view.dots(column, y >> 3, y & 7) === LEGS)
        stars.push({ button, dotsLeft: floor - 1 - y });
    }
  }
  return stars;
}

/** Is deaf: takes the beat from the LEDs, and reads one star at a time, four a second at most. */
export default class Drummer extends ArcadePlayer {
  #beats: number[] = [];
  #wasFlashing = true;
  #lastLandingMs = 0;
  #readsUntilMs = 0;

  override see(view: View): void {
    const { atMs, leds } = view;
    const isFlashing = leds.includes("blue");
    if (isFlashing && !this.#wasFlashing)
      this.#beats = [...this.#beats, atMs].slice(-BEATS_REMEMBERED);
    this.#wasFlashing = isFlashing;
    if (this.#beats.length < 2 || atMs < this.#readsUntilMs) return;

    const lastBeatMs = this.#beats[this.#beats.length - 1];
    const beatMs = (lastBeatMs - this.#beats[0]) / (this.#beats.length - 1);
    for (const { button, dotsLeft } of findStars(view)) {
      const roughlyMs = atMs + ((dotsLeft - 0.5) * beatMs) / DOTS_PER_BEAT;
      const halfBeats = Math.round((2 * (roughlyMs - lastBeatMs)) / beatMs);
      const landingMs = lastBeatMs + (halfBeats * beatMs) / 2;
      const isTooNear = landingMs + beatMs / 4 < atMs + REACTION_MS;
      if (landingMs < this.#lastLandingMs + beatMs / 4 || isTooNear) continue;
      this.tap(button, landingMs - atMs);
      this.#lastLandingMs = landingMs;
      this.#readsUntilMs = atMs + REACTION_MS;
      return;
    }
  }
}
