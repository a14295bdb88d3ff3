import { freeze } from "../../../../mcu-app/lib/freeze.js";

/** The probe holds this pin high during each step that is timed. */
export const MARKER_PIN = 28;

/** Every cell of the display differs from blank; then one digit changes. */
export const TOP_ROW = "ABCDEFGHIJKLMNOP";
export const BOTTOM_ROW = "abcdefghijkl0000";
export const CHANGED_ROW = "abcdefghijkl0001";

/** In the order that the probe takes them. */
export const STEPS = freeze([
  "sdkRedrawMs",
  "sdkDigitMs",
  "redrawMs",
  "digitMs",
  "plainLoopMs",
  "bigIntFilterMs",
] as const);
