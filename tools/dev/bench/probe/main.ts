/// <reference path="./sdk.d.ts" />
/** A second program for the Pico. It times the project's code beside the alternatives. */

import HD44780 from "HD44780";
import Digital from "embedded:io/digital";
import { sdkClock } from "../../../../mcu-app/boards/clock.js";
import { SDK_IO } from "../../../../mcu-app/boards/io-classes.js";
import { PICO_WIRING } from "../../../../mcu-app/boards/wiring.js";
import { Lcd } from "../../../../mcu-app/drivers/lcd/lcd.js";
import { DEFAULT_RULES } from "../../../../mcu-app/games/mastermind/rules/rules.js";
import { countCodes } from "../../../../mcu-app/games/mastermind/solver/code-set.js";
import { allSecrets, narrow } from "../../../../mcu-app/games/mastermind/solver/filter.js";
import { finish } from "../../../../mcu-app/lib/task.js";
import { countFitting, packCode, packSecrets } from "./plain-loop.js";
import { BOTTOM_ROW, CHANGED_ROW, MARKER_PIN, TOP_ROW } from "./steps.js";

type Time = (step: () => void) => void;

const START_UP_MS = 300;
const FITTING_SECRETS = 1260;
const PACKED_SECRETS: Int32Array = packSecrets();

function timeSdkDriver(time: Time): void {
  const { sda, scl, lcdAddress } = PICO_WIRING;
  const lcd = new HD44780({ address: lcdAddress, sda, scl, hz: 100_000 });
  time(() => lcd.setCursor(0, 0).print(TOP_ROW).setCursor(0, 1).print(BOTTOM_ROW));
  time(() => lcd.setCursor(15, 1).print(CHANGED_ROW[15]));
  lcd.close();
}

function timeOwnDriver(time: Time): void {
  const clock = sdkClock(() => 0);
  const lcd = new Lcd(SDK_IO, clock, PICO_WIRING);
  for (const start = clock.ticks(); clock.ticks() - start < START_UP_MS; ) lcd.service();
  const codes = new Array(TOP_ROW.length).fill(0);
  function draw(row: number, text: string): void {
    for (let column = 0; column < codes.length; column++) codes[column] = text.charCodeAt(column);
    lcd.setRow(row, codes);
    while (lcd.isDrawing) lcd.service();
  }
  time(() => {
    draw(0, TOP_ROW);
    draw(1, BOTTOM_ROW);
  });
  time(() => draw(1, CHANGED_ROW));
}

/** A wrong count stops the program before its marker falls. */
function timeCounting(time: Time): void {
  const secrets = allSecrets(DEFAULT_RULES);
  function expectFitting(count: number): void {
    if (count !== FITTING_SECRETS) throw new RangeError("wrong count");
  }
  time(() => expectFitting(countFitting(PACKED_SECRETS, packCode(1234), 0, 2)));
  time(() =>
    expectFitting(finish(countCodes(finish(narrow(secrets, { guess: "1234", a: 0, b: 2 }))))),
  );
}

export default function main(): void {
  const marker = new Digital({ pin: MARKER_PIN, mode: Digital.Output, initialValue: 0 });
  function time(step: () => void): void {
    marker.write(1);
    step();
    marker.write(0);
  }
  timeSdkDriver(time);
  timeOwnDriver(time);
  timeCounting(time);
}
