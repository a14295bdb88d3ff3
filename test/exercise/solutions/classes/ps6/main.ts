import { Keypad } from "./keypad";
import { lcdPrintAt, lcdStart } from "./lcd-wrapper";
import * as game from "./mastermind";

export const main = async (): Promise<void> => {
  lcdStart();
  lcdPrintAt(0, 0, "Vitaj v hre!");
  for await (const key of new Keypad().keys()) if (key) break;
  while (true) await game.playGame(game.generateCode(false, 4) ?? "");
};
