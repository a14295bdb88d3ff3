/** The form for a board's pins and parts. It is checked as a wiring file is. */
import type { Text } from "../../../mcu-app/console/text.js";
import {
  BACKPACK_KINDS,
  BUTTON_WIRINGS,
  LCD_SIZES,
  LED_POLARITIES,
  type Wiring,
} from "../../../mcu-app/drivers/wiring.js";
import { parseWiring } from "../../wiring/parse.js";
import { make, say } from "./dom.js";
import { TEXTS } from "./texts.js";

type Field = HTMLInputElement | HTMLSelectElement;

const PIN_FIELDS = ["sda", "scl", "buzzer", "buttons", "red", "green", "blue"] as const;
const CHOICES = {
  lcd: LCD_SIZES,
  backpack: BACKPACK_KINDS,
  leds: LED_POLARITIES,
  buttonWiring: BUTTON_WIRINGS,
} as const;

/** The key stands beside its words, since a fault is told by the key. */
function label(key: string, words: Text, field: Field): HTMLElement {
  const caption = make("span", {}, say(words), " ", make("code", {}, key));
  return make("label", {}, caption, field);
}

function readPins(text: string, isList: boolean): unknown {
  const pins = text.split(/[\s,;]+/).filter(Boolean);
  return isList ? pins : pins.join(" ") || null;
}

/** Fills `place` with fields. The function that it gives reads them, and throws at a fault. */
export function drawWiringForm(place: HTMLElement, wiring: Wiring): (target: string) => Wiring {
  const pins = PIN_FIELDS.map((key) => {
    const value = [wiring[key] ?? []].flat().join(" ");
    return { key, field: make("input", { name: key, value, autocomplete: "off" }) };
  });
  const choices = (Object.keys(CHOICES) as (keyof typeof CHOICES)[]).map((key) => {
    // A wiring file may have brought a backpack's own pin map.
    const values = [...new Set([...CHOICES[key], wiring[key]])];
    const options = values.map((value) => {
      const name = typeof value === "string" ? value : say(TEXTS.pinMap);
      return new Option(name, JSON.stringify(value), false, value === wiring[key]);
    });
    return { key, field: make("select", { name: key }, ...options) };
  });
  place.replaceChildren(
    ...[...pins, ...choices].map(({ key, field }) => label(key, TEXTS[key], field)),
  );

  return (target: string): Wiring => {
    const given: Record<string, unknown> = {};
    for (const { key, field } of pins)
      given[key] = readPins(field.value, Array.isArray(wiring[key]));
    for (const { key, field } of choices) given[key] = JSON.parse(field.value);
    // Another kind of backpack has other addresses.
    if (JSON.stringify(given.backpack) === JSON.stringify(wiring.backpack))
      given.lcdAddress = wiring.lcdAddress;
    return parseWiring(new TextEncoder().encode(JSON.stringify(given)), say(TEXTS.wiring), target);
  };
}
