/** What the board can say of each guess of a finished game. */
import { freezeTasks, lines, paragraphs, type Task, type Text } from "../../../console/index.js";
import { findObjection, type Objection } from "../rules/objection.js";
import type { Rules } from "../rules/rules.js";
import type { Clue } from "../rules/score.js";
import { Deduction } from "../solver/deduction.js";
import { Forethought } from "../solver/forethought.js";
import { TEXTS } from "../texts.js";
import { describeCount, describeObjection } from "./hint.js";

interface Finding {
  readonly left: number;
  /** Why the guess could not have been the secret by then. */
  readonly objection: Objection | undefined;
}

export class Review {
  static {
    freezeTasks(Review.prototype.find);
  }

  readonly #rules: Rules;
  readonly #history: readonly Clue[];
  readonly #deduction = new Deduction();
  /** By entry. Only one count is under way at a time, since each takes some kilobytes. */
  readonly #findings: Finding[] = [];
  #work: Forethought<void> | undefined;
  #workEntry = -1;
  #nextEntry = 0;

  constructor(rules: Rules, history: readonly Clue[]) {
    this.#rules = rules;
    this.#history = history;
  }

  /** A slice of working through the entries before anyone asks. */
  prepare(): boolean {
    while (this.has(this.#nextEntry)) this.#nextEntry++;
    return this.#nextEntry < this.#history.length && this.workOn(this.#nextEntry).step();
  }

  has(entry: number): boolean {
    return this.#findings[entry] !== undefined;
  }

  workOn(entry: number): Forethought<void> {
    if (!this.#work || entry !== this.#workEntry) this.#work = new Forethought(this.find(entry));
    this.#workEntry = entry;
    return this.#work;
  }

  isMarked(entry: number): boolean {
    return (this.#findings[entry] ?? { objection: this.#objectTo(entry) }).objection !== undefined;
  }

  /** For an entry that it `has`. */
  describe(entry: number): Text {
    const { objection, left } = this.#findings[entry];
    if (objection === undefined) return describeCount(left);
    return paragraphs(describeCount(left), lines(TEXTS.marked, describeObjection(objection)));
  }

  private *find(entry: number): Task {
    const known = this.#history.slice(0, entry + 1);
    const left = yield* this.#deduction.count(this.#rules, known);
    this.#findings[entry] = { left, objection: this.#objectTo(entry) };
  }

  #objectTo(entry: number): Objection | undefined {
    return findObjection(this.#rules, this.#history.slice(0, entry), this.#history[entry].guess);
  }
}
