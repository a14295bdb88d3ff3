import { PICO_WIRING } from "../../../mcu-app/boards/wiring.js";
import { PROGRAM } from "../../../mcu-app/main.js";
import { Breadboard } from "../../../sim/parts/breadboard.js";
import { KeyScript } from "../../../sim/script/keys.js";
import { Player } from "../../../sim/script/player.js";
import { VirtualBoard } from "../../../sim/virtual-board.js";

/** Ten guesses, the most that the default rules allow, then a new game. */
const LOST_GAME: KeyScript = KeyScript.of("eeeeeeeeee . e");

/** Sector erases in 1,000 games, on the virtual board, with a power cycle after every so many. */
export function countErases(gamesPerPowerOn: number): number {
  const board = new VirtualBoard(new Breadboard(PICO_WIRING), { program: PROGRAM });
  const player = new Player(board);
  for (let game = 0; game < 1000; game++) {
    if (game % gamesPerPowerOn === 0) {
      board.powerOff();
      player.switchOn();
      player.play("e");
    }
    for (const key of LOST_GAME) player.play(key);
  }
  return board.parts.flash.eraseCount;
}
