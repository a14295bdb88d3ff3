import { PICO_WIRING } from "../../../mcu-app/boards/wiring.js";
import { MASTERMIND } from "../../../mcu-app/games/mastermind/index.js";
import { DEFAULT_RULES } from "../../../mcu-app/games/mastermind/rules/rules.js";
import { NOUGHTS } from "../../../mcu-app/games/noughts/index.js";
import { PROGRAM } from "../../../mcu-app/main.js";
import { Breadboard } from "../../../sim/parts/breadboard.js";
import type { Flash } from "../../../sim/parts/flash.js";
import { changeSaved } from "../../../sim/saved.js";
import { KeyScript } from "../../../sim/script/keys.js";
import { Player } from "../../../sim/script/player.js";
import { VirtualBoard } from "../../../sim/virtual-board.js";
import { saveLaunch } from "../../hosts/launch.js";
import type { Figures } from "./figures.js";
import { roundAfter } from "./matches.js";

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

/** Sector erases in an hour in which a two-player game's clock runs, and a key keeps the board awake. */
function countErasesInAnHour(keys: string, prepare: (flash: Flash) => void): number {
  const board = new VirtualBoard(new Breadboard(PICO_WIRING), { program: PROGRAM });
  const player = new Player(board);
  prepare(board.parts.flash);
  player.switchOn();
  for (const key of KeyScript.of(`e ${keys}`)) player.play(key);
  const before = board.parts.flash.eraseCount;
  for (const key of KeyScript.of("(59900) 2".repeat(60))) player.play(key);
  return board.parts.flash.eraseCount - before;
}

export function countClockErases(): Figures {
  const round = roundAfter(DEFAULT_RULES, "9347", ["1234"]);
  const duel = { opponent: "human", seed: 0, rounds: [round, round], thinkingMs: [1, 0] } as const;
  const setup = { width: 9, height: 9, count: 5, opponent: undefined, opponentFirst: false };
  return {
    duelErasesPerHour: countErasesInAnHour("e", (flash) =>
      changeSaved(flash, MASTERMIND, (blank) => ({
        ...blank,
        match: { mode: "duel", ...duel } as const,
      })),
    ),
    noughtsErasesPerHour: countErasesInAnHour("e . e", (flash) => {
      saveLaunch(flash, { game: NOUGHTS.name }, {});
      changeSaved(flash, NOUGHTS, (blank) => ({ ...blank, setup }));
    }),
  };
}
