/** `npm run film -- NAME` draws a filmstrip of a game on both displays. */

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Option } from "commander";
import { LEVEL_NUMBERS } from "../../../mcu-app/console/game.js";
import { LANGUAGES } from "../../../mcu-app/console/text.js";
import { LCD_SIZES } from "../../../mcu-app/drivers/wiring.js";
import { ArcadePlayer } from "../../../sim/arcade/player.js";
import { isArcadeGame } from "../../../sim/arcade/round.js";
import type { Picture } from "../../../sim/snapshot.js";
import { wholeNumber } from "../../cli/options.js";
import { newCommand, runCommand } from "../../cli/run.js";
import { describeFileError, UsageError } from "../../errors.js";
import { outputDir, userPath } from "../../files.js";
import { film, type Shot } from "./film.js";
import { drawFilmstrip } from "./filmstrip.js";
import { findGame, loadPlayer } from "./players.js";

const FRAMES_A_ROW = 4;

interface Options extends Shot {
  readonly from?: number;
  readonly every?: number;
  readonly idle?: boolean;
  readonly out?: string;
}

async function writeFilmstrip(name: string, options: Options): Promise<void> {
  const game = findGame(name);
  const Player = (!options.idle && (await loadPlayer(game))) || ArcadePlayer;
  const keys = options.keys ?? (isArcadeGame(game) ? undefined : "");
  const rows: Picture[][] = [];
  for (const lcd of LCD_SIZES) {
    const shot = { ...options, lcd, keys, fromMs: options.from, everyMs: options.every };
    const pictures = film(game, new Player(), shot);
    while (pictures.length > 0) rows.push(pictures.splice(0, FRAMES_A_ROW));
  }
  const file = options.out ? userPath(options.out) : join(outputDir(undefined), `${name}.png`);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, drawFilmstrip(rows));
  } catch (error) {
    throw new UsageError(`cannot write ${file}: ${describeFileError(error)}`);
  }
  console.log(`Wrote ${file}`);
}

await runCommand(
  newCommand("film")
    .argument("<game>")
    .option("--level <number>", "the level to play", wholeNumber(1, 99))
    .option("--number <number>", "the number of its layout", wholeNumber(0, LEVEL_NUMBERS - 1))
    .addOption(new Option("--language <code>").choices(LANGUAGES))
    .option("--frames <count>", "for each display", wholeNumber(1, 64), 12)
    .option("--from <ms>", "leave out this much at the start", wholeNumber(0, 600_000))
    .option("--every <ms>", "between frames (default: spread over a round)", wholeNumber(1, 60_000))
    .option("--keys <script>", "play these keys, and film what follows in the place of a round")
    .option("--idle", "do not let the game's test player play")
    .option("--out <file>", "(default: build/GAME.png)")
    .action(writeFilmstrip),
);
