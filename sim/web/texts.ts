/** The page's words. The Slovak and Czech are model-written. */
import { defineTexts, type Text } from "../../mcu-app/console/text.js";
import type { LedColour } from "../parts/led.js";

/** By the `data-text` or `data-label` in the board's markup. */
export const BOARD_TEXTS = defineTexts({
  board: ["The board", "Doska", "Deska"],
  button1: ["Button 1", "Tlačidlo 1", "Tlačítko 1"],
  button2: ["Button 2", "Tlačidlo 2", "Tlačítko 2"],
  button3: ["Button 3", "Tlačidlo 3", "Tlačítko 3"],
  button4: ["Button 4", "Tlačidlo 4", "Tlačítko 4"],
  latch: ["Hold 1", "Drž 1", "Drž 1"],
  leds: ["LEDs", "LED", "LED"],
});

export const COLOUR_NAMES: Readonly<Record<LedColour, Text>> = {
  off: ["off", "nesvieti", "nesvítí"],
  red: ["red", "červená", "červená"],
  green: ["green", "zelená", "zelená"],
  yellow: ["yellow", "žltá", "žlutá"],
  blue: ["blue", "modrá", "modrá"],
  magenta: ["magenta", "purpurová", "purpurová"],
  cyan: ["cyan", "azúrová", "azurová"],
  white: ["white", "biela", "bílá"],
};

/** By the `data-text` in index.html. */
export const PAGE_TEXTS = defineTexts({
  title: [
    "Mastermind for microcontrollers",
    "Mastermind pre mikrokontroléry",
    "Mastermind pro mikrokontroléry",
  ],
  power: ["Power", "Napájanie", "Napájení"],
  powerNote: [
    "Switch it off in mid-game: your moves are saved.",
    "Vypni ho uprostred hry: ťahy ostanú uložené.",
    "Vypni ho uprostřed hry: tahy zůstanou uložené.",
  ],
  howToPlay: ["How to play", "Ako sa hrá", "Jak se hraje"],
  to: ["To", "Čo chceš", "Co chceš"],
  onBoard: ["On the board", "Na doske", "Na desce"],
  keyboard: ["Keyboard", "Klávesnica", "Klávesnice"],
  games: ["The games on this board", "Hry na tejto doske", "Hry na této desce"],
  build: ["Build your own", "Postav si vlastnú", "Postav si vlastní"],
  buildNote: [
    "This page runs the firmware of the real board, wire by wire. You need a 16x2 LCD with an I2C backpack, four RGB LEDs with resistors, and five buttons.",
    "Na tejto stránke beží firmvér skutočnej dosky, vodič po vodiči. Potrebuješ LCD 16x2 s prevodníkom I2C, štyri RGB LED s rezistormi a päť tlačidiel.",
    "Na této stránce běží firmware skutečné desky, vodič po vodiči. Potřebuješ LCD 16x2 s převodníkem I2C, čtyři RGB LED s rezistory a pět tlačítek.",
  ],
});
