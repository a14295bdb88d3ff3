/** Plays a failed trial at a speed that can be watched, and to the microsecond as a script does. */
import type { Board } from "../../../sim/board.js";
import { KeyScript } from "../../../sim/script/keys.js";
import { Player } from "../../../sim/script/player.js";

/** Which buttons are down from when on. */
interface Moment {
  readonly atUs: number;
  readonly pressed: readonly boolean[];
}

/** A script does not wait for real time, so it is played on a twin of the board, and noted down. */
function rehearse(twin: Board, keys: string): Moment[] {
  const { clock, buttons } = twin.parts;
  const moments: Moment[] = [];
  const advance = twin.advance.bind(twin);
  twin.advance = (durationMs: number): void => {
    moments.push({ atUs: clock.nowUs, pressed: buttons.map(({ isPressed }) => isPressed) });
    advance(durationMs);
  };
  const player = new Player(twin);
  player.switchOn();
  for (const key of KeyScript.of(keys)) player.play(key);
  twin.advance(0);
  return moments;
}

/** Both boards are new, and alike. It gives the time on the board's clock at which the keys end. */
export function scheduleReplay(board: Board, twin: Board, keys: string): number {
  const { clock, buttons } = board.parts;
  for (const { atUs, pressed } of rehearse(twin, keys))
    clock.after(atUs, () => {
      for (const [at, button] of buttons.entries()) button.setPressed(pressed[at]);
    });
  return twin.parts.clock.nowUs;
}
