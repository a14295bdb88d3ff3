import { wrap } from "../../../mcu-app/console/display/pager.js";
import type { Scene } from "../../live/messages.js";
import { HEADING, MESSAGE_COLOUR } from "../layout.js";
import { caption, rounded } from "./shapes.js";

const LINE_HEIGHT = 18;
const LINE_LENGTH = 40;

class NoteBehavior extends Behavior {
  onScene(note: Content, { message }: Scene): void {
    note.visible = message !== "";
  }
}

function messageLine(line: number): Content {
  const box = { ...HEADING, top: HEADING.top + line * LINE_HEIGHT, height: LINE_HEIGHT };
  return caption(box, "", 12, "#111418", {
    Behavior: class extends Behavior {
      onScene(label: Content, { message }: Scene): void {
        label.string = wrap(message, LINE_LENGTH)[line] ?? "";
      }
    },
  });
}

/** The board's name, and a note that covers it while there is a message. */
export function drawHeading(): Content[] {
  return [
    caption(HEADING, "M A S T E R M I N D", 18, "#d1fae5"),
    rounded(HEADING, 6, MESSAGE_COLOUR, { visible: false, Behavior: NoteBehavior }),
    messageLine(0),
    messageLine(1),
  ];
}
