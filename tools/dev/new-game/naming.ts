/** What a new game is called, in its code and on the display. */
import { FIRST_USER_NUMBER, type Game } from "../../../mcu-app/console/game.js";
import { shorten, UsageError } from "../../errors.js";

/** A title has to fit beside the list's cursor. */
const LONGEST_NAME = 15;
const LAST_NUMBER = 255;

export function checkName(name: string, games: readonly Game[]): void {
  if (!/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(name))
    throw new UsageError(
      `${JSON.stringify(shorten(name))} cannot name a game: start with a letter, and use a to z, digits and single hyphens, as in space-race`,
    );
  if (name.length > LONGEST_NAME)
    throw new UsageError(
      `"${shorten(name)}" has ${name.length} characters, and the display has room for ${LONGEST_NAME}`,
    );
  if (games.some((game) => game.name === name))
    throw new UsageError(`there is a game called ${name} already; choose another name`);
}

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
export function renamed(text: string, name: string, number: number): string {
  const replacements: Record<string, string> = {
    example: name,
    Example: name[0].toUpperCase() + name.slice(1).replaceAll("-", " "),
    EXAMPLE: constantOf(name),
    "number: 255": `number: ${number}`,
  };
  return text.replace(/example|Example|EXAMPLE|number: 255/g, (found) => replacements[found]);
}
