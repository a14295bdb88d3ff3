/** Draws the parts with Wokwi's elements. */
import { LCD1602Element } from "@wokwi/elements/dist/esm/lcd1602-element.js";
import { fontA00 } from "@wokwi/elements/dist/esm/lcd1602-font-a00.js";
import { LCD2004Element } from "@wokwi/elements/dist/esm/lcd2004-element.js";
import type { PushbuttonElement } from "@wokwi/elements/dist/esm/pushbutton-element.js";
import type { RGBLedElement } from "@wokwi/elements/dist/esm/rgb-led-element.js";
import "@wokwi/elements/dist/esm/pushbutton-element.js";
import "@wokwi/elements/dist/esm/rgb-led-element.js";
import { fontWithGlyphs } from "../font.js";
import type { Scene } from "../live/messages.js";
import { LED_COLOURS } from "../parts/led.js";
import { find, findAll, whenChanged } from "./elements.js";

/** The elements are drawn at life size, in millimetres. This lets one fill its place instead. */
async function stretch(element: LCD1602Element | PushbuttonElement): Promise<void> {
  await element.updateComplete;
  const style = document.createElement("style");
  style.textContent =
    "button, svg { display: block; width: 100%; height: auto; max-height: var(--tallest) }";
  element.renderRoot.append(style);
}

function fitLcd(columns: number): LCD1602Element {
  const lcd = columns === 16 ? new LCD1602Element() : new LCD2004Element();
  lcd.pins = "i2c";
  find("#lcd").replaceChildren(lcd);
  stretch(lcd);
  return lcd;
}

/** Gives a function that brings the picture up to date. */
export function createParts(): (scene: Scene) => void {
  const leds = findAll<RGBLedElement>("wokwi-rgb-led");
  const buttons = findAll<PushbuttonElement>("wokwi-pushbutton");
  const [board, latch] = [find("#board"), find("#latch")];
  for (const button of buttons) stretch(button);
  let lcd: LCD1602Element | undefined;

  return whenChanged((scene: Scene): void => {
    const { pressed, isLatched, isInAction } = scene;
    board.classList.toggle("in-action", isInAction);
    latch.ariaPressed = String(isLatched);
    buttons.forEach((button, at) => {
      button.pressed = pressed[at];
    });
    if (lcd?.cols !== scene.columns) lcd = fitLcd(scene.columns);
    lcd.font = fontWithGlyphs(fontA00, scene) as typeof fontA00;
    lcd.characters = scene.codes;
    lcd.backlight = scene.backlight;
    leds.forEach((led, at) => {
      const bits = LED_COLOURS.indexOf(scene.leds[at]);
      Object.assign(led, { ledRed: bits & 1, ledGreen: (bits >> 1) & 1, ledBlue: bits >> 2 });
    });
  });
}
