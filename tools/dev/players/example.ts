import { ROCK } from "../../../mcu-app/games/example/index.js";
import { ArcadePlayer } from "../../../sim/arcade/player.js";
import type { View } from "../../../sim/arcade/view.js";

/** Makes for the row that the nearest rock is not in. */
export default class Pilot extends ArcadePlayer {
  override see(view: View): void {
    const [nearest] = view.find(ROCK).sort((one, other) => one.column - other.column);
    if (!nearest || this.isBusy) return;
    const top = (view.rows - 2) / 2;
    this.tap(nearest.row === top ? 3 : 2);
  }
}
