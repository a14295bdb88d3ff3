import type { GameSpace, SecretSet } from "./game-space.js";
import { type Choice, shortlist } from "./shortlist.js";

/** For more secrets than this the estimate ranks guesses well, so fewer are tried. */
const FULL_WIDTH_SECRETS = 80;
const LEAST_WIDTH = 3;
const MEMO_LIMIT = 4_000_000;

export interface Plan {
  readonly guess: number;
  /** Guesses from here on, summed over the secrets. */
  readonly total: number;
  /** What follows each score key. Left out where no two secrets share a score. */
  readonly next?: readonly (Plan | undefined)[];
}

/** The total if every guess split its secrets as well as any guess can. */
function lowerBound(count: number, { mostParts }: GameSpace): number {
  let total = 0;
  for (let left = count, room = 1; left > 0; left -= room, room *= mostParts) total += left;
  return total;
}

/** Depth-first branch and bound over the most promising guesses; `effort` sets how many. */
export class TreeSearch {
  readonly #space: GameSpace;
  readonly #effort: number;
  /** The best plan for a set of secrets, or a total that no plan for it gets below. */
  readonly #memo = new Map<string, Plan | number>();

  constructor(space: GameSpace, effort: number) {
    this.#space = space;
    this.#effort = effort;
  }

  /** The best plan that needs `depth` guesses at most and has a total below `limit`, if any. */
  plan(secrets: SecretSet, depth: number, limit: number): Plan | undefined {
    if (lowerBound(secrets.length, this.#space) >= limit || depth < Math.min(secrets.length, 2))
      return undefined;
    const perfect = this.#findPerfectGuess(secrets);
    if (perfect !== undefined) return { guess: perfect, total: 2 * secrets.length - 1 };
    if (depth <= 1) return undefined;

    const key = String.fromCharCode(depth, ...secrets);
    const known = this.#memo.get(key) ?? 2 * secrets.length;
    if (typeof known === "object") return known.total < limit ? known : undefined;
    if (known >= limit) return undefined;

    let best: Plan | undefined;
    const share = Math.min(1, FULL_WIDTH_SECRETS / secrets.length);
    const width = Math.max(LEAST_WIDTH, Math.ceil(this.#effort * share));
    const margin = 0.5 + 0.2 * Math.sqrt(width * secrets.length);
    for (const choice of shortlist(this.#space, secrets, width, margin)) {
      best = this.#follow(choice, secrets.length, depth, best?.total ?? limit) ?? best;
      if (best && best.total <= known) break;
    }
    if (this.#memo.size >= MEMO_LIMIT) this.#memo.clear();
    this.#memo.set(key, best ?? limit);
    return best;
  }

  #follow(choice: Choice, count: number, depth: number, limit: number): Plan | undefined {
    const { guess, parts } = choice;
    let total = parts.reduce((sum, part) => sum + lowerBound(part.length, this.#space), count);
    const next: (Plan | undefined)[] = [];
    // Small parts first: their exact totals tighten the limit for the costly large ones.
    const keys = [...parts.keys()].filter((key) => parts[key].length > 0);
    for (const key of keys.sort((one, other) => parts[one].length - parts[other].length)) {
      total -= lowerBound(parts[key].length, this.#space);
      const plan = this.plan(parts[key], depth - 1, limit - total);
      if (!plan) return undefined;
      total += plan.total;
      next[key] = plan;
    }
    return { guess, total, next };
  }

  /** A possible secret that gives each of the others a score of its own. Nothing beats it. */
  #findPerfectGuess(secrets: SecretSet): number | undefined {
    if (secrets.length > this.#space.mostParts + 1) return undefined;
    return secrets.find((guess) => {
      const keys = this.#space.keys[guess];
      let seen = 0;
      for (const secret of secrets) {
        if (seen & (1 << keys[secret])) return false;
        seen |= 1 << keys[secret];
      }
      return true;
    });
  }
}
