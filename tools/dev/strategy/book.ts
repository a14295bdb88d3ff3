/** An opening book: the board's own search, with far more work and more secrets than a board can afford. */
import type { Clue } from "../../../mcu-app/games/mastermind/rules/score.js";
import { takeCensus } from "../../../mcu-app/games/mastermind/solver/census/census.js";
import { type Effort, Meter } from "../../../mcu-app/games/mastermind/solver/effort.js";
import { keyLetter, winningKey } from "../../../mcu-app/games/mastermind/solver/score-key.js";
import { searchGuess } from "../../../mcu-app/games/mastermind/solver/search.js";
import { finish } from "../../../mcu-app/lib/task.js";
import type { Book } from "./games.js";

/** By the number of guesses made. The first two matter to the most games. */
const EFFORTS: readonly Effort[] = [
  { steps: 800_000_000, sampleSize: 100_000 },
  { steps: 400_000_000, sampleSize: 20_000 },
  { steps: 25_000_000, sampleSize: 3000 },
];

function chooseGuess({ rules, fewSecrets }: Book, history: readonly Clue[]): string | undefined {
  const effort = EFFORTS[Math.min(history.length, EFFORTS.length - 1)];
  const secrets = finish(takeCensus(rules, history, effort));
  if (secrets.count <= fewSecrets) return undefined;
  return finish(searchGuess(rules, secrets, new Meter(), effort.steps));
}

/** By score key: the entries for what follows this guess. `pathOf` spells the way to each. */
function writeReplies(
  book: Book,
  history: readonly Clue[],
  guess: string,
  pathOf: (key: number) => string,
): string[] {
  const { length } = book.rules;
  return Array.from({ length: winningKey(length) }, (_, key) => {
    const scored = [
      ...history,
      { guess, a: Math.floor(key / (length + 1)), b: key % (length + 1) },
    ];
    const reply = chooseGuess(book, scored);
    if (reply === undefined) return "";
    const path = pathOf(key);
    const further = writeReplies(book, scored, reply, (next) => path + keyLetter(next));
    return ` ${path}${reply}${further.join("")}`;
  });
}

export function writeBook(book: Book): { opening: string; lines: string[] } {
  const opening = chooseGuess(book, []) as string;
  return { opening, lines: writeReplies(book, [], opening, () => "") };
}
