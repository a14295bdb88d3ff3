/** `mastermind noughts`: noughts and crosses in a terminal, on the board's own rules and opponent. */
import { randomInt } from "node:crypto";
import { type Command, Option, type ParseOptionsResult } from "commander";
import { LEVELS, type Level } from "../../mcu-app/games/noughts/opponent/levels.js";
import { Match, type Setup } from "../../mcu-app/games/noughts/rules/match.js";
import {
  DEFAULT_SIZE,
  isPlayable,
  LONGEST,
  longestLine,
  SHORTEST,
  type Size,
} from "../../mcu-app/games/noughts/rules/size.js";
import { UsageError } from "../errors.js";
import { playInTerminal } from "./noughts/interactive.js";
import { playPiped } from "./noughts/piped.js";
import { seedOption, wholeNumber } from "./options.js";

const MORE_HELP = `
-width, -height and -count may be spelt with one dash too.

Type a digit for the row, then one for the column, from 1. O moves first; q quits.
Each line of piped input is the keys of one game:
  echo 1121223133 | mastermind noughts --json`;

interface NoughtsOptions extends Size {
  readonly opponent?: Level;
  readonly opponentFirst?: boolean;
  readonly seed?: number;
  readonly json?: boolean;
}

/** Commander would read the exercise's `-width` as `-w idth`, and `-w=4` as a width of "=4". */
function respell(argument: string): string {
  return argument.replace(/^-(width|height|count)(?==|$)/, "--$1").replace(/^(-[whc])=(?=.)/, "$1");
}

function readSetup(options: NoughtsOptions): Setup {
  const { width, height, count, opponent, opponentFirst = false } = options;
  if (!isPlayable(options)) {
    throw new UsageError(
      `--count ${count}: nobody could win, as the longest line on a board of ${width} by ${height} has ${longestLine(options)} cells`,
    );
  }
  if (opponentFirst && !opponent)
    throw new UsageError(`--opponent-first needs --opponent ${LEVELS.join("|")}`);
  return { width, height, count, opponent, opponentFirst };
}

async function play(options: NoughtsOptions): Promise<void> {
  const setup = readSetup(options);
  const newMatch = (): Match => new Match(setup, options.seed ?? randomInt(2 ** 31));
  if (!process.stdin.isTTY) return playPiped(newMatch, options.json === true);
  if (options.json) throw new UsageError("--json needs piped input: a line of keys for each game");
  if (!process.stdout.isTTY) throw new UsageError("the output is not a terminal: pipe the keys in");
  playInTerminal(newMatch);
}

export function defineNoughts(program: Command): void {
  const range = `${SHORTEST} to ${LONGEST}`;
  const inRange = wholeNumber(SHORTEST, LONGEST);
  const command = program
    .command("noughts")
    .description("play noughts and crosses in the terminal")
    .helpOption("--help")
    .option("-w, --width <columns>", range, inRange, DEFAULT_SIZE.width)
    .option("-h, --height <rows>", range, inRange, DEFAULT_SIZE.height)
    .option("-c, --count <marks>", "so many in a line win", inRange, DEFAULT_SIZE.count)
    .addOption(new Option("--opponent <level>", "the computer plays X").choices(LEVELS))
    .option("--opponent-first", "the computer plays O, and so moves first")
    .addOption(seedOption("fix the computer's choices"))
    .option("--json", "print a line of JSON for each piped game")
    .addHelpText("after", MORE_HELP)
    .action(play);
  const parseOptions = command.parseOptions.bind(command);
  command.parseOptions = (args: string[]): ParseOptionsResult => parseOptions(args.map(respell));
}
