import { keyLetter } from "../../../mcu-app/games/mastermind/solver/score-key.js";
import type { GameSpace, SecretSet } from "./game-space.js";
import type { Plan } from "./tree-search.js";

function anySecretWillDo(space: GameSpace, secrets: SecretSet): boolean {
  return secrets.every((guess) => space.split(secrets, guess).every((part) => part.length <= 1));
}

/** A plan as one line of a `Strategy`. */
export function formatPlan(space: GameSpace, secrets: SecretSet, plan?: Plan, path = ""): string {
  if (!plan || anySecretWillDo(space, secrets)) return "";
  const followUps = space
    .split(secrets, plan.guess)
    .map((part, key) => formatPlan(space, part, plan.next?.[key], path + keyLetter(key)));
  return ` ${path}${space.codes[plan.guess]}${followUps.join("")}`;
}

export function formatModule(
  name: string,
  opening: string,
  lines: string[],
  summary: string,
): string {
  return `// Written by \`npm run strategy -- ${name}\`: ${summary}. Do not edit.
import { freeze } from "../../../../lib/freeze.js";
import type { Strategy } from "../strategy.js";

export const ${name.toUpperCase().replaceAll("-", "_")}: Strategy = freeze({
  opening: "${opening}",
  reply(key: number): string {
    switch (key) {
${lines.map((line, key) => (line ? `      case ${key}:\n        return "${line}";\n` : "")).join("")}      default:
        return "";
    }
  },
});
`;
}
