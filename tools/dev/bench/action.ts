import type { Game } from "../../../mcu-app/console/game.js";
import type { LcdSize } from "../../../mcu-app/drivers/wiring.js";
import { GAMES } from "../../../mcu-app/main.js";
import { Masher } from "../../../sim/arcade/player.js";
import { isArcadeGame } from "../../../sim/arcade/round.js";
import type { EmulatedBoard } from "../../../sim/emulator/emulated-board.js";
import { Breadboard } from "../../../sim/parts/breadboard.js";
import { USUAL_RISE_NS } from "../../../sim/parts/i2c-bus.js";
import { changeSaved } from "../../../sim/saved.js";
import { Player } from "../../../sim/script/player.js";
import { saveLaunch } from "../../hosts/launch.js";
import { loadPlayer, type PlayerClass } from "../arcade/players.js";
import { ActionWatch } from "./action-watch.js";
import { WATCHED_WIRING } from "./images.js";
import { emulate } from "./rig.js";
import { findSymbols } from "./symbols.js";

/** Longer than a result waits for quiet, and than a countdown. */
const BETWEEN_ENTERS_MS = 2000;
/** A minute of play may take many short rounds, but none takes this many presses to start. */
const MOST_ENTERS = 12;

export interface PlayOptions {
  readonly seconds: number;
  readonly level: number;
}

interface ActionGame {
  readonly game: Game;
  readonly Kind: PlayerClass;
}

/** Those of the arcade, and any other that has a test player. */
export async function findActionGames(): Promise<ActionGame[]> {
  const found: ActionGame[] = [];
  for (const game of GAMES) {
    const Kind = (await loadPlayer(game)) ?? (isArcadeGame(game) ? Masher : undefined);
    if (Kind) found.push({ game, Kind });
  }
  return found;
}

function watchBoard(board: EmulatedBoard, image: string): ActionWatch {
  const watch = new ActionWatch(board.parts);
  const [report, collect, newSlot, newChunk, newPwm] = findSymbols(image, [
    "modSetTimeZone",
    "fxCollect",
    "fxNewSlot",
    "fxNewChunk",
    "xs_pwm_constructor_",
  ]);
  // The chip's clock starts with the breadboard's, and is the finer of the two.
  board.watch(report, ({ core, clock }) =>
    watch.onReport(core.registers[0] | 0, clock.nanos / 1e6),
  );
  board.watch(collect, () => watch.onCollection());
  for (const address of [newSlot, newChunk]) board.watch(address, () => watch.onAllocation());
  board.watch(newPwm, () => watch.onNewPitch());
  return watch;
}

export function timeAction(
  image: string,
  { game, Kind }: ActionGame,
  lcd: LcdSize,
  { seconds, level }: PlayOptions,
): ActionWatch {
  const playMs = 1000 * seconds;
  const parts = new Breadboard({ ...WATCHED_WIRING, lcd }, { riseNs: USUAL_RISE_NS });
  saveLaunch(parts.flash, { game: game.name }, { lcdSize: lcd });
  if (isArcadeGame(game)) changeSaved(parts.flash, game, (saved) => ({ ...saved, level }));
  const board = emulate(image, parts);
  const watch = watchBoard(board, image);
  const fingers = new Player(board);
  fingers.switchOn();
  // Past the welcome.
  fingers.play("e");
  for (let enters = 0; watch.playedMs < playMs; enters++) {
    if (enters === MOST_ENTERS) throw new Error(`ENTER leads to no action in ${game.name}`);
    // Button 1 skips a story's talk, and button 2 tries its lost room again.
    if (enters > 0) fingers.play(enters < MOST_ENTERS / 2 ? "1" : "2");
    fingers.play("e");
    for (let ms = 0; ms < BETWEEN_ENTERS_MS && !watch.isInAction; ms += 20) board.advance(20);
    if (watch.isInAction) enters = 0;
    const isDone = (): boolean => !watch.isInAction || watch.playedMs >= playMs;
    new Kind().play(board, isDone, playMs);
  }
  return watch;
}
