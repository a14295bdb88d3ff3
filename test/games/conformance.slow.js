import { GAMES } from "../../mcu-app/main.js";
import { checkPlay } from "../support/conformance.js";

describe("a monkey with time on its hands", () => {
  for (const game of GAMES) it(`finds no fault in ${game.name}`, () => checkPlay(game, GAMES, 300));
});
