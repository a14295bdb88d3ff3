import { FIRST_USER_NUMBER } from "../../../mcu-app/console/game.js";
import { GAMES } from "../../../mcu-app/main.js";
import { isArcadeGame } from "../../../sim/arcade/round.js";
import { film } from "../arcade/film.js";
import { drawFilmstrip } from "../arcade/filmstrip.js";
import { loadPlayer } from "../arcade/players.js";

/** Some way into a round that has things going on. */
const SHOT = { level: 4, fromMs: 5200, everyMs: 1700 };
/** Past a story's first scene. */
const STORY_SHOT = { keys: "e . 1", fromMs: 14_000, everyMs: 5200 };

/** By name, for each built-in action game: its test player at work, on both displays. */
export async function drawArcadePictures(): Promise<Map<string, Uint8Array>> {
  const pictures = new Map<string, Uint8Array>();
  for (const game of GAMES.filter(({ number }) => number < FIRST_USER_NUMBER)) {
    const Player = await loadPlayer(game);
    if (!Player) continue;
    const shot = isArcadeGame(game) ? SHOT : STORY_SHOT;
    const small = film(game, new Player(), { ...shot, lcd: "16x2", frames: 3 });
    const large = film(game, new Player(), { ...shot, lcd: "20x4", frames: 2 });
    pictures.set(game.name, drawFilmstrip([small, large]));
  }
  return pictures;
}
