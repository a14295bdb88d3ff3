/** The options that several commands share. */
import { type Command, InvalidArgumentError, Option } from "commander";
import {
  DEFAULT_RULES,
  MAX_DIGITS,
  MAX_LENGTH,
  MAX_TRIES,
  MIN_LENGTH,
  type Rules,
} from "../../mcu-app/games/mastermind/rules/rules.js";
import { UsageError } from "../errors.js";
import { explainCode, explainRules, lengthFor } from "./solving/faults.js";
import { shiftCode } from "./solving/spelling.js";

export interface RuleOptions {
  readonly length?: number;
  readonly digits?: number;
  readonly repeat?: boolean;
  readonly tries?: number;
}

export function wholeNumber(lowest: number, highest: number): (text: string) => number {
  return (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= lowest && Number(text) <= highest)
      return Number(text);
    throw new InvalidArgumentError(`Use a whole number from ${lowest} to ${highest}.`);
  };
}

export function seedOption(description: string): Option {
  return new Option("--seed <number>", description).argParser(wholeNumber(0, 2 ** 32 - 1));
}

export function addRuleOptions(command: Command): Command {
  return command
    .option(
      "--length <places>",
      `${MIN_LENGTH} to ${MAX_LENGTH} (default: ${DEFAULT_RULES.length})`,
      wholeNumber(MIN_LENGTH, MAX_LENGTH),
    )
    .option(
      "--digits <count>",
      "use the digits from 0 to count-1 (default: 10)",
      wholeNumber(1, MAX_DIGITS),
    )
    .option("--repeat", "let a secret hold a digit twice")
    .option("--tries <count>", `1 to ${MAX_TRIES} (default: 10)`, wholeNumber(1, MAX_TRIES));
}

export function hasRuleOptions({ length, digits, repeat, tries }: RuleOptions): boolean {
  return (length ?? digits ?? repeat ?? tries) !== undefined;
}

export function readRules(options: RuleOptions): Rules {
  const {
    length = DEFAULT_RULES.length,
    digits = DEFAULT_RULES.digits,
    repeat = DEFAULT_RULES.repeat,
    tries = DEFAULT_RULES.tries,
  } = options;
  const rules = { digits, repeat, tries, length };
  const fault = explainRules(rules);
  if (fault) throw new UsageError(`--digits ${digits}: ${fault}; add --repeat`);
  return rules;
}

/** `source` names the option or argument that the code came from, and `from` is its lowest digit. */
export function readCode(
  rules: Rules,
  code: string,
  kind: "guess" | "secret",
  source: string,
  from = 0,
): string {
  const fault = explainCode(rules, code, kind, from);
  if (!fault) return shiftCode(code, -from);
  const isOtherLength =
    kind === "secret" &&
    /^\d+$/.test(code) &&
    lengthFor(code) === code.length &&
    code.length !== rules.length;
  throw new UsageError(
    `${source}: ${fault}${isOtherLength ? `; it needs --length ${code.length}` : ""}`,
  );
}
