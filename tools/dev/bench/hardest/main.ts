/** `npm run bench:hardest` looks for harder games than those in found.json, and keeps any that it finds. */
import {
  MAX_LENGTH,
  MIN_LENGTH,
  type Rules,
} from "../../../../mcu-app/games/mastermind/rules/rules.js";
import { Random } from "../../../../mcu-app/lib/random.js";
import { wholeNumber } from "../../../cli/options.js";
import { newCommand, runCommand } from "../../../cli/run.js";
import { RULE_SETS } from "../matches.js";
import { climb, drawPosition, MEASURES } from "./climb.js";
import { type Hardest, type Position, readHardest, writeHardest } from "./positions.js";

interface Options {
  readonly climbs: number;
  readonly changes: number;
  readonly seed: number;
}

/** One climb goes on from the game that is known, and the others start afresh. */
function findHarder(known: Hardest, { climbs, changes }: Options, random: Random): Hardest {
  const measure = MEASURES[known.measure];
  const ruleSets = RULE_SETS.map((rules): Rules => ({ ...rules, length: known.rules.length }));
  let hardest: Position = climb(known, measure, changes, random);
  for (let index = 0; index < climbs; index++) {
    const start = drawPosition(ruleSets[index % ruleSets.length], random);
    const found = climb(start, measure, changes, random);
    if (measure(found) > measure(hardest)) hardest = found;
  }
  const { rules, secret, guesses } = hardest;
  console.log(`${rules.length} places, ${known.measure}: ${measure(hardest)}`);
  return { measure: known.measure, rules, secret, guesses };
}

function search(lengths: number[], options: Options): void {
  const random = new Random(options.seed);
  const isWanted = ({ rules, measure }: Hardest): boolean =>
    measure in MEASURES && (lengths.length === 0 || lengths.includes(rules.length));
  writeHardest(
    readHardest().map((known) => (isWanted(known) ? findHarder(known, options, random) : known)),
  );
}

const readLength = wholeNumber(MIN_LENGTH, MAX_LENGTH);

await runCommand(
  newCommand("bench:hardest")
    .argument(
      "[lengths...]",
      "only codes of these lengths",
      (word, lengths: number[]) => [...lengths, readLength(word)],
      [],
    )
    .option("--climbs <count>", "for each length and measure", wholeNumber(0, 10_000), 12)
    .option("--changes <count>", "tried in each climb", wholeNumber(1, 1_000_000), 1000)
    .option("--seed <number>", "of the random choices", wholeNumber(0, 1_000_000), 0)
    .action(search),
);
