/** The entry of the device that mcsim shows, with the rows that stand beside the board. */
import { createMockup } from "../../../sim/mcsim/mockup/device.js";

/** Set by tools/sdk/mcsim.ts. */
declare const IS_EXERCISE: boolean;

/** Leaves out what a student's program does not have: the menu, the hint and the other games. */
function builtInOnly<Part>(...parts: Part[]): Part[] {
  return IS_EXERCISE ? [] : parts;
}

export default createMockup({
  title: "Mastermind",
  chords: ["older", "newer", ...builtInOnly("hint", "menu")],
  rows: [
    ...builtInOnly({ label: "Every game", keys: { Menu: "m", Games: "g" } }),
    { label: "A button", note: "is down while the mouse is" },
    { label: "HOLD 1", note: "makes a chord of a click" },
  ],
  gameRows: [
    { label: "Mastermind", keys: { Older: "<", Newer: ">" } },
    ...builtInOnly({ label: "", keys: { Hint: "?" } }),
    { label: "1 2 3 4", note: "raise that digit" },
    ...builtInOnly({ label: "Long click", note: "lowers it, with Quick keys" }),
    { label: "A, red", note: "right digit, right place" },
    { label: "B, blue", note: "right digit, wrong place" },
  ],
});
