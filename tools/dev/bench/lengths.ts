/** The waits at three, five and six places. Counting work on Node finds the cases that are worth emulating. */
import { codeOf, drawSecret } from "../../../mcu-app/games/mastermind/rules/code.js";
import type { Round } from "../../../mcu-app/games/mastermind/rules/round.js";
import {
  DEFAULT_RULES,
  MAX_TRIES,
  type Rules,
} from "../../../mcu-app/games/mastermind/rules/rules.js";
import { nextGuess } from "../../../mcu-app/games/mastermind/solver/codebreaker.js";
import { Deduction } from "../../../mcu-app/games/mastermind/solver/deduction.js";
import { Advice } from "../../../mcu-app/games/mastermind/solver/hint.js";
import { shuffled } from "../../../mcu-app/games/mastermind/solver/labelling.js";
import { makePuzzle } from "../../../mcu-app/games/mastermind/solver/puzzle.js";
import { Random } from "../../../mcu-app/lib/random.js";
import { finish, type Task } from "../../../mcu-app/lib/task.js";
import { drawSecrets } from "../../cli/solving/secrets.js";
import { Solver } from "../../cli/solving/solver.js";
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

/** Every stage of some seeded games. */
function playRounds(rules: Rules, guessCount: number, guess: (entry: number) => string): Round[] {
  return drawSecrets(rules, GAMES_SEARCHED).flatMap((secret) => {
    const guesses = Array.from({ length: guessCount }, (_, entry) => guess(entry)).filter(
      (code) => code !== secret,
    );
    return guesses.map((_, entry) => roundAfter(rules, secret, guesses.slice(0, entry + 1)));
  });
}

function adviceOn({ rules, history }: Round): Advice {
  return new Advice(new Deduction(), rules, history);
}

/** Both hint chords at once, as a saved game opens: nothing has been thought ahead. */
function timeColdHint(image: string, round: Round): number {
  const rig = new Rig(image, { match: { mode: "classic", round } }).start();
  return rig.timeKeys("? ?");
}

/** Of games of random guesses, the stage with the longest count, and the one with the most work in all. */
function timeColdHints(image: string, rules: Rules): number[] {
  const random = new Random(rules.length);
  const rounds = playRounds(rules, 5, (entry) =>
    drawSecret({ ...rules, repeat: entry > 1 }, random),
  );
  return [
    hardest(rounds, (round) => countSlices(adviceOn(round).secrets.wait())),
    hardest(rounds, (round) => countSlices(adviceOn(round).guess.wait())),
  ].map((round) => timeColdHint(image, round));
}

/** The hardest kind of game that is known: every guess shuffles one of the same two sets of digits. */
function timeContrivedHint(image: string, rules: Rules): number {
  const { length } = rules;
  const random = new Random(length);
  const sets = ["012345".slice(0, length), "456789".slice(-length)];
  const rounds = playRounds(rules, 14, (entry) =>
    shuffled(length, random)
      .map((place) => sets[entry % 2][place])
      .join(""),
  );
  return timeColdHint(
    image,
    hardest(rounds, (round) => finish(adviceOn(round).secrets.wait()).steps),
  );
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

/** With repeats and without. Three places have tables for the board's moves, and too few orders to contrive. */
export function timeHardestWaits(image: string, length: number): number[] {
  return [rulesOf(length, true), rulesOf(length, false)].flatMap((rules) => [
    ...timeColdHints(image, rules),
    ...(length > DEFAULT_RULES.length
      ? [timeColdMove(image, rules), timeContrivedHint(image, rules)]
      : []),
  ]);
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
