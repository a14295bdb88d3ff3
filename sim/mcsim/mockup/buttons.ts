/** The five buttons, and a latch that makes a chord of a click, since a mouse has one pointer. */

import type { Scene } from "../../live/messages.js";
import { buttonCentre, DOWN_COLOUR, LATCH } from "../layout.js";
import { caption, disc, fill, rounded, square } from "./shapes.js";

const LABELS: readonly string[] = ["1", "2", "3", "4", "ENTER"];
const LATCH_COLOUR = "#cbd5e1";

export function drawButton(button: number): Content[] {
  const centre = buttonCentre(button);
  const isEnter = button === LABELS.length - 1;
  const upColour = isEnter ? "#fde68a" : "#f1f5f9";

  class CapBehavior extends Behavior {
    onTouchBegan(cap: Content, id: number, x: number, y: number, ticks: number): void {
      cap.captureTouch(id, x, y, ticks);
      cap.bubble("onFinger", button, true);
    }
    onTouchEnded(cap: Content): void {
      cap.bubble("onFinger", button, false);
    }
    onScene(cap: Content, { pressed }: Scene): void {
      cap.skin = fill(pressed[button] ? DOWN_COLOUR : upColour);
    }
  }

  return [
    rounded(square(centre, 28), 6, "#1f242b"),
    disc({ x: centre.x, y: centre.y + 2 }, 24, "#000000"),
    disc(centre, 24, upColour, { active: true, Behavior: CapBehavior }),
    caption(square(centre, 24), LABELS[button], isEnter ? 11 : 20, "#111418"),
  ];
}

class LatchBehavior extends Behavior {
  onTouchBegan(latch: Content): void {
    latch.bubble("onLatch");
  }
  onScene(latch: Content, { isLatched }: Scene): void {
    latch.skin = fill(isLatched ? DOWN_COLOUR : LATCH_COLOUR);
  }
}

/** The latch, and beside it what each button does while it is on. */
export function drawLatch(chordNames: readonly string[]): Content[] {
  const chords = chordNames.map((name, at) =>
    caption(
      { ...LATCH, left: buttonCentre(at + 1).x - LATCH.width / 2 },
      `+ ${name}`,
      12,
      "#d1fae5",
    ),
  );
  return [
    rounded(LATCH, 14, LATCH_COLOUR, { active: true, Behavior: LatchBehavior }),
    caption(LATCH, "HOLD 1", 12, "#111418"),
    ...chords,
  ];
}
