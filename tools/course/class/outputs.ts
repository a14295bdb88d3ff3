/** The files that the teacher takes away. */
import { accessSync, constants, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describeFileError, UsageError } from "../../errors.js";
import { userPath } from "../../files.js";
import { isClutter } from "../work/item.js";
import { toFeedback } from "./feedback.js";
import { toJunit } from "./junit.js";
import type { Results } from "./results.js";
import { toCsv, toWorkbook } from "./spreadsheets.js";

const FORMATS = [
  { option: "csv", ending: ".csv", make: toCsv },
  { option: "xlsx", ending: ".xlsx", make: toWorkbook },
  { option: "junit", ending: ".xml", make: toJunit },
] as const;

/** The name that each option was given. */
export type Outputs = Partial<Record<(typeof FORMATS)[number]["option"] | "feedback", string>>;

function writing(name: string, action: (path: string) => void): void {
  try {
    action(userPath(name));
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new UsageError(`cannot write ${name}: ${describeFileError(error)}`);
  }
}

/**
 * Tells of a slip now, and not after minutes of marking. With its name forgotten, an option takes the
 * first student's work for it: so nothing is replaced that is not of the kind to be written.
 */
export function checkOutputs(outputs: Outputs): void {
  for (const { option, ending } of FORMATS) {
    const name = outputs[option];
    if (name === undefined) continue;
    writing(name, (path) => {
      const old = statSync(path, { throwIfNoEntry: false });
      if (
        old?.isDirectory() ||
        (old?.isFile() && old.size > 0 && !name.toLowerCase().endsWith(ending))
      )
        throw new UsageError(
          `${name} is not a ${ending} file: write, say, --${option} marks${ending}`,
        );
      accessSync(old ? path : dirname(path), constants.W_OK);
    });
  }
  const { feedback } = outputs;
  if (feedback === undefined) return;
  writing(feedback, (path) => {
    const old = statSync(path, { throwIfNoEntry: false });
    const isOurs = (name: string): boolean => name.endsWith(".txt") || isClutter(name);
    if (old && !(old.isDirectory() && readdirSync(path).every(isOurs)))
      throw new UsageError(`${feedback} holds other things: give --feedback a folder of its own`);
    mkdirSync(path, { recursive: true });
    accessSync(path, constants.W_OK);
  });
}

/** One that cannot be written, as when a spreadsheet has it open, does not cost the others. */
export async function writeOutputs(outputs: Outputs, results: Results): Promise<void> {
  const files: [string, string | Buffer][] = [];
  for (const { option, make } of FORMATS) {
    const name = outputs[option];
    if (name !== undefined) files.push([name, await make(results)]);
  }
  if (outputs.feedback !== undefined) {
    for (const [name, text] of toFeedback(results))
      files.push([join(outputs.feedback, name), text]);
  }
  const faults: unknown[] = [];
  for (const [name, content] of files) {
    try {
      writing(name, (path) => writeFileSync(path, content));
    } catch (error) {
      faults.push(error);
    }
  }
  if (faults.length > 0) throw faults[0];
}
