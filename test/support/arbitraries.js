import fc from "fast-check";
import { drawSecret } from "../../mcu-app/games/mastermind/rules/code.js";
import { findRulesFault } from "../../mcu-app/games/mastermind/rules/rules.js";
import { getClue } from "../../mcu-app/games/mastermind/rules/score.js";
import { Random } from "../../mcu-app/lib/random.js";

const anyRules = fc
  .record(
    {
      digits: fc.integer({ min: 1, max: 10 }),
      repeat: fc.boolean(),
      length: fc.constant(4),
      tries: fc.integer({ min: 1, max: 20 }),
    },
    { noNullPrototype: true },
  )
  .filter((rules) => !findRulesFault(rules));

/** Rules for codes of any of these lengths. */
export function anyRulesOf(...lengths) {
  return fc
    .tuple(anyRules, fc.constantFrom(...lengths))
    .map(([rules, length]) => ({ ...rules, length }))
    .filter((rules) => !findRulesFault(rules));
}

/** A secret, and truly scored guesses at it. */
export function anyRound(mostGuesses, someRules = anyRules) {
  return fc
    .tuple(someRules, fc.integer(), fc.nat(mostGuesses), fc.boolean(), fc.boolean())
    .map(([rules, seed, count, hinted, gaveUp]) => {
      const random = new Random(seed);
      const secret = drawSecret(rules, random);
      const history = Array.from({ length: count }, () =>
        getClue(secret, drawSecret({ ...rules, repeat: true }, random)),
      );
      return { rules, secret, history, hinted, gaveUp };
    });
}
