/** `npm run tune -- NAME` shows how a game's test player, a masher and an idler fare at each level. */
import { Option } from "commander";
import { HARDEST } from "../../../mcu-app/console/arcade/definition.js";
import type { Game } from "../../../mcu-app/console/game.js";
import { LCD_SIZES } from "../../../mcu-app/drivers/wiring.js";
import { GAMES } from "../../../mcu-app/main.js";
import { ArcadePlayer, Masher } from "../../../sim/arcade/player.js";
import {
  EndlessRound,
  isArcadeGame,
  playRounds,
  type RoundSetup,
} from "../../../sim/arcade/round.js";
import { wholeNumber } from "../../cli/options.js";
import { newCommand, runCommand } from "../../cli/run.js";
import { findGame, loadPlayer, type PlayerClass } from "./players.js";

interface Options extends RoundSetup {
  readonly rounds: number;
}

function describeRounds(game: Game, Player: PlayerClass, options: Options): string {
  try {
    const rounds = playRounds(game, Player, options.rounds, options);
    const wins = rounds.filter(({ isWon }) => isWon).length;
    const each = rounds.map(
      ({ isWon, score, durationMs }) =>
        `${isWon ? "won" : "lost"} ${score} in ${Math.round(durationMs / 1000)} s`,
    );
    return `${wins} of ${rounds.length} (${each.join(", ")})`;
  } catch (error) {
    if (error instanceof EndlessRound) return error.message;
    throw error;
  }
}

async function tune(name: string, options: Options): Promise<void> {
  const game = findGame(name, GAMES.filter(isArcadeGame));
  function report(who: string, Player: PlayerClass, level: number): void {
    console.log(`level ${level}, ${who}: ${describeRounds(game, Player, { ...options, level })}`);
  }
  const first = options.level ?? 1;
  report("idle", ArcadePlayer, first);
  report("masher", Masher, first);
  const Player = await loadPlayer(game);
  if (!Player) console.log(`There is no tools/dev/players/${name}.ts.`);
  else
    for (let level = first; level <= (options.level ?? HARDEST); level++)
      report("player", Player, level);
}

await runCommand(
  newCommand("tune")
    .argument("<game>")
    .option("--level <number>", "this level alone", wholeNumber(1, 99))
    .option("--rounds <count>", "at each level", wholeNumber(1, 1000), 5)
    .addOption(new Option("--lcd <size>").choices(LCD_SIZES))
    .action(tune),
);
