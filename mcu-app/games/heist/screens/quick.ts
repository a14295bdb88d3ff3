/** Quick-time events, for a chase and for a cutscene. */
import { type Button, ENTER, Random, type Screen, Stage } from "../../../console/index.js";
import { drawEvents } from "../../common/quick-time/events.js";
import { QuickTime } from "../../common/quick-time/play.js";

const EVENT_COUNT = 3;
/** One slip is forgiven. */
const LIVES = 2;

class Stunt extends QuickTime {
  isSkipped = false;

  override get isOver(): boolean {
    return this.isSkipped || super.isOver;
  }

  override button(button: Button, isDown: boolean, atMs: number): void {
    if (button === ENTER && isDown) this.isSkipped = true;
    else super.button(button, isDown, atMs);
  }
}

export function chaseEvents(random: Random, floor: number): QuickTime {
  return new QuickTime(drawEvents(random, 1 + (floor >> 1), EVENT_COUNT), LIVES);
}

/** ENTER passes over it as over any part of a cutscene, and that counts as a success. */
export function stuntScreen(seed: number, onOver: (isWon: boolean) => void): Screen {
  const play = new Stunt(drawEvents(new Random(seed), 1, EVENT_COUNT), LIVES);
  return new Stage(play, () => onOver(play.isSkipped || play.isWon), true);
}
