import { type Frame, type Key, type Screen, toneAt } from "../../../console/index.js";
import { CELL_COUNT } from "../rules/hall.js";
import type { Show } from "../story/shows.js";
import { WORDS } from "../texts.js";

const FRAME_MS = 40;
/** The actors arrive this long before the end. */
const LAST_LOOK_MS = 500;

/** A moving picture. It has the keys of a talk, and both callbacks have to take it away. */
export function showScreen(show: Show, onDone: () => void, onSkip: () => void): Screen {
  let shownMs = 0;
  return {
    draw(frame: Frame): void {
      const isLarge = frame.rows > 2;
      const left = (frame.columns - CELL_COUNT) >> 1;
      const share = Math.min(1, shownMs / (show.durationMs - LAST_LOOK_MS));
      frame.drawText(left, 0, show.caption);
      for (const { poses, from, to } of show.actors) {
        const strides = Math.round(Math.abs(to - from) * share);
        const column = left + from + Math.sign(to - from) * strides;
        const pose = poses[strides % poses.length];
        for (let at = 0; at < pose.length; at++)
          frame.drawSprite(column + at, isLarge ? 2 : 1, pose[at]);
      }
      if (isLarge) frame.drawText(0, frame.rows - 1, WORDS.talkKeys);
      frame.tone = toneAt(show.tune, shownMs);
    },
    advance(elapsedMs: number): boolean {
      const isDue = (shownMs % FRAME_MS) + elapsedMs >= FRAME_MS;
      shownMs += elapsedMs;
      if (shownMs >= show.durationMs) onDone();
      return isDue;
    },
    press(key: Key): void {
      if (key === "enter") onDone();
      else if (key === 1) onSkip();
    },
  };
}
