import { ALL_DIGITS, drawSecret } from "../../../mcu-app/games/mastermind/rules/code.js";
import type { Rules } from "../../../mcu-app/games/mastermind/rules/rules.js";
import { Random } from "../../../mcu-app/lib/random.js";

export function listSecrets(rules: Rules): string[] {
  const digits = [...ALL_DIGITS.slice(0, rules.digits)];
  let codes = [""];
  for (let place = 0; place < rules.length; place++) {
    const longer: string[] = [];
    for (const code of codes) {
      for (const digit of digits)
        if (rules.repeat || !code.includes(digit)) longer.push(code + digit);
    }
    codes = longer;
  }
  return codes;
}

/** The same secrets in every run. */
export function drawSecrets(rules: Rules, count: number): string[] {
  const random = new Random(0);
  return Array.from({ length: count }, () => drawSecret(rules, random));
}
