import type { Random } from "../../../lib/random.js";
import { freezeTasks, type Task } from "../../../lib/task.js";
import { DEFAULT_RULES, type Rules } from "../rules/rules.js";
import type { Clue } from "../rules/score.js";
import { findSecret, takeCensus } from "./census.js";
import { CODE_COUNT, type CodeSet, countCodes, firstCodeFrom, sampleCodes } from "./code-set.js";
import { BOARD_EFFORTS } from "./effort.js";
import { allSecrets, narrow } from "./filter.js";
import type { Secrets } from "./secrets.js";

/** Secrets of four places, as one set. */
class SecretSet implements Secrets {
  static {
    freezeTasks(SecretSet.prototype.pick);
  }

  readonly precision = "exact";
  readonly steps = 0;
  readonly set: CodeSet;
  readonly count: number;

  constructor(set: CodeSet, count: number) {
    this.set = set;
    this.count = count;
  }

  sample(most: number): Task<Int32Array> {
    return sampleCodes(this.set, this.count, Math.min(this.count, most));
  }

  *pick(random?: Random): Task<string> {
    yield;
    return firstCodeFrom(this.set, random?.below(CODE_COUNT) ?? 0);
  }
}

/** What is known after the first `depth` clues of a history. */
interface Stage {
  readonly rules: Rules;
  readonly depth: number;
  readonly lastClue: Clue | undefined;
  readonly secrets: SecretSet;
}

/**
 * Finds the secrets that a history leaves possible. At four places it remembers its last two stages,
 * so one more clue, or another last clue, costs one filter. At other lengths it takes a census.
 */
export class Deduction {
  static {
    freezeTasks(Deduction.prototype.filter);
  }

  #stages: readonly Stage[] = [];

  /** The task may be dropped half-way, or run beside another. */
  follow(rules: Rules, history: readonly Clue[]): Task<Secrets> {
    const { length } = rules;
    if (length === DEFAULT_RULES.length) return this.filter(rules, history);
    return takeCensus(rules, history, BOARD_EFFORTS[length].countingSteps);
  }

  private *filter(rules: Rules, history: readonly Clue[]): Task<Secrets> {
    let stage = this.#stages.find(
      (known) => known.rules === rules && known.lastClue === history[known.depth - 1],
    );
    while (!stage || stage.depth < history.length) {
      const lastClue: Clue | undefined = stage && history[stage.depth];
      const set: CodeSet =
        stage && lastClue ? yield* narrow(stage.secrets.set, lastClue) : allSecrets(rules);
      yield;
      const secrets = new SecretSet(set, yield* countCodes(set));
      const next: Stage = { rules, depth: stage ? stage.depth + 1 : 0, lastClue, secrets };
      this.#stages = stage ? [next, stage] : [next];
      stage = next;
      if (stage.depth < history.length) yield;
    }
    return stage.secrets;
  }
}

/** Whether any secret at all gives the clue's guess the clue's score. */
export function* isScorePossible(rules: Rules, clue: Clue): Task<boolean> {
  if (rules.length === DEFAULT_RULES.length) return (yield* narrow(allSecrets(rules), clue)) !== 0n;
  return (yield* findSecret(rules, [clue])) !== undefined;
}

freezeTasks(isScorePossible);
