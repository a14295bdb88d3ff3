/** The games that make the solver work hardest. The benchmark times them, and a test counts their work. */
import { readFileSync, writeFileSync } from "node:fs";
import type { Rules } from "../../../../mcu-app/games/mastermind/rules/rules.js";
import { type Clue, getClue } from "../../../../mcu-app/games/mastermind/rules/score.js";

const FILE: URL = new URL("found.json", import.meta.url);

/** A game that is not over yet. */
export interface Position {
  readonly rules: Rules;
  readonly secret: string;
  readonly guesses: readonly string[];
}

export interface Hardest extends Position {
  /** What it is the hardest for. */
  readonly measure: string;
}

export function historyOf({ secret, guesses }: Position): Clue[] {
  return guesses.map((guess) => getClue(secret, guess));
}

/** In the file, a game's guesses are one line of words. */
export function readHardest(): Hardest[] {
  return JSON.parse(readFileSync(FILE, "utf8"), (key, value) =>
    key === "guesses" ? (value.match(/\d+/g) ?? []) : value,
  );
}

export function writeHardest(found: readonly Hardest[]): void {
  const lines = found.map((game) => ({ ...game, guesses: game.guesses.join(" ") }));
  writeFileSync(FILE, `${JSON.stringify(lines, undefined, 2)}\n`);
}
