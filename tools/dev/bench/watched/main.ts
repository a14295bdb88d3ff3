/** The Pico's firmware, which also reports when steps fall due and when they have been drawn. */
import Time from "time";
import { ActionScreen } from "../../../../mcu-app/console/action.js";
import type { Frame } from "../../../../mcu-app/console/frame.js";
import type { Button, Screen } from "../../../../mcu-app/console/screen.js";
import { ScreenStack } from "../../../../mcu-app/console/stack.js";
import { Lcd } from "../../../../mcu-app/drivers/lcd/lcd.js";
import { DRAWN, DUE_IN, ELAPSED, EVENT_BITS, FRAME, PRESS, SCREEN } from "./events.js";

export { default } from "../../../../mcu-app/boards/pico.js";

/** The game has no use for a time zone. The emulator reads the number as the SDK's C code gets it. */
function report(event: number, value = 0): void {
  Time.timezone = (value << EVENT_BITS) | event;
}

const { advance, button, draw } = ActionScreen.prototype;
ActionScreen.prototype.advance = function (elapsedMs: number): boolean {
  report(DUE_IN, this.dueInMs);
  report(ELAPSED, elapsedMs);
  return advance.call(this, elapsedMs);
};
ActionScreen.prototype.button = function (which: Button, isDown: boolean, agoMs: number): void {
  if (isDown) report(PRESS, which);
  button.call(this, which, isDown, agoMs);
};
ActionScreen.prototype.draw = function (frame: Frame): void {
  report(FRAME);
  draw.call(this, frame);
};

const { service } = Lcd.prototype;
Lcd.prototype.service = function (): number {
  const dueInMs = service.call(this);
  if (!this.isDrawing) report(DRAWN);
  return dueInMs;
};

const { push, pop } = ScreenStack.prototype;
ScreenStack.prototype.push = function (screen: Screen): void {
  report(SCREEN);
  push.call(this, screen);
};
ScreenStack.prototype.pop = function (): void {
  report(SCREEN);
  pop.call(this);
};
