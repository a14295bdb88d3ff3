/** Looks for the games that make the solver work hardest, by hill-climbing on counted work. */
import { drawSecret } from "../../../../mcu-app/games/mastermind/rules/code.js";
import { MAX_TRIES, type Rules } from "../../../../mcu-app/games/mastermind/rules/rules.js";
import { Deduction } from "../../../../mcu-app/games/mastermind/solver/deduction.js";
import { Meter } from "../../../../mcu-app/games/mastermind/solver/effort.js";
import { Advice, guessFromTable } from "../../../../mcu-app/games/mastermind/solver/hint.js";
import { shuffled } from "../../../../mcu-app/games/mastermind/solver/labelling.js";
import type { Random } from "../../../../mcu-app/lib/random.js";
import { finish } from "../../../../mcu-app/lib/task.js";
import { Solver } from "../../../cli/solving/solver.js";
import { historyOf, type Position } from "./positions.js";

export type Measure = (position: Position) => number;

function stepsToLookUp(position: Position): number {
  const meter = new Meter();
  finish(guessFromTable(position.rules, historyOf(position), meter));
  return meter.steps;
}

export const MEASURES: Readonly<Record<string, Measure>> = {
  /** The search for a guess takes only what is left of the budget, so this is what could break it. */
  "steps before the search": (position) =>
    finish(new Deduction().follow(position.rules, historyOf(position))).steps +
    stepsToLookUp(position),
  /** A part of that, which is too small for a climb on the whole to notice. */
  "steps to look in the table": stepsToLookUp,
  /** These would show up any work that counts no steps. */
  "slices of both hints"(position: Position): number {
    const advice = new Advice(new Deduction(), position.rules, historyOf(position));
    let slices = 0;
    while (advice.prepare()) slices++;
    return slices;
  },
};

function drawGuess(rules: Rules, random: Random): string {
  return drawSecret({ ...rules, repeat: random.below(2) === 0 }, random);
}

/** Some random guesses, or else the start of a game as the board would play it. */
export function drawPosition(rules: Rules, random: Random): Position {
  const secret = drawSecret(rules, random);
  const guesses =
    random.below(3) === 0
      ? new Solver({ rules, level: "perfect", seed: random.seed() })
          .solve(secret)
          .map(({ guess }) => guess)
      : Array.from({ length: MAX_TRIES - 1 }, () => drawGuess(rules, random));
  const count = 1 + random.below(1 + random.below(guesses.length));
  return { rules, secret, guesses: guesses.slice(0, count).filter((guess) => guess !== secret) };
}

/** A new guess, or one that is much like an old one. */
function varyGuess(rules: Rules, old: string, random: Random): string {
  const fresh = drawGuess(rules, random);
  const place = random.below(rules.length);
  const nudged = old.slice(0, place) + fresh[place] + old.slice(place + 1);
  const mixed = shuffled(old.length, random).map((source) => old[source]);
  return [fresh, nudged, nudged, mixed.join("")][random.below(4)];
}

/** A new secret, or a guess dropped, added or changed. */
function vary(position: Position, random: Random): Position {
  const { rules, secret, guesses } = position;
  if (random.below(8) === 0) return { ...position, secret: drawSecret(rules, random) };
  const entry = random.below(guesses.length || 1);
  const guess = varyGuess(rules, guesses[entry] ?? secret, random);
  const dropped = guesses.filter((_, other) => other !== entry);
  const changed = guesses.map((own, other) => (other === entry ? guess : own));
  const choices = [dropped, [...guesses, guess], changed, changed, changed];
  return { ...position, guesses: choices[random.below(choices.length)] };
}

function isOpen({ secret, guesses }: Position): boolean {
  return guesses.length < MAX_TRIES && !guesses.includes(secret);
}

/** Tries so many changes, one after another, and keeps each that makes the work no less. */
export function climb(
  start: Position,
  measure: Measure,
  changes: number,
  random: Random,
): Position {
  let hardest = start;
  let mostWork = measure(start);
  for (let tried = 0; tried < changes; tried++) {
    const position = vary(hardest, random);
    const work = isOpen(position) ? measure(position) : -1;
    if (work < mostWork) continue;
    hardest = position;
    mostWork = work;
  }
  return hardest;
}
