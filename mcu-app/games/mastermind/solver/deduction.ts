import type { Random } from "../../../lib/random.js";
import { freezeTasks, type Task } from "../../../lib/task.js";
import type { Rules } from "../rules/rules.js";
import type { Clue } from "../rules/score.js";
import { countSecrets, takeCensus } from "./census/census.js";
import {
  CODE_COUNT,
  type CodeSet,
  countCodes,
  firstCodeFrom,
  SET_LENGTH,
  sampleCodes,
} from "./code-set.js";
import { BOARD_EFFORTS } from "./effort.js";
import { allSecrets, narrow } from "./filter.js";
import type { Secrets } from "./secrets.js";

const STEPS_A_FILTER = 1000;
/** A sample is drawn by walking through the whole set. */
const STEPS_A_SECRET = 2;

/** Secrets of four places, as one set. */
class SecretSet implements Secrets {
  static {
    freezeTasks(SecretSet.prototype.pick);
  }

  readonly steps: number;
  readonly set: CodeSet;
  readonly count: number;

  constructor(set: CodeSet, count: number, clueCount: number) {
    this.set = set;
    this.count = count;
    this.steps = STEPS_A_FILTER * clueCount + STEPS_A_SECRET * count;
  }

  sample(): Task<Int32Array> {
    const { sampleSize } = BOARD_EFFORTS[SET_LENGTH];
    return sampleCodes(this.set, this.count, Math.min(this.count, sampleSize));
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
    freezeTasks(Deduction.prototype.count, Deduction.prototype.filter);
  }

  #stages: readonly Stage[] = [];

  /** The task may be dropped half-way, or run beside another. */
  follow(rules: Rules, history: readonly Clue[]): Task<Secrets> {
    const { length } = rules;
    if (length === SET_LENGTH) return this.filter(rules, history);
    return takeCensus(rules, history, BOARD_EFFORTS[length]);
  }

  /** The number alone, which spares a census its sample. */
  *count(rules: Rules, history: readonly Clue[]): Task<number> {
    if (rules.length === SET_LENGTH) return (yield* this.filter(rules, history)).count;
    return yield* countSecrets(rules, history);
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
      const depth: number = stage ? stage.depth + 1 : 0;
      const secrets = new SecretSet(set, yield* countCodes(set), depth);
      const next: Stage = { rules, depth, lastClue, secrets };
      this.#stages = stage ? [next, stage] : [next];
      stage = next;
      if (stage.depth < history.length) yield;
    }
    return stage.secrets;
  }
}

/** Whether any secret at all gives the clue's guess the clue's score. */
export function* isScorePossible(rules: Rules, clue: Clue): Task<boolean> {
  return (yield* new Deduction().count(rules, [clue])) > 0;
}

freezeTasks(isScorePossible);
