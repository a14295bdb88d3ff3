/** hint, solve and puzzle: the board's own solver, on the command line. */
import { randomInt } from "node:crypto";
import type { Command } from "commander";
import { codeOf } from "../../mcu-app/games/mastermind/rules/code.js";
import { MAX_DIGITS, type Rules } from "../../mcu-app/games/mastermind/rules/rules.js";
import type { Clue } from "../../mcu-app/games/mastermind/rules/score.js";
import { formatEntry } from "../../mcu-app/games/mastermind/screens/history.js";
import { countPuzzles, makePuzzle } from "../../mcu-app/games/mastermind/solver/puzzle.js";
import { finish } from "../../mcu-app/lib/task.js";
import { UsageError } from "../errors.js";
import {
  addRuleOptions,
  type RuleOptions,
  readCode,
  readRules,
  seedOption,
  wholeNumber,
} from "./options.js";
import { readPipedText } from "./piped-lines.js";
import { parseClueFile } from "./solving/clue-file.js";
import { explainHint } from "./solving/explanation.js";
import { explainClueCount, explainScore, lengthFor } from "./solving/faults.js";
import { findHint } from "./solving/hint.js";
import { parseClues, type WrittenClue } from "./solving/notation.js";
import { drawSecrets, listSecrets } from "./solving/secrets.js";
import { Solver } from "./solving/solver.js";
import { counted, shiftCode } from "./solving/spelling.js";
import { describeGames, drawHistogram } from "./solving/summary.js";

const LARGEST_SAMPLE = 1_000_000;

interface SolverOptions extends RuleOptions {
  readonly from: number;
  readonly json?: boolean;
  readonly seed?: number;
  readonly all?: boolean;
  readonly sample?: number;
  readonly opening?: string;
  readonly reveal?: boolean;
}

function readSolverRules(options: SolverOptions): Rules {
  const rules = readRules(options);
  if (options.from + rules.digits > MAX_DIGITS)
    throw new UsageError(
      `--from ${options.from} needs --digits ${MAX_DIGITS - options.from} or fewer: colour ${MAX_DIGITS} has no digit`,
    );
  return rules;
}

function shiftClues(clues: readonly Clue[], from: number): Clue[] {
  return clues.map((clue) => ({ ...clue, guess: shiftCode(clue.guess, from) }));
}

function checkClue(rules: Rules, { text, guess, a, b }: WrittenClue, from: number): Clue {
  const clue = { guess: readCode(rules, guess, "guess", text, from), a, b };
  const fault = explainScore(clue, rules.length);
  if (fault) throw new UsageError(`${text}: ${fault}`);
  return clue;
}

/** A shell cuts "1234: 1 bull" into three arguments, so they are read as one line. */
async function gatherClues(words: readonly string[], length?: number): Promise<WrittenClue[]> {
  const isAskedFor = words.includes("-");
  const typed = parseClues(words.filter((word) => word !== "-").join(" "));
  const piped = isAskedFor || words.length === 0 ? await readPipedText(isAskedFor) : "";
  return [...parseClueFile(piped, length ?? typed[0]?.guess.length), ...typed];
}

async function hint(words: string[], options: SolverOptions): Promise<void> {
  const { from } = options;
  const written = await gatherClues(words, options.length);
  const rules = readSolverRules({ length: lengthFor(written[0]?.guess), ...options });
  const fault = explainClueCount(written.length);
  if (fault) throw new UsageError(fault);
  const clues = written.map((clue) => checkClue(rules, clue, from));
  const found = findHint(rules, clues, from);
  if (options.json) console.log(JSON.stringify({ ...found, guess: shiftCode(found.guess, from) }));
  else console.log(explainHint(rules, clues, found, from));
}

function chooseSecrets(rules: Rules, given: readonly string[], options: SolverOptions): string[] {
  const { all, sample, from } = options;
  if ([given.length > 0, all, sample].filter(Boolean).length !== 1)
    throw new UsageError("solve takes either secrets, such as 9347, or --all, or --sample");
  if (all) return listSecrets(rules);
  if (sample) return drawSecrets(rules, sample);
  return given.map((secret) => readCode(rules, secret, "secret", "solve", from));
}

function solve(given: string[], options: SolverOptions): void {
  const { from } = options;
  const rules = readSolverRules(options);
  const secrets = chooseSecrets(rules, given, options);
  const opening = options.opening
    ?.split(/\s*[,\s]\s*/)
    .map((guess) => readCode(rules, guess, "guess", "--opening", from));
  const solver = new Solver({ rules, level: "perfect", seed: options.seed }, opening);
  const games = secrets.map((code) => shiftClues(solver.solve(code), from));
  if (options.json) {
    const lines = games.map((game) => {
      const guesses = game.map(({ guess }) => guess);
      return JSON.stringify({ secret: guesses.at(-1), guesses });
    });
    console.log(lines.join("\n"));
    return;
  }
  if (given.length === 0) console.log(drawHistogram(games.map((game) => game.length)));
  else console.log(describeGames(games).join("\n"));
  const lost = games.filter((game) => game.length > rules.tries).length;
  if (lost > 0)
    console.log(
      `With ${counted(rules.tries, "try", "tries")}, that is ${counted(lost, "game", "games")} lost.`,
    );
}

function puzzle(options: SolverOptions): void {
  const rules = readSolverRules(options);
  const { seed = randomInt(countPuzzles(rules)), from } = options;
  const round = finish(makePuzzle(rules, seed));
  const history = shiftClues(round.history, from);
  const secret = shiftCode(round.secret, from);
  if (options.json) {
    console.log(JSON.stringify({ clues: history, secret }));
    return;
  }
  const ending = options.reveal
    ? `The secret is ${secret}.`
    : `To see the secret, add: --seed ${seed} --reveal`;
  console.log(
    [
      `Puzzle ${codeOf(seed, rules.length)}: exactly one secret fits.`,
      ...history.map(formatEntry),
      ending,
    ].join("\n"),
  );
}

export function defineSolverCommands(program: Command): void {
  function define(usage: string, description: string): Command {
    return addRuleOptions(program.command(usage).description(description))
      .option("--from <digit>", "number the colours from 0 or 1", wholeNumber(0, 1), 0)
      .option("--json", "print JSON");
  }
  define(
    "hint [clues...]",
    "count the secrets that fit clues such as 1234=0A2B, and suggest a guess",
  )
    .addHelpText(
      "after",
      `
A clue may also read "01: 1234 0A2B", "6,8,2 1A0B", "1234: 1 bull 2 cows" or 1234=+1-2.
With no clues, or with "-", they come a line each on standard input. So may a spreadsheet's rows
of guess, A and B. The clues set the length.`,
    )
    .action(hint);
  define("solve [secrets...]", "show how the board breaks a secret, or a line for each of several")
    .option("--all", "break every secret, and print a histogram")
    .option(
      "--sample <count>",
      "the same for so many seeded secrets",
      wholeNumber(1, LARGEST_SAMPLE),
    )
    .option("--opening <guesses>", "start with these, such as 1234,5678, then follow the hints")
    .addOption(seedOption("relabel digits and places, as the board does from game to game"))
    .action(solve);
  define("puzzle", "print clues that exactly one secret fits")
    .addOption(seedOption("the puzzle's number, as on the board"))
    .option("--reveal", "show the secret")
    .action(puzzle);
}
