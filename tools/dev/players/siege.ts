import type { Sprite } from "../../../mcu-app/console/index.js";
import { OURS, THEIRS } from "../../../mcu-app/games/siege/art.js";
import { ArcadePlayer } from "../../../sim/arcade/player.js";
import type { View } from "../../../sim/arcade/view.js";

/** The buttons that the card gives for soldiers, archers and tanks. */
const ANSWERS: readonly number[] = [3, 1, 2];

/** Answers each wave with one unit, if it has none such on the way, and otherwise saves for a rank. */
export default class General extends ArcadePlayer {
  override see(view: View): void {
    const row = view.rows - 1;
    if (this.isBusy || view.text(row).includes("*")) return;
    const kindsOf = (art: readonly Sprite[]): number[] =>
      Array.from({ length: view.columns }, (_, column) =>
        art.findIndex((sprite) => view.shows(column, row, sprite)),
      ).filter((kind) => kind >= 0);
    const waves = kindsOf(THEIRS).filter((kind, at, all) => kind !== all[at - 1]);
    const ours = kindsOf(OURS).map((kind) => kind + 1);
    const button = waves.map((kind) => ANSWERS[kind]).find((answer) => !ours.includes(answer)) ?? 4;
    if (view.leds[button - 1] !== "off") this.tap(button);
  }
}
