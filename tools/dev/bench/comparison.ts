import { PICO_WIRING } from "../../../mcu-app/boards/wiring.js";
import { Breadboard } from "../../../sim/parts/breadboard.js";
import { USUAL_RISE_NS } from "../../../sim/parts/i2c-bus.js";
import { readRow } from "../../../sim/snapshot.js";
import type { Figures } from "./figures.js";
import { BOTTOM_ROW, CHANGED_ROW, MARKER_PIN, STEPS, TOP_ROW } from "./probe/steps.js";
import { emulate } from "./rig.js";

const PROBE_MS = 2000;

/** Runs the probe, and times its steps by the marker pin. */
export function runProbe(image: string): Figures {
  const parts = new Breadboard(PICO_WIRING, { riseNs: USUAL_RISE_NS });
  const board = emulate(image, parts);
  const times: number[] = [];
  const screens: string[] = [];
  let roseAtUs = 0;
  parts.pins[MARKER_PIN].listen((level) => {
    if (level === 1) {
      roseAtUs = parts.clock.nowUs;
      return;
    }
    times.push((parts.clock.nowUs - roseAtUs) / 1000);
    screens.push(readRow(parts, 0) + readRow(parts, 1));
  });
  board.skipsWaiting = false;
  board.powerOn();
  board.advance(PROBE_MS);

  const drawn = [BOTTOM_ROW, CHANGED_ROW, BOTTOM_ROW, CHANGED_ROW].map((row) => TOP_ROW + row);
  if (times.length !== STEPS.length || drawn.some((screen, step) => screen !== screens[step])) {
    throw new Error(`the probe went wrong; after each step it showed ${JSON.stringify(screens)}`);
  }
  return Object.fromEntries(STEPS.map((step, at) => [step, times[at]]));
}
