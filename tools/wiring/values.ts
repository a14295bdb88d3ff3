/** Reads the value of each wiring key, in any of the ways that people write it. */

import { PCF8574_ADDRESSES } from "../../mcu-app/drivers/lcd/pcf8574.js";
import {
  BACKPACK_KINDS,
  BUTTON_WIRINGS,
  LCD_SIZES,
  LED_POLARITIES,
  type Wiring,
} from "../../mcu-app/drivers/wiring.js";
import { shorten, UsageError } from "../errors.js";
import { PIN_MAP_EXAMPLE, readPinMap } from "./backpack.js";

function refuse(value: unknown, wanted: string): never {
  throw new UsageError(`${shorten(JSON.stringify(value))} is not ${wanted}`);
}

function tidy(value: unknown): string {
  const isScalar = typeof value === "string" || typeof value === "number";
  return isScalar ? String(value).trim().toLowerCase() : "";
}

function readPin(value: unknown): number {
  const digits = /^(?:gpio|gp|io)?[ _]?(\d{1,2}|0x[\da-f]{1,2})$/.exec(tidy(value))?.[1];
  return digits
    ? Number(digits)
    : refuse(value, 'a pin; write its GPIO number, such as 4 or "GP4"');
}

function readPins(value: unknown, count: number, what: string): number[] {
  if (Array.isArray(value) && value.length === count) return value.map(readPin);
  return refuse(value, `a list of ${count} pins; give ${what}`);
}

function readLeds(value: unknown): number[] {
  return readPins(value, 4, "one for each LED, from the left");
}

function readChoice<Choice extends string>(value: unknown, choices: readonly Choice[]): Choice {
  const wanted = `one of ${choices.map((choice) => `"${choice}"`).join(", ")}`;
  return choices.find((choice) => choice === tidy(value)) ?? refuse(value, wanted);
}

function readBackpack(value: unknown): Wiring["backpack"] {
  if (typeof value === "object" && value !== null && !Array.isArray(value))
    return readPinMap(value);
  const names = BACKPACK_KINDS.map((kind) => `"${kind}"`).join(", ");
  const kind = BACKPACK_KINDS.find((known) => known === tidy(value));
  return kind ?? refuse(value, `one of ${names}, or a pin map such as ${PIN_MAP_EXAMPLE}`);
}

export function readLcdAddress(value: unknown): number {
  const address = Number(tidy(value));
  if (PCF8574_ADDRESSES.includes(address)) return address;
  return refuse(value, 'the address of a display; use "0x20" to "0x27" or "0x38" to "0x3F"');
}

export const VALUE_READERS: {
  readonly [Key in keyof Required<Wiring>]: (value: unknown) => Wiring[Key];
} = {
  sda: readPin,
  scl: readPin,
  buttons: (value) => readPins(value, 5, "buttons 1 to 4, then ENTER"),
  red: readLeds,
  green: (value) =>
    value === null || (Array.isArray(value) && value.length === 0) ? [] : readLeds(value),
  blue: readLeds,
  buzzer: (value) => (value === null ? undefined : readPin(value)),
  lcd: (value) => readChoice(value, LCD_SIZES),
  lcdAddress: readLcdAddress,
  backpack: readBackpack,
  leds: (value) => readChoice(value, LED_POLARITIES),
  buttonWiring: (value) => readChoice(value, BUTTON_WIRINGS),
};
