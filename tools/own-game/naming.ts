/** What a new game may be called. */
import type { Game } from "../../mcu-app/console/game.js";
import { LONGEST_NAME } from "../../mcu-app/own-game/definition.js";
import { shorten, UsageError } from "../errors.js";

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

/** A text of the example game's, with this name and the title that goes with it. */
export function renamed(text: string, name: string): string {
  const title = name[0].toUpperCase() + name.slice(1).replaceAll("-", " ");
  return text.replace(/example|Example/g, (found) => (found === "example" ? name : title));
}
