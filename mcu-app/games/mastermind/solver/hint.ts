import { freezeTasks, type Task } from "../../../lib/task.js";
import type { Rules } from "../rules/rules.js";
import type { Clue } from "../rules/score.js";
import type { Deduction } from "./deduction.js";
import { Meter } from "./effort.js";
import { Forethought } from "./forethought.js";
import { findLabelling, relabel } from "./labelling.js";
import { searchGuess } from "./search.js";
import type { Secrets } from "./secrets.js";
import { lookUp, strategyFor } from "./strategy.js";

/** The table's next guess, if the history is one of the table's games under other labels. */
export function* guessFromTable(
  rules: Rules,
  history: readonly Clue[],
  meter: Meter,
): Task<string | undefined> {
  const strategy = strategyFor(rules);
  const next = strategy && lookUp(strategy, history, history.length);
  if (!strategy || !next) return undefined;
  const tableGuesses: string[] = [];
  for (let entry = 0; entry < history.length; entry++) {
    yield;
    // The table holds every entry on the way to one that it holds.
    tableGuesses.push(lookUp(strategy, history, entry) as string);
  }
  const played = history.map((clue) => clue.guess);
  const labelling = yield* findLabelling(rules, tableGuesses, played, meter);
  return labelling && relabel(next, labelling);
}

/** The two hints after a history: the secrets that it leaves, and the best guess that the board can find. */
export class Advice {
  /** The work of both, as if nothing had been deduced before: so a hint never depends on that. */
  readonly meter = new Meter();
  readonly secrets: Forethought<Secrets>;
  /** Throws if no secret fits. */
  readonly guess: Forethought<string>;

  constructor(deduction: Deduction, rules: Rules, history: readonly Clue[]) {
    this.secrets = new Forethought(deduction.follow(rules, history));
    this.guess = new Forethought(suggestGuess(this.secrets, rules, history, this.meter));
  }

  /** A slice of thinking ahead; false once both hints are ready. */
  prepare(): boolean {
    return this.secrets.step() || this.guess.step();
  }
}

function* suggestGuess(
  counting: Forethought<Secrets>,
  rules: Rules,
  history: readonly Clue[],
  meter: Meter,
): Task<string> {
  const secrets = yield* counting.wait();
  if (secrets.count === 0) throw new RangeError("no secret fits these scores");
  meter.spend(secrets.steps);
  const known = yield* guessFromTable(rules, history, meter);
  return known ?? (yield* searchGuess(rules, secrets, meter));
}

freezeTasks(guessFromTable, suggestGuess);
