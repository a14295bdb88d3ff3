/** Checks what a user's game.ts exports, and fills in what it may leave out. */
import type { Game, OwnGame, Shell } from "../console/game.js";
import type { Screen } from "../console/screen.js";
import { fill, fixed, type Text } from "../console/text.js";
import { TEXTS } from "../console/texts.js";

export const GAME_FILE = "game.ts";
/** A title has to fit beside the list's cursor. */
export const LONGEST_NAME = 15;
const NAME_CHARACTERS = "abcdefghijklmnopqrstuvwxyz0123456789-";

type Definition = Omit<Game, "number">;

function isName(name: unknown): boolean {
  if (typeof name !== "string" || name.length === 0 || name.length > LONGEST_NAME) return false;
  return name.split("").every((character) => NAME_CHARACTERS.includes(character));
}

function refuse(fault: string): never {
  throw new Error(`${GAME_FILE}: ${fault}`);
}

function refuseSaving(): never {
  refuse("to save, a game needs fresh, write and read");
}

/** `others` are the games that it will be listed with. */
export function complete(exported: unknown, others: readonly Game[]): Definition {
  if (typeof exported !== "object" || exported === null)
    refuse("it needs export default, as in export default arcadeGame({ ... })");
  const own = { ...exported } as OwnGame<unknown>;
  for (const member of ["name", "title", "help", "open"] as const)
    if (own[member] === undefined) refuse(`the game has no ${member}`);
  if (!isName(own.name))
    refuse(`a name has up to ${LONGEST_NAME} small letters, digits and hyphens`);
  if (others.some(({ name }) => name === own.name))
    refuse(`there is a game called ${own.name} already`);
  if (!own.write !== !own.read) refuseSaving();
  return {
    fresh: undefined,
    write: refuseSaving,
    read: refuseSaving,
    isUnderWay: (state: unknown): boolean => state !== own.fresh,
    best: (): Text => fill(TEXTS.best, "-"),
    restart(shell: Shell<unknown>): Screen {
      if (own.write) shell.save(own.fresh);
      else shell.state = own.fresh;
      return own.open(shell);
    },
    ...own,
    // Hosts show these two, where nothing would catch what a function throws.
    title: fixed(own.title),
    help: fixed(own.help),
  };
}
