/** The longest waits at each length. Counting work on Node finds the cases that are worth emulating. */
import { codeOf, drawSecret } from "../../../mcu-app/games/mastermind/rules/code.js";
import type { Round } from "../../../mcu-app/games/mastermind/rules/round.js";
import { MAX_TRIES, type Rules } from "../../../mcu-app/games/mastermind/rules/rules.js";
import { nextGuess } from "../../../mcu-app/games/mastermind/solver/codebreaker.js";
import { Deduction } from "../../../mcu-app/games/mastermind/solver/deduction.js";
import { makePuzzle } from "../../../mcu-app/games/mastermind/solver/puzzle.js";
import { hasWholeTree } from "../../../mcu-app/games/mastermind/solver/strategy.js";
import { Random } from "../../../mcu-app/lib/random.js";
import type { Task } from "../../../mcu-app/lib/task.js";
import { drawSecrets } from "../../cli/solving/secrets.js";
import { Solver } from "../../cli/solving/solver.js";
import { readHardest } from "./hardest/positions.js";
import { roundAfter } from "./matches.js";
import { HINT_BUTTON, Rig } from "./rig.js";

const GAMES_SEARCHED = 100;
/** A player reads the score for this long, and then the count for a second. */
const READING = "...";

function rulesOf(length: number, repeat = true): Rules {
  return { digits: 10, repeat, tries: MAX_TRIES, length };
}

function countSlices(task: Task<unknown>): number {
  return [...task].length;
}

function hardest<Case>(cases: readonly Case[], work: (found: Case) => number): Case {
  const works = cases.map(work);
  return cases[works.indexOf(Math.max(...works))];
}

/** Both hint chords at once, as a saved game opens: nothing has been thought ahead. */
function timeColdHint(image: string, round: Round): number {
  const rig = new Rig(image, { match: { mode: "classic", round } }).start();
  return rig.timeKeys("? ?");
}

/** The board's hardest move in some seeded games, as a saved game opens. */
function timeColdMove(image: string, rules: Rules): number {
  const codebreaker = { rules, level: "perfect", seed: 1 } as const;
  const solver = new Solver(codebreaker);
  const histories = drawSecrets(rules, GAMES_SEARCHED)
    .map((secret) => solver.solve(secret))
    .flatMap((game) => game.slice(1).map((_, entry) => game.slice(0, entry + 1)));
  const history = hardest(histories, (clues) =>
    countSlices(nextGuess(new Deduction(), codebreaker, clues)),
  );
  return new Rig(image, { match: { mode: "reverse", rules, seed: 1, history } })
    .switchOn()
    .timeKeys("e");
}

/** The hardest games that `npm run bench:hardest` has found, and the board's own hardest moves. */
export function timeHardestWaits(image: string, length: number): number[] {
  const hints = readHardest()
    .filter(({ rules }) => rules.length === length)
    .map(({ rules, secret, guesses }) => timeColdHint(image, roundAfter(rules, secret, guesses)));
  const searching = [rulesOf(length, true), rulesOf(length, false)].filter(
    (rules) => !hasWholeTree(rules),
  );
  return [...hints, ...searching.map((rules) => timeColdMove(image, rules))];
}

/** Each chord of the hints after the first four random guesses of a game. */
export function timePacedHints(image: string, length: number): number[] {
  const rules = rulesOf(length);
  const random = new Random(length);
  const match = {
    mode: "classic",
    round: roundAfter(rules, drawSecret(rules, random), []),
  } as const;
  const rig = new Rig(image, { match }).start();
  return Array.from({ length: 4 }, () => {
    rig.play(`=${drawSecret(rules, random)} e ${READING}`, length);
    const times = [rig.timeChord(HINT_BUTTON), rig.play(".").timeChord(HINT_BUTTON)];
    rig.play("<");
    return times;
  }).flat();
}

export function timeHardPuzzle(image: string, length: number): number {
  const rules = rulesOf(length);
  const numbers = Array.from({ length: 3 * GAMES_SEARCHED }, (_, number) => number);
  const number = hardest(numbers, (found) => countSlices(makePuzzle(rules, found)));
  return new Rig(image, { settings: { rules } })
    .start()
    .play(`m33333e =${codeOf(number, length)}`, length)
    .timeKeys("e");
}
