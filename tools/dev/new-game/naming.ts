/** What a new game in the checkout is called in its code, and which number it gets. */
import { FIRST_USER_NUMBER, type Game } from "../../../mcu-app/console/game.js";
import { UsageError } from "../../errors.js";
import { renamed } from "../../own-game/naming.js";

const LAST_NUMBER = 255;

/** Past all that are in use, since a gap may be a removed game's, whose save is still on a board. */
export function nextNumber(games: readonly Game[]): number {
  const number = 1 + Math.max(FIRST_USER_NUMBER - 1, ...games.map((game) => game.number));
  if (number > LAST_NUMBER)
    throw new UsageError(`a game has the last number, ${LAST_NUMBER}; give it a lower one first`);
  return number;
}

/** The suffix keeps a game called "rock" apart from the example's sprite. */
function constantOf(name: string): string {
  return `${name.toUpperCase().replaceAll("-", "_")}_GAME`;
}

export function listLine(name: string): string {
  return `export { ${constantOf(name)} } from "./${name}/index.js";`;
}

/** A text of the example's, as the new game's. */
export function asNewGame(text: string, name: string, number: number): string {
  return renamed(text, name)
    .replace("EXAMPLE", constantOf(name))
    .replace("number: 255", `number: ${number}`);
}
