/** Checks of what another program hands to the package, where no compiler may have looked. */
import { shorten } from "../../errors.js";

function describe(value: unknown): string {
  if (typeof value === "string") return `the string ${shorten(JSON.stringify(value))}`;
  if (value === null || value === undefined) return String(value);
  if (typeof value === "object") return Array.isArray(value) ? "an array" : "an object";
  return typeof value === "function" ? "a function" : `the ${typeof value} ${String(value)}`;
}

export function demand(isRight: boolean, name: string, wanted: string, value: unknown): void {
  if (!isRight) throw new RangeError(`${name} must be ${wanted}, not ${describe(value)}`);
}

export function demandObject(value: unknown, name: string, example: string): void {
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  demand(isObject, name, `an object such as ${example}`, value);
}

/** The exercise was first set in C, where 0 and 1 stand for these. */
export function demandBoolean(value: unknown, name: string): void {
  const isBoolean = typeof value === "boolean" || value === 0 || value === 1;
  demand(isBoolean, name, "true or false", value);
}

export function demandCode(value: unknown, name: string): void {
  demand(typeof value === "string", name, 'a string such as "0123"', value);
}

export function demandNumber(value: unknown, name: string): void {
  demand(typeof value === "number", name, "a number", value);
}
