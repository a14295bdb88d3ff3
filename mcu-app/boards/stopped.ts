import { Frame } from "../console/frame.js";
import { Output } from "../console/output.js";
import type { Host } from "../console/program.js";
import { Lcd } from "../drivers/lcd/lcd.js";

const TURN_MS = 20;

/**
 * Runs in the place of a program that made the chip restart, since it might well do so again. It
 * leaves the saves alone.
 */
export function showStop({ io, clock, wiring }: Host, reason: string): void {
  const lcd = new Lcd(io, clock, wiring);
  const output = new Output(lcd, undefined, undefined);
  const frame = new Frame();
  let isNew = true;
  frame.top = reason;
  frame.bottom = "Power off and on";
  const wakeIn = clock.alarm(() => {
    output.show(frame, isNew, wiring.leds, TURN_MS);
    isNew = false;
    lcd.service();
    wakeIn(TURN_MS);
  });
  wakeIn(0);
}
