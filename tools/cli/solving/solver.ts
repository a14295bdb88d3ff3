import { endsInWin } from "../../../mcu-app/games/mastermind/rules/round.js";
import { type Clue, getClue } from "../../../mcu-app/games/mastermind/rules/score.js";
import {
  type Codebreaker,
  nextGuess,
} from "../../../mcu-app/games/mastermind/solver/codebreaker.js";
import { Deduction } from "../../../mcu-app/games/mastermind/solver/deduction.js";
import { Advice } from "../../../mcu-app/games/mastermind/solver/hint.js";
import { drawLabelling, relabel } from "../../../mcu-app/games/mastermind/solver/labelling.js";
import { Random } from "../../../mcu-app/lib/random.js";
import { finish } from "../../../mcu-app/lib/task.js";
import { formatClue } from "./hint.js";

/** Plays whole games as the board would: by itself, or by its own hints after an opening. */
export class Solver {
  readonly #codebreaker: Codebreaker;
  readonly #opening: readonly string[];
  readonly #deduction = new Deduction();
  /** Games share their first moves, so each is thought about once. */
  readonly #guesses = new Map<string, string>();

  constructor(codebreaker: Codebreaker, opening: readonly string[] = []) {
    this.#codebreaker = codebreaker;
    this.#opening = opening;
  }

  /** It plays on until it wins, however many tries the rules give. */
  solve(secret: string): Clue[] {
    const history: Clue[] = [];
    while (!endsInWin(history)) {
      history.push(getClue(secret, this.#opening[history.length] ?? this.#guessAfter(history)));
    }
    return history;
  }

  #guessAfter(history: readonly Clue[]): string {
    const key = history.map((clue) => formatClue(clue)).join();
    const guess = this.#guesses.get(key) ?? this.#think(history);
    if (guess === undefined) throw new RangeError("the secret breaks the rules");
    this.#guesses.set(key, guess);
    return guess;
  }

  #think(history: readonly Clue[]): string | undefined {
    const { rules, seed } = this.#codebreaker;
    if (this.#opening.length === 0)
      return finish(nextGuess(this.#deduction, this.#codebreaker, history));
    if (seed === undefined) return this.#hint(history);
    // A hint takes no seed, so it is asked for under the seed's labels.
    const labelling = drawLabelling(rules, new Random(seed));
    const relabelled = history.map((clue) => ({ ...clue, guess: relabel(clue.guess, labelling) }));
    const back = { places: invert(labelling.places), digits: invert(labelling.digits) };
    return relabel(this.#hint(relabelled), back);
  }

  #hint(history: readonly Clue[]): string {
    return finish(new Advice(this.#deduction, this.#codebreaker.rules, history).guess.wait());
  }
}

function invert(order: readonly number[]): number[] {
  return order.map((_, item) => order.indexOf(item));
}
