import type { Rules } from "../../../mcu-app/games/mastermind/rules/rules.js";

export interface Game {
  /** No secret may take more guesses than their tries. */
  readonly rules: Rules;
  /** How many guesses are tried at each late step of the search. */
  readonly effort: number;
  /** What may be guessed. The published optima without repeats keep to the secrets. */
  readonly guesses: "codes" | "secrets";
}

export interface Book {
  readonly rules: Rules;
  /** It has a guess wherever more secrets than this are left. */
  readonly fewSecrets: number;
}

function game(
  length: number,
  digits: number,
  repeat: boolean,
  tries: number,
  effort: number,
  guesses: Game["guesses"] = "codes",
): Game {
  return { rules: { digits, repeat, tries, length }, effort, guesses };
}

function book(length: number, digits: number, repeat: boolean, fewSecrets: number): Book {
  return { rules: { digits, repeat, tries: 10, length }, fewSecrets };
}

/** Whole trees, by the name of the table's file. */
export const GAMES: Readonly<Record<string, Game>> = {
  "six-distinct": game(4, 6, false, 6, 64, "secrets"),
  "six-repeats": game(4, 6, true, 6, 64),
  "ten-distinct": game(4, 10, false, 7, 400, "secrets"),
  "ten-repeats": game(4, 10, true, 8, 128),
  "six-distinct-3": game(3, 6, false, 5, 64),
  "six-repeats-3": game(3, 6, true, 6, 64),
  "ten-distinct-3": game(3, 10, false, 8, 64),
  "ten-repeats-3": game(3, 10, true, 8, 64),
  "nine-repeats-3": game(3, 9, true, 8, 64),
};

/** Its optimum is published, 3596, so it checks the search. No board plays it, and it gets no table. */
export const YARDSTICK = "nine-repeats-3";

/** Opening books, likewise. */
export const BOOKS: Readonly<Record<string, Book>> = {
  "six-distinct-5": book(5, 6, false, 100),
  "six-repeats-5": book(5, 6, true, 100),
  "ten-distinct-5": book(5, 10, false, 100),
  "ten-repeats-5": book(5, 10, true, 100),
  "six-distinct-6": book(6, 6, false, 100),
  "six-repeats-6": book(6, 6, true, 200),
  "ten-distinct-6": book(6, 10, false, 300),
  "ten-repeats-6": book(6, 10, true, 500),
};

/** Every way to end a code with `room` more digits, in runs that get no longer: 0012, but not 0112. */
function listEndings(room: number, digit = 0, longestRun = room): string[] {
  if (room === 0) return [""];
  const runs = Array.from({ length: Math.min(room, longestRun) }, (_, index) => index + 1);
  return runs.flatMap((run) =>
    listEndings(room - run, digit + 1, run).map((rest) => String(digit).repeat(run) + rest),
  );
}

/** Every first guess is one of these, under other labels. */
export function openingsOf({ rules, guesses }: Game): string[] {
  const mayRepeat = rules.repeat || guesses === "codes";
  return listEndings(rules.length, 0, mayRepeat ? rules.length : 1);
}
