/** Films a game on the virtual board. */
import type { Game } from "../../../mcu-app/console/game.js";
import type { ArcadePlayer } from "../../../sim/arcade/player.js";
import {
  arcadeBoard,
  EndlessRound,
  playRound,
  type RoundSetup,
} from "../../../sim/arcade/round.js";
import type { View } from "../../../sim/arcade/view.js";
import { KeyScript } from "../../../sim/script/keys.js";
import { Player } from "../../../sim/script/player.js";
import type { Picture } from "../../../sim/snapshot.js";

export interface Shot extends RoundSetup {
  /** A key script, played before the filming starts. */
  readonly keys?: string;
  readonly fromMs?: number;
  /** Without it, the frames are spread over one round, from its card to its result. */
  readonly everyMs?: number;
  readonly frames: number;
}

export function film(game: Game, player: ArcadePlayer, shot: Shot): Picture[] {
  const { keys, fromMs = 0, everyMs, frames } = shot;
  const board = arcadeBoard(game, shot);
  const fingers = new Player(board);
  for (const key of KeyScript.of(keys ?? "")) fingers.play(key);
  const views: View[] = [];
  const hasEnough = (view: View): boolean =>
    view.atMs >= views[0].atMs + fromMs + (frames - 1) * (everyMs ?? Number.POSITIVE_INFINITY);
  try {
    if (keys === undefined) playRound(board, player, (view) => views.push(view));
    else player.play(board, (view) => views.push(view) > 0 && hasEnough(view), 60_000 + fromMs);
  } catch (error) {
    // A game that is half written may have no end yet, and is worth seeing all the same.
    if (!(error instanceof EndlessRound)) throw error;
  }

  const last = views[views.length - 1];
  const startMs = views[0].atMs + fromMs;
  const gapMs = everyMs ?? (last.atMs - startMs) / Math.max(1, frames - 1);
  return Array.from(
    { length: frames },
    (_, frame) => (views.find(({ atMs }) => atMs >= startMs + frame * gapMs) ?? last).picture,
  );
}
