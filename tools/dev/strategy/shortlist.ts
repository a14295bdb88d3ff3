import {
  ESTIMATE_SCALE,
  estimateGuesses,
} from "../../../mcu-app/games/mastermind/solver/estimate.js";
import { winningKey } from "../../../mcu-app/games/mastermind/solver/score-key.js";
import { LONGEST_TREE } from "../../../mcu-app/games/mastermind/solver/strategy.js";
import type { GameSpace, SecretSet } from "./game-space.js";

/** What one more secret adds to the estimate of a part of each size. */
const ESTIMATE_STEPS: Int32Array = Int32Array.from(
  { length: 10_001 },
  (_, size) => estimateGuesses(size + 1) - estimateGuesses(size),
);

const KEY_COUNT: number = winningKey(LONGEST_TREE) + 1;

const sizes = new Int32Array(KEY_COUNT);

function estimateEachGuess(space: GameSpace, secrets: SecretSet): Int32Array {
  const rows = secrets.map((secret) => space.keys[secret]);
  const estimates = new Int32Array(space.codes.length);
  for (let guess = 0; guess < estimates.length; guess++) {
    for (let key = 0; key < KEY_COUNT; key++) sizes[key] = 0;
    let estimate = 0;
    for (let row = 0; row < rows.length; row++)
      estimate += ESTIMATE_STEPS[sizes[rows[row][guess]]++];
    estimates[guess] = estimate;
  }
  // A guess that may be the secret wins one game outright.
  for (const secret of secrets) estimates[secret] -= ESTIMATE_SCALE;
  return estimates;
}

function mix(value: number): number {
  const spread = Math.imul(value ^ (value >>> 15), 0x2c1b3c6d);
  return spread ^ (spread >>> 13);
}

const KEY_HASHES: Int32Array = Int32Array.from({ length: KEY_COUNT }, (_, key) =>
  mix(mix(key + 1)),
);

/**
 * A number that relabelling digits or places does not change, to tell equivalent guesses by. It
 * sums up how the secrets of each part score against each other.
 */
function fingerprint(space: GameSpace, parts: readonly SecretSet[]): number {
  let print = 0;
  for (const part of parts) {
    let shape = 0;
    for (const secret of part) {
      const keys = space.keys[secret];
      let view = 0;
      for (const other of part) view = (view + KEY_HASHES[keys[other]]) | 0;
      shape = (shape + mix(view)) | 0;
    }
    print = (print + mix(shape)) | 0;
  }
  return print;
}

export interface Choice {
  readonly guess: number;
  readonly parts: readonly SecretSet[];
}

/** Up to `width` guesses that look best, within `margin` guesses of the first, no two alike. */
export function* shortlist(
  space: GameSpace,
  secrets: SecretSet,
  width: number,
  margin: number,
): Generator<Choice> {
  const estimates = estimateEachGuess(space, secrets);
  let best = estimates[0];
  for (const estimate of estimates) if (estimate < best) best = estimate;
  const limit = best + margin * ESTIMATE_SCALE;
  const ranked: number[] = [];
  for (let guess = 0; guess < estimates.length; guess++) {
    if (estimates[guess] <= limit) ranked.push(guess);
  }
  ranked.sort((one, other) => estimates[one] - estimates[other]);

  const seen = new Set<number>();
  for (const guess of ranked) {
    const parts = space.split(secrets, guess);
    const print = fingerprint(space, parts);
    if (seen.has(print) || parts.some((part) => part.length === secrets.length)) continue;
    yield { guess, parts };
    if (seen.add(print).size === width) return;
  }
}
