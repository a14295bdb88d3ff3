import { findSecretFault } from "../../../mcu-app/games/mastermind/rules/rules.js";
import { getScore } from "../../../mcu-app/games/mastermind/rules/score.js";
import { scoreKey, winningKey } from "../../../mcu-app/games/mastermind/solver/score-key.js";
import { listSecrets } from "../../cli/solving/secrets.js";
import type { Game } from "./games.js";

/** Secrets, as rising indexes into `GameSpace.codes`. */
export type SecretSet = readonly number[];

/** Every code of a game, and the score of every pair of them. */
export class GameSpace {
  readonly codes: readonly string[];
  /** `keys[secret][guess]`; it is symmetric. */
  readonly keys: readonly Uint8Array[];
  readonly everySecret: SecretSet;
  readonly winningKey: number;
  /** The scores that a guess can get, less the win. */
  readonly mostParts: number;

  constructor({ rules, guesses }: Game) {
    const { length } = rules;
    const codes = listSecrets(guesses === "secrets" ? rules : { ...rules, repeat: true });
    const keys = codes.map(() => new Uint8Array(codes.length));
    for (let secret = 0; secret < codes.length; secret++) {
      for (let guess = 0; guess <= secret; guess++) {
        const key = scoreKey(getScore(codes[secret], codes[guess]), length);
        keys[secret][guess] = key;
        keys[guess][secret] = key;
      }
    }
    this.codes = codes;
    this.keys = keys;
    this.everySecret = [...codes.keys()].filter((index) => !findSecretFault(rules, codes[index]));
    this.winningKey = winningKey(length);
    this.mostParts = (length * (length + 3)) / 2 - 1;
  }

  /** The secrets that each score leaves, by score key. A win leaves none. */
  split(secrets: SecretSet, guess: number): number[][] {
    const parts: number[][] = [];
    for (let key = 0; key <= this.winningKey; key++) parts.push([]);
    const keys = this.keys[guess];
    for (const secret of secrets) {
      if (keys[secret] !== this.winningKey) parts[keys[secret]].push(secret);
    }
    return parts;
  }
}
