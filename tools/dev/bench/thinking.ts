/** How long the solver keeps a player waiting, from the press to the whole answer on the display. */
import { codeOf } from "../../../mcu-app/games/mastermind/rules/code.js";
import { type Level, OPPONENTS } from "../../../mcu-app/games/mastermind/rules/duel.js";
import type { Rules } from "../../../mcu-app/games/mastermind/rules/rules.js";
import { getScore } from "../../../mcu-app/games/mastermind/rules/score.js";
import { CODE_COUNT } from "../../../mcu-app/games/mastermind/solver/code-set.js";
import { makePuzzle } from "../../../mcu-app/games/mastermind/solver/puzzle.js";
import { ENTER } from "../../../sim/script/player.js";
import { classic, RULE_SETS, roundAfter } from "./matches.js";
import { HINT_BUTTON, Rig, topRowAndLeds } from "./rig.js";

const SECRET = "5041";
/** Off the tables from the first guess on, and from thousands of secrets down to a few. */
const GUESSES: readonly string[] = ["2222", "3323", "0011", "1234", "4501"];
const HARDEST_PUZZLES = 2;

interface HintTimes {
  readonly counts: number[];
  readonly suggestions: number[];
}

/** Asks for both hints straight after each guess. */
export function timeHints(image: string): HintTimes {
  const times: HintTimes = { counts: [], suggestions: [] };
  RULE_SETS.forEach((rules, seed) => {
    const settings = { rules, language: seed % 2 ? "sk" : "en" } as const;
    const rig = new Rig(image, { settings, match: classic(SECRET, [], rules) }, seed).start();
    for (const guess of GUESSES) {
      rig.play(`=${guess}`).timePress(ENTER);
      times.counts.push(rig.timeChord(HINT_BUTTON));
      times.suggestions.push(rig.timeChord(HINT_BUTTON));
      rig.play("<");
    }
  });
  return times;
}

function timeScoredGame(image: string, rules: Rules, secret: string, seed: number): number[] {
  const rig = new Rig(
    image,
    { match: { mode: "reverse", rules, seed, history: [] } },
    seed,
  ).start();
  const times = [rig.timePress(ENTER)];
  for (;;) {
    const guess = rig.expected.lcd[0].slice(4, 8);
    if (guess === secret) return times;
    const { a, b } = getScore(secret, guess);
    // The keys' legend stays below, and turns its pages at its own pace: it is no part of the answer.
    times.push(rig.play("1".repeat(a) + "2".repeat(b)).timePress(ENTER, topRowAndLeds));
  }
}

function timeDuel(image: string, rules: Rules, opponent: Level): number[] {
  const rounds = [roundAfter(rules, SECRET, [SECRET]), roundAfter(rules, SECRET, [])];
  const rig = new Rig(image, {
    match: { mode: "duel", opponent, seed: 1, rounds, thinkingMs: [0, 0] },
  }).start();
  const times: number[] = [];
  while (!rig.expected.lcd[0].includes("4A0B")) times.push(rig.timePress(ENTER));
  return times;
}

/** Whole games that the player scores, and the board's half of a duel at each level. */
export function timeBoardMoves(image: string): number[] {
  const levels = OPPONENTS.filter((opponent) => opponent !== "human");
  return RULE_SETS.flatMap((rules) => [
    ...[SECRET, rules.repeat ? "3303" : "3205"].flatMap((secret, seed) =>
      timeScoredGame(image, rules, secret, seed),
    ),
    ...levels.flatMap((level) => timeDuel(image, rules, level)),
  ]);
}

/** Of all the numbers that the board takes, those whose puzzles need the most slices of work. */
function findHardestPuzzles(rules: Rules): number[] {
  const work = Array.from(
    { length: CODE_COUNT },
    (_, number) => [...makePuzzle(rules, number)].length,
  );
  return [...work.keys()].sort((one, other) => work[other] - work[one]).slice(0, HARDEST_PUZZLES);
}

export function timePuzzles(image: string): number[] {
  return RULE_SETS.flatMap((rules) =>
    findHardestPuzzles(rules).map((number) =>
      new Rig(image, { settings: { rules } })
        .start()
        .play(`m33333e =${codeOf(number)}`)
        .timePress(ENTER),
    ),
  );
}
