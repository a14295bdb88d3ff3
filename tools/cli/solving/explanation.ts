/** A hint in words: why that guess, which secrets are left, and what is certain. */
import { ALL_DIGITS } from "../../../mcu-app/games/mastermind/rules/code.js";
import { findObjection } from "../../../mcu-app/games/mastermind/rules/objection.js";
import type { Rules } from "../../../mcu-app/games/mastermind/rules/rules.js";
import {
  type Clue,
  findWrongClue,
  formatScore,
  getScore,
} from "../../../mcu-app/games/mastermind/rules/score.js";
import { distinctClues, formatClue, type Hint } from "./hint.js";
import { listSecrets } from "./secrets.js";
import { counted, listed, shiftCode } from "./spelling.js";

const MOST_LISTED = 12;
/** Trying every possible secret as a guess takes the square of this many scores. */
const MOST_COMPARED = 1000;

/** How many secrets a guess leaves, on average. A win leaves none. */
function meanLeft(secrets: readonly string[], guess: string): number {
  const sizes = new Map<string, number>();
  let sum = 0;
  for (const secret of secrets) {
    const score = formatScore(getScore(secret, guess));
    if (secret !== guess) sizes.set(score, (sizes.get(score) ?? 0) + 1);
  }
  for (const size of sizes.values()) sum += size * size;
  return sum / secrets.length;
}

/**
 * The solver wants the fewest guesses to the end. That is most often, but not always, the guess that
 * leaves the fewest secrets, so this plainer reason is given only where it holds.
 */
function explainChoice(secrets: readonly string[], guess: string): string {
  if (secrets.length <= MOST_COMPARED) {
    const mean = meanLeft(secrets, guess).toFixed(1);
    const rival = Math.min(...secrets.map((secret) => meanLeft(secrets, secret))).toFixed(1);
    if (Number(mean) < Number(rival))
      return `It is still the best guess found, for what its score tells: it leaves ${mean} of the ${secrets.length} on average, and any guess that could win leaves ${rival} or more.`;
  }
  return "It is still the best guess found: the solver expects the game to end soonest after it.";
}

function explainObjection(
  rules: Rules,
  clues: readonly Clue[],
  guess: string,
  from: number,
): string | undefined {
  const objection = findObjection(rules, clues, guess);
  if (objection === undefined) return undefined;
  const reason =
    objection === "repeat"
      ? "it repeats a digit"
      : `${formatClue(clues[objection], from)} rules it out`;
  return `${shiftCode(guess, from)} cannot be the secret: ${reason}.`;
}

function describeCertainties(rules: Rules, secrets: readonly string[], from: number): string[] {
  const digits = [...ALL_DIGITS.slice(0, rules.digits)];
  const name = (found: string[]): string => listed(found.map((digit) => shiftCode(digit, from)));
  const inside = digits.filter((digit) => secrets.every((secret) => secret.includes(digit)));
  const outside = digits.filter((digit) => !secrets.some((secret) => secret.includes(digit)));
  const places = Array.from({ length: rules.length }, (_, place) =>
    secrets.every((secret) => secret[place] === secrets[0][place]) ? secrets[0][place] : "?",
  ).join("");
  return [
    inside.length > 0 ? `Digits in: ${name(inside)}.` : "",
    outside.length > 0 ? `Digits out: ${name(outside)}.` : "",
    /\d/.test(places) ? `Places known: ${shiftCode(places, from)}` : "",
  ].filter((line) => line !== "");
}

/** `from` is the lowest digit, as codes are to be written. */
export function explainHint(
  rules: Rules,
  clues: readonly Clue[],
  { left, guess }: Hint,
  from: number,
): string {
  const lines = [
    `${counted(left, "secret is", "secrets are")} still possible. Try ${shiftCode(guess, from)}.`,
  ];
  if (left === 1) return lines[0];
  const distinct = distinctClues(clues);
  const secrets = listSecrets(rules).filter((secret) => findWrongClue(secret, distinct) < 0);
  const objection = explainObjection(rules, clues, guess, from);
  if (objection) lines.push(objection, explainChoice(secrets, guess));
  if (left <= MOST_LISTED) lines.push(`Secrets: ${shiftCode(secrets.join(" "), from)}`);
  return [...lines, ...describeCertainties(rules, secrets, from)].join("\n");
}
