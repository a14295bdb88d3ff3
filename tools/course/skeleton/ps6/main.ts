import { isPressed, wait } from "board";
import { lcdPrintAt, lcdStart } from "./lcd-wrapper.js";
import { generateCode, playGame } from "./mastermind.js";

/** The board calls this at power-on. It starts the display, then plays one game after another. */
export async function main(): Promise<void> {
  // Your code.
}
