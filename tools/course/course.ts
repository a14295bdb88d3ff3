/** What a teacher may set. The task's text and the marker are both made from it. */
import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { shorten, UsageError } from "../errors.js";

export const DEFAULT_WEIGHTS = {
  structure: 10,
  globals: 10,
  generateCode: 10,
  getScore: 15,
  renderLeds: 9,
  renderHistory: 10,
  playGame: 36,
} as const;

export type CheckName = keyof typeof DEFAULT_WEIGHTS;
export const CHECK_NAMES = Object.keys(DEFAULT_WEIGHTS) as readonly CheckName[];
const LANGUAGES = ["en", "sk", "cs"] as const;

export interface Course {
  /** They add up to 100. */
  readonly weights: Readonly<Record<CheckName, number>>;
  /** The lowest percentage that passes. */
  readonly passMark: number;
  readonly tries: number;
  /** Of the task's text. */
  readonly language: (typeof LANGUAGES)[number];
}

export const DEFAULT_COURSE: Course = {
  weights: DEFAULT_WEIGHTS,
  passMark: 51,
  tries: 10,
  language: "en",
};

/** The trials need a few tries to browse among. */
const FEWEST_TRIES = 5;
const MOST_TRIES = 20;

/** Reads a course file, which is JSON and may have comments. `name` is what an error calls it. */
export function parseCourse(text: string, name: string): Course {
  function refuse(what: string, wanted: string, value: unknown): never {
    const got = shorten(JSON.stringify(value) ?? "nothing");
    throw new UsageError(`${name}: ${what} must be ${wanted}, not ${got}`);
  }
  function fillIn<Settings extends object>(
    what: string,
    given: unknown,
    usual: Settings,
  ): Settings {
    if (typeof given !== "object" || given === null || Array.isArray(given))
      refuse(what, "an object in { }", given);
    for (const key of Object.keys(given)) {
      if (!Object.hasOwn(usual, key))
        refuse(`a name in ${what}`, `one of ${Object.keys(usual).join(", ")}`, key);
    }
    return { ...usual, ...given };
  }
  function demandWhole(what: string, value: number, lowest: number, highest: number): void {
    if (!Number.isInteger(value) || value < lowest || value > highest)
      refuse(what, `a whole number from ${lowest} to ${highest}`, value);
  }

  const errors: ParseError[] = [];
  const given = parse(text, errors, { allowTrailingComma: true });
  if (errors.length > 0) {
    const line = text.slice(0, errors[0].offset).split("\n").length;
    throw new UsageError(
      `${name}:${line}: this is not JSON (${printParseErrorCode(errors[0].error)})`,
    );
  }
  const course = fillIn("the course", given, DEFAULT_COURSE);
  const weights = fillIn("weights", course.weights, DEFAULT_COURSE.weights);
  for (const check of CHECK_NAMES) demandWhole(`the weight of ${check}`, weights[check], 0, 100);
  const sum = CHECK_NAMES.reduce((total, check) => total + weights[check], 0);
  if (sum !== 100) refuse("the sum of all seven weights", "100", sum);
  demandWhole("passMark", course.passMark, 1, 100);
  demandWhole("tries", course.tries, FEWEST_TRIES, MOST_TRIES);
  if (!LANGUAGES.includes(course.language)) refuse("language", "en, sk or cs", course.language);
  return { ...course, weights };
}
