export interface Score {
  /** Digits in the right place. */
  readonly a: number;
  /** Right digits in a wrong place. */
  readonly b: number;
}

/** A guess with the score that it got. */
export interface Clue extends Score {
  readonly guess: string;
}

/** Scores a guess against a secret of the same length. */
export function getScore(secret: string, guess: string): Score {
  if (secret.length !== guess.length) {
    throw new RangeError(`the codes ${secret} and ${guess} differ in length`);
  }
  let a = 0;
  let common = 0;
  // A digit of the secret is crossed out once matched, so that it counts once at most.
  let unmatched = secret;
  for (let place = 0; place < guess.length; place++) {
    const digit = guess[place];
    if (digit === secret[place]) a++;
    const found = unmatched.indexOf(digit);
    if (found >= 0) {
      common++;
      unmatched = unmatched.slice(0, found) + unmatched.slice(found + 1);
    }
  }
  return { a, b: common - a };
}

export function getClue(secret: string, guess: string): Clue {
  const { a, b } = getScore(secret, guess);
  return { guess, a, b };
}

export function formatScore(score: Score): string {
  return `${score.a}A${score.b}B`;
}

export type ScoreFault = "tooHigh" | "lonelyB";

/** Why no guess of this length can get this score. */
export function findScoreFault(score: Score, length: number): ScoreFault | undefined {
  if (score.a + score.b > length) return "tooHigh";
  // With all other digits in place, the last has no wrong place left to be in.
  if (score.a === length - 1 && score.b === 1) return "lonelyB";
  return undefined;
}

/** The index of the first clue that is wrong for this secret, or -1. */
export function findWrongClue(secret: string, clues: readonly Clue[]): number {
  return clues.findIndex((clue) => {
    const { a, b } = getScore(secret, clue.guess);
    return a !== clue.a || b !== clue.b;
  });
}
